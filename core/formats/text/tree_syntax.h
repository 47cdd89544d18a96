// YAML and JSON, read into and written from the one `Tree`.
#pragma once

#include "core/base/cancellation.h"
#include "core/base/tree.h"

namespace forerun {

inline constexpr std::size_t deepestNesting = 100;

// Both throw `InputError`, with `file` and the line, for text that is malformed or cut off.
Tree parseJson(std::string_view text, const std::string& file, const Progress& progress = {});
Tree parseYaml(const std::string& text, const std::string& file, const Progress& progress = {});

/// On one line, unless `indented`.
std::string toJson(const Tree& tree, bool indented = true);
std::string toYaml(const Tree& tree);

} // namespace forerun
