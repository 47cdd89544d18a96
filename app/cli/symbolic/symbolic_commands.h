// The commands that check modeling assertions or analyze source, and show the models that come of
// them.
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

struct AnalyzeOptions {
    std::vector<std::string> files;
    std::string function;
    std::string database;
    std::vector<std::string> macros;
    std::vector<std::string> includeFolders;
    std::vector<std::string> settings;
    std::vector<std::string> profiles;
    std::string output;
};

Answer runAnalyze(const AnalyzeOptions& options, Invocation& invocation);
Answer runValidate(const ValidateOptions& options, Invocation& invocation);
Answer runExplain(const ExplainOptions& options, Invocation& invocation);

} // namespace forerun::cli
