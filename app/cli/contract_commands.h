// The commands that try rule bases and tune contracts.
#pragma once

#include "app/cli/commands.h"

namespace forerun::cli {

struct ContractOptions {
    std::string file;
    std::vector<std::string> inputs; ///< "name=value"
};

struct TuneOptions {
    std::vector<std::string> folders;
    double risk = 0.01;
};

Answer runContract(const ContractOptions& options, Invocation& invocation);
Answer runTune(const TuneOptions& options, Invocation& invocation);

} // namespace forerun::cli
