// Extra-P's input files: values measured at points, for each region of a program and each metric.
#pragma once

#include "core/formats/contents.h"
#include "core/formats/text/source.h"

namespace forerun {

bool isExtrapText(const Source& source);
Contents readExtrapText(const Source& source, Warnings& warnings);

/// Both the layout with ids and the newer, nested one.
bool isExtrapJson(const Source& source);
Contents readExtrapJson(const Source& source, Warnings& warnings);

/// JSON Lines, and TaLPas, which has semicolons between the keys.
bool isExtrapLines(const Source& source);
Contents readExtrapLines(const Source& source, Warnings& warnings);

} // namespace forerun
