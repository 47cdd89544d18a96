// The programs and libraries that single features need, and which of them are here.
#pragma once

#include <string>
#include <vector>

namespace forerun {

struct OptionalTool {
    std::string name;
    std::string enables;
    std::string remedy; ///< Empty if it is here.

    bool isFound() const { return remedy.empty(); }
};

/// It looks for files and loads libraries, and starts no program.
std::vector<OptionalTool> optionalTools();

} // namespace forerun
