// The abstract workflows of Pegasus: DAX 2 and 3, which are XML, and the YAML of Pegasus 5.
#pragma once

#include "core/formats/contents.h"
#include "core/formats/text/source.h"

namespace forerun {

bool isDax(const Source& source);
Contents readDax(const Source& source, Warnings& warnings);

bool isPegasusYaml(const Source& source);
Contents readPegasusYaml(const Source& source, Warnings& warnings);

} // namespace forerun
