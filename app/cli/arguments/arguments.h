// What the files that declare the commands' arguments share. No other file includes CLI11,
// which is slow to compile.
#pragma once

#include "app/cli/fftw/fftw_commands.h"
#include "app/cli/models/profile_commands.h"
#include "app/cli/runs/contract_commands.h"
#include "app/cli/runs/run_commands.h"
#include "app/cli/sharing/sharing_commands.h"
#include "core/base/text.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "app/cli/layered/layered_commands.h"
#include "app/cli/performability/performability_commands.h"
#include "app/cli/symbolic/symbolic_commands.h"
#include <cmath>

namespace forerun::cli {

/// The commands, and which of them was chosen.
class CommandSet {
public:
    /// A word that stands before the names of some commands.
    CLI::App& addGroup(const std::string& name, const std::string& purpose,
                       const std::string& example) {
        CLI::App& added = *app_.add_subcommand(name, purpose);
        added.footer("Example:\n  " + example);
        return *added.require_subcommand(1);
    }

    /// `options` must outlive the set.
    template <class Options>
    CLI::App& addCommand(const std::string& name, const std::string& purpose,
                         const std::string& example, const Options& options,
                         Answer (*command)(const Options&, Invocation&),
                         CLI::App* group = nullptr) {
        CLI::App& added = *(group != nullptr ? *group : app_).add_subcommand(name, purpose);
        added.footer("Example:\n  " + example);
        added.add_flag("--json", invocation_.json, "Print one JSON object, in seconds and bytes");
        added.callback([this, &options, command] {
            chosen_ = [this, &options, command] { return command(options, invocation_); };
        });
        return added;
    }

protected:
    CLI::App app_{"Forerun predicts and plans scientific workflows.", "forerun"};
    Invocation invocation_;
    std::function<Answer()> chosen_;
};

template <class Described>
std::string choicesOf(std::string heading, std::span<const Described> choices) {
    for (const Described& choice : choices) {
        heading += fmt::format("\n  {}: {}", choice.name, choice.description);
    }
    return heading;
}

// CLI11 would go by the locale's decimal mark, and would let "-1" wrap around.
template <class Store>
CLI::Option* addNumber(CLI::App& command, const std::string& flag, const std::string& help,
                       double least, double most, bool whole, Store store) {
    const auto read = [=](const std::string& text) {
        const auto value = parseNumber(text);
        if (!value || *value < least || *value > most || (whole && *value != std::floor(*value))) {
            throw InputError(
                {}, fmt::format("{} is {}", flag, inQuotes(text)),
                fmt::format("give a {}number from {} to {}", whole ? "whole " : "", least, most));
        }
        store(*value);
    };
    return command.add_option_function<std::string>(flag, read, help)->type_name(whole ? "N" : "X");
}

/// An option that may be repeated, with one value each time.
inline void addList(CLI::App& command, const std::string& flag, std::vector<std::string>& values,
                    const std::string& help, const std::string& form) {
    command.add_option(flag, values, help)->type_name(form)->allow_extra_args(false);
}

void addTableHints(CLI::App& command, TableHints& hints);
void addChoice(CLI::App& command, Choice& choice);
void addHistory(CLI::App& command, Choice& choice);
/// The workflow, and on what and how to plan it.
void addPlanning(CLI::App& command, PlanInputs& inputs);
void addSampling(CLI::App& command, Sampling& sampling, const std::string& helpOfCount);

/// Of the commands that start runs and look after them.
struct RunCommandSetOptions {
    RunCommandOptions run;
    StatusOptions status;
    WatchOptions watch;
    ResumeOptions resume;
    CancelOptions cancel;
    ReplanOptions replan;
    RunListOptions list;
    ContractOptions contract;
    TuneOptions tune;
    SignatureOptions signature;
    DemoOptions demo;
};

void addRunCommands(CommandSet& commands, RunCommandSetOptions& options);

/// Of the commands about shared clusters.
struct SharingCommandOptions {
    QueueOptions queue;
    SelectOptions select;
    PlanInputs cost;
    SeriesOptions forecast;
    ProbeOptions probe;
};

void addSharingCommands(CommandSet& commands, SharingCommandOptions& options);

/// How to plan on shared clusters.
void addSharingWishes(CLI::App& command, PlanInputs& inputs);

void addLayeredCommands(CommandSet& commands, LayeredOptions& options);
void addFftwCommands(CommandSet& commands, FftwOptions& options);
void addOwnCommands(CommandSet& commands, const CLI::App& app);
void addPerformabilityCommands(CommandSet& commands, PerformabilityOptions& options);

/// Of the commands that measure, fit models and ask them.
struct ModelCommandOptions {
    TrialOptions trial;
    BenchmarkOptions benchmark;
    FitCommandOptions fit;
    PredictOptions predict;
    AdviseOptions advise;
    ProfileOptions profile;
    BenchmarkOptions calibrate;
    ValidateOptions validate;
    ExplainOptions explain;
    LayeredOptions layered;
    AnalyzeOptions analyze;
};

void addModelCommands(CommandSet& commands, ModelCommandOptions& options);

/// Takes the words after the `--` of `trial`, `profile` or `validate`, and returns how many are
/// left for CLI11, which would take one such as "[a,b]" for a list.
int takeTrialCommand(const std::vector<std::string>& words, ModelCommandOptions& options);

} // namespace forerun::cli
