// The commands that measure how a program uses memory, and what this computer's supplies.
#pragma once

#include "app/cli/commands.h"

namespace forerun::cli {

struct ProfileOptions {
    std::vector<std::string> command;
    std::string trace; ///< In place of a command.
    std::vector<std::string> scans;
    std::string lineSizes = "64";
    std::string output;
    std::string machine;
    std::optional<std::string> timeLimit;
};

Answer runProfile(const ProfileOptions& options, Invocation& invocation);
Answer runCalibrate(const BenchmarkOptions& options, Invocation& invocation);

} // namespace forerun::cli
