// The commands for layered models.
#pragma once

#include "app/cli/commands.h"

namespace forerun::cli {

struct LayeredOptions {
    PredictOptions question;
    std::vector<std::string> swaps;
    std::string pool;
    std::string implementation;
    std::optional<int> ranks;
    std::string output;
    std::string gantt;
};

Answer runSteer(const LayeredOptions& options, Invocation& invocation);
Answer runTrace(const LayeredOptions& options, Invocation& invocation);
Answer runTemplates(const LayeredOptions& options, Invocation& invocation);

} // namespace forerun::cli
