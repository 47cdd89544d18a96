// The flags with which a source file is to be read, from a compilation database.
#pragma once

#include "core/base/diagnostic.h"
#include <filesystem>

namespace forerun::analysis {

/// Those of a compiler's words that decide what the source means, with their paths taken from
/// `folder`. All others are dropped, so that none can load a plug-in or write a file.
std::vector<std::string> harmlessFlags(const std::vector<std::string>& words,
                                       const std::filesystem::path& folder);

/// The words of a command line, as a shell would cut them. Nothing is expanded.
std::vector<std::string> wordsOfLine(std::string_view line);

/// The harmless flags for `source`. `database` is a compile_commands.json or its folder; if it is
/// empty, the nearest is taken that lies above the source, or in a `build` there.
std::vector<std::string> flagsFor(const std::filesystem::path& source,
                                  const std::filesystem::path& database, Warnings& warnings);

} // namespace forerun::analysis
