// The dictionaries that extended benchmarks print as Python text: {'sample': 'lake', 'n': 2}.
#pragma once

#include <map>
#include <string>
#include <string_view>

namespace forerun::snakemake {

/// Strings lose their quotes, and any other value stays as it is written. Empty for other text.
std::map<std::string, std::string> entriesOfPythonDict(std::string_view text);

} // namespace forerun::snakemake
