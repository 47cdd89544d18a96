// Recovers the command that the user typed, such as "solve {n}", from the commands of a scan.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace forerun::hyperfine {

struct Command {
    std::string text;
    std::map<std::string, std::string> parameters;
};

/// One pattern for each of `commands`, which are in the order that hyperfine ran them.
std::vector<std::string> patternsOf(const std::vector<Command>& commands);

} // namespace forerun::hyperfine
