// The commands that check modeling assertions, and show the models that come of them.
#pragma once

#include "app/cli/commands.h"

namespace forerun::cli {

struct ValidateOptions {
    std::vector<std::string> command;
    std::vector<std::string> traces;
    std::vector<std::string> scans;
    std::vector<std::string> tolerances;
    std::vector<std::string> quantities;
    std::string output;
    std::string keep;
    std::optional<std::string> timeLimit;
    bool withoutValgrind = false;
    bool isWhole = false;
};

struct ExplainOptions {
    PredictOptions question;
    std::string amount = "flops";
    std::vector<std::string> quantities;
    std::vector<std::string> memories;
};

Answer runValidate(const ValidateOptions& options, Invocation& invocation);
Answer runExplain(const ExplainOptions& options, Invocation& invocation);

} // namespace forerun::cli
