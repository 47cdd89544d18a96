// A workflow as its author declares it. `expand` (task_graph.h) turns its steps into tasks.
#pragma once

#include "core/base/diagnostic.h"
#include "core/base/geometry.h"
#include "core/base/shared_vector.h"
#include "core/workflow/ids.h"
#include "core/workflow/time_law.h"

#include <array>
#include <filesystem>
#include <map>
#include <memory>

namespace forerun {

struct ContractBook;

/// The names that Forerun itself gives a value in formulas.
namespace builtin {
inline constexpr std::string_view inputBytes = "input_bytes";
inline constexpr std::string_view cores = "cores";
inline constexpr std::string_view nodes = "nodes";
/// Only in commands.
inline constexpr std::string_view implementation = "implementation";
} // namespace builtin

/// A formula, and the line to blame if it cannot be evaluated.
struct Formula {
    Expression expression;
    int line = 0;
};

/// Values stay as they were written. Formulas see those that read as numbers.
struct Parameter {
    std::string name;
    std::vector<std::string> values;
    bool isList = false;

    bool operator==(const Parameter&) const = default;
};

/// One variable of `foreach`. It runs over a parameter, over whole numbers, or over `values`.
struct Loop {
    struct Bounds {
        Expression first;
        Expression last;
    };

    std::string variable;
    std::string parameter;
    std::optional<Bounds> bounds;
    std::vector<std::string> values;
    int line = 0;
};

struct FileSpec {
    std::string path; ///< May hold `{name}` placeholders.
    std::optional<Formula> size;
    std::string site; ///< The cluster that holds it.
};

struct Dependency {
    std::string task; ///< The id of a step, or the name of one of its tasks.
    std::optional<Formula> data;
    int line = 0;
    std::optional<double> spread; ///< Of the transfer's time. Replaces the network's.
};

/// Where a time comes from: formulas written in place, or a model of the project.
struct Timing {
    TimeLaw time;
    std::string model;
    std::vector<NamedFormula> arguments; ///< The model's parameters in terms of the workflow's.
    std::optional<double> spread;        ///< Replaces the model's own.
    int line = 0;
    std::optional<double> doubt; ///< A further spread, which all tasks of the kind share.

    bool isGiven() const { return !time.empty() || !model.empty(); }
};

/// One of several ways to do a step.
struct Implementation {
    std::string name;
    std::string command; ///< Empty means the step's.
    Timing timing;
};

/// Counts among which the plan chooses.
struct CountRange {
    int least = 1;
    int most = 1;

    bool isOpen() const { return most > least; }
    auto operator<=>(const CountRange&) const = default;
};

/// One entry of `tasks`: a single task, or with `foreach` one for each combination of values.
struct Step {
    std::string id;
    std::string kind; ///< Empty means the id.
    int line = 0;
    std::vector<Loop> loops;
    std::string command;
    std::vector<FileSpec> inputs;
    std::vector<FileSpec> outputs;
    std::vector<Dependency> after;
    Timing timing;
    CountRange cores; ///< On each of its nodes.
    CountRange nodes;
    std::optional<Formula> memory; ///< On each of its nodes.
    int retries = 0;
    std::optional<double> timeLimit;   ///< An attempt that takes longer is stopped.
    int gpus = 0;                      ///< On each of its nodes.
    std::vector<std::string> clusters; ///< Those that it may run on; empty means all.
    bool isDynamic = false; ///< It takes whichever node of its planned cluster has room first.

    /// If there are any, they replace `timing`, and a task takes the quickest where it runs.
    std::vector<Implementation> implementations;

    const std::string& kindName() const { return kind.empty() ? id : kind; }
};

/// Where the user has put cards in the graph: their top left corners. The rest are laid out.
struct Positions {
    std::map<std::string, Point> tasks;
    std::map<std::string, Point> kinds; ///< Of kinds while they are folded.
};

/// The user wants a task, or all tasks of a step, on that cluster, and perhaps on that node.
struct Pin {
    std::string task;
    std::string cluster;
    std::optional<int> node;
    int line = 0;
};

/// A parameter that may be traded for time. `best` may lie on either side of `worst`.
struct Quality {
    std::string parameter;
    double worst = 0;
    double best = 0;
    std::optional<double> step; ///< Only `worst` and whole steps from it are allowed.
    int line = 0;
};

/// What a task goes back to when its node has failed.
struct FailureRecovery {
    enum class Kind : std::uint8_t {
        Redo,       ///< Its own start.
        Restart,    ///< The start of its job: the chain of tasks that lead only to it.
        Checkpoint, ///< The state that it saved last.
    };

    Kind kind = Kind::Redo;
    double cost = 0; ///< The seconds that saving a checkpoint takes.
    std::optional<double>
        every; ///< Seconds of work between two. If absent, the best for a cluster.

    bool operator==(const FailureRecovery&) const = default;
};

inline constexpr auto recoveryNames =
    std::to_array<std::string_view>({"redo", "restart", "checkpoint"});

/// How the workflow wants to be planned and simulated.
struct Planning {
    std::optional<double> percentile; ///< Of each task's time, from 1 to 99.9; absent for the mean.
    bool contention = false;          ///< Simulated transfers share their links.
    bool hybrid = false;              ///< Every unpredictable step counts as dynamic.

    bool pack = true;   ///< Tasks share one allocation of a batch system, where that ends sooner.
    bool ahead = false; ///< Jobs are submitted before their inputs exist.
    /// Slots are reserved for the run, which start after this notice at the earliest.
    std::optional<double> reserve;
    std::optional<double> costLimit;
    bool cheapest =
        false;          ///< The least cost that keeps to the deadline, instead of the least time.
    std::string select; ///< A query for the nodes to plan on, or "auto" or "all".
    FailureRecovery recovery;

    bool weighsCost() const { return costLimit || cheapest; }

    bool operator==(const Planning&) const = default;
};

struct Workflow {
    std::string name;
    std::string file; ///< What diagnostics call it.
    std::filesystem::path workdir;
    std::vector<Parameter> parameters;
    std::map<std::string, Timing> kinds; ///< For the steps that give no timing of their own.
    SharedVector<StepId, Step> steps;
    std::optional<double> deadline;                ///< From the start of a run.
    std::shared_ptr<const ContractBook> contracts; ///< Null if it has none of its own.
    /// It records a past run: cores are what was used, and commands and files are from elsewhere.
    bool recorded = false;
    /// If not, only `after` makes edges, and files merely give them their bytes.
    bool filesMakeEdges = true;
    /// Sizes that files had on the disk when the workflow joined a project.
    std::map<std::string, double> rememberedSizes;
    Positions positions;
    std::vector<Pin> pins;
    std::optional<Quality> quality;
    Planning planning;

    Location at(int line) const { return {file, line}; }
    const Parameter* findParameter(std::string_view parameterName) const;
    const Step* findStep(std::string_view id) const;
    /// The step's own timing, completed from its kind's.
    Timing timingOf(const Step& step) const;
};

/// Of its kinds, its steps and their implementations.
template <class Visit>
void forEachTiming(const Workflow& workflow, const Visit& visit) {
    for (const auto& [kind, timing] : workflow.kinds) {
        visit(timing);
    }
    for (const Step& step : workflow.steps) {
        visit(step.timing);
        for (const Implementation& way : step.implementations) {
            visit(way.timing);
        }
    }
}

/// A copy in which the parameter has the value `text`. A list's values are separated by commas.
Workflow withParameter(Workflow workflow, std::string_view name, std::string_view text);

} // namespace forerun
