// The commands. Each takes its options and returns its answer; none parses, and only those that
// wait for long print anything themselves.
#pragma once

#include "app/cli/inputs.h"
#include "app/cli/models/record_inputs.h"
#include "app/cli/planning/plan_inputs.h"
#include "core/execution/trial/trial.h"
#include "core/planning/advice.h"
#include "core/planning/sampling.h"

namespace forerun::cli {

/// One of the two is filled, as `--json` says.
struct Answer {
    std::string text;
    Tree json = Tree::map();
    int status = 0; ///< The exit status: 1 where the answer is no.
};

struct Invocation {
    bool json = false;
    Warnings warnings;
    std::size_t printedWarnings = 0;

    /// Those that have not been printed yet, on standard error.
    void printWarnings();
};

struct InspectOptions {
    std::string file;
    Choice choice;
    TableHints hints;
    std::string ganttFile;
    std::string records; ///< The name of the set to draw.
};

struct ImportOptions {
    std::vector<std::string> files;
    TableHints hints;
    std::vector<std::string> matches; ///< "records=tasks"
    std::string project;
};

struct ExportOptions {
    std::string file;
    Choice choice;
    std::string model;
    std::string poolFile;
    std::string format;
    std::string output = "-";
};

struct PlanOptions : PlanInputs {
    Sampling sampling;
    std::string ganttFile;
    std::string csvFile;
    std::string reportFile;
    bool allTasks = false;
    bool comparesAlgorithms = false;
    std::optional<double> speedUp; ///< Asks which step matters.
};

struct DeadlineOptions : PlanInputs {
    Sampling sampling;
    std::string confidence;
    bool showsCurve = false;
    std::string output;
};

struct CompareOptions {
    std::string file;
    std::vector<std::string> poolFiles;
    Choice choice;
    std::string algorithm;
};

struct FitCommandOptions {
    RecordChoice records;
    std::string metric;
    std::vector<std::string> points;
    std::string machine;
    double assumedSpread = defaultSpread;
    std::string output;
    std::string csvFile;
};

struct PredictOptions {
    std::string file;
    TableHints hints;
    std::string model;
    std::vector<std::string> points;
    std::string machine;
    double assumedSpread = defaultSpread;
    std::vector<std::string> caches;
};

struct AdviseOptions {
    RecordChoice records;
    double risk = defaultRisk;
    double scale = 1;
    std::vector<std::string> points;
    std::string format; ///< Empty means a table for people.
    std::string output = "-";
};

Answer runAdvise(const AdviseOptions& options, Invocation& invocation);
Answer runFit(const FitCommandOptions& options, Invocation& invocation);
Answer runPredict(const PredictOptions& options, Invocation& invocation);
struct TrialOptions {
    Trial trial; ///< But for what the other members give as text.
    std::vector<std::string> scans;
    std::optional<std::string> timeLimit;
    std::string output;
    std::string workflowFile; ///< In place of a command.
    Choice choice;
    bool adoptCommands = false;
};

struct BenchmarkOptions {
    std::string poolFile;
    std::string name;
    std::string folder = ".";
};

Answer runTrial(const TrialOptions& options, Invocation& invocation);
Answer runBenchmark(const BenchmarkOptions& options, Invocation& invocation);
Answer runCompare(const CompareOptions& options, Invocation& invocation);
Answer runDeadline(const DeadlineOptions& options, Invocation& invocation);
Answer runInspect(const InspectOptions& options, Invocation& invocation);
Answer runImport(const ImportOptions& options, Invocation& invocation);
Answer runExport(const ExportOptions& options, Invocation& invocation);
Answer runPlan(const PlanOptions& options, Invocation& invocation);

} // namespace forerun::cli
