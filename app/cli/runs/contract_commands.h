// The commands that try rule bases, tune contracts and demonstrate them.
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

struct SignatureOptions {
    std::vector<std::string> folders;
    std::string output;
};

struct DemoOptions {
    std::string folder; ///< Empty means the usual one of examples.
    bool farm = false;
};

Answer runSignature(const SignatureOptions& options, Invocation& invocation);
Answer runDemo(const DemoOptions& options, Invocation& invocation);
Answer runContract(const ContractOptions& options, Invocation& invocation);
Answer runTune(const TuneOptions& options, Invocation& invocation);

} // namespace forerun::cli
