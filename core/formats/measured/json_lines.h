// Files with one JSON object on each line.
#pragma once

#include "core/base/tree.h"
#include "core/formats/imported/text_scan.h"

#include <initializer_list>

namespace forerun {

/// Every value has the line's number. Throws `InputError`.
Tree parseJsonLine(const NumberedLine& line, const std::string& file);

/// The first line that is no comment. Empty unless it opens an object and is short enough to be
/// one record.
std::string_view firstObjectLine(std::string_view text);
/// Whether `line` is a whole JSON object with all of `keys`.
bool isObjectWith(std::string_view line, std::initializer_list<std::string_view> keys);

} // namespace forerun
