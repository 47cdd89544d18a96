// The arguments of the commands about PEPA models and failures.
#include "app/cli/arguments/arguments.h"

namespace forerun::cli {
namespace {

void addPepaAnalyses(CLI::App& command, PepaOptions& options) {
    const auto add = [&](const char* flag, bool& value, const char* help) {
        command.add_flag(flag, value, help)->group("Analyses");
    };
    add("--fluid", options.fluid, "Populations over time, from differential equations");
    add("--equations", options.equations, "Print those equations");
    add("--simulate", options.simulate, "Populations and the finish from random runs, with bands");
    add("--steady", options.steady, "Exact throughputs and utilisations in the long run");
    add("--transient", options.transient, "Exact mean populations over time");
    add("--passage", options.passage, "The exact distribution of the time until a goal");
    add("--deadlock", options.deadlock, "Count the states, and trace the way to a deadlock");
    command.add_option("--sweep", options.sweep, "Solve again for each value of a constant")
        ->type_name("NAME=A,B,...")
        ->group("Analyses");
}

void addPepa(CommandSet& commands, PepaOptions& options) {
    CLI::App& command = commands.addCommand(
        "pepa", "Solve a PEPA model: exactly, as a fluid, or by simulation",
        "forerun pepa jobs.pepa --fluid --times 100,200 --set r4=0.005", options, runPepa);
    command.add_option("file", options.file, "A PEPA model, or a project")
        ->required()
        ->type_name("FILE");
    command.add_option("--model", options.model, "Which of several models")->type_name("NAME");
    addList(command, "--set", options.settings, "Give a constant another value", "NAME=VALUE");
    addList(command, "--without", options.without, "Let these actions never happen", "ACTION,...");
    command.add_flag("--without-failures", options.withoutFailures,
                     "The same for those that are failures");
    addPepaAnalyses(command, options);
    command.add_option("--times", options.times, "In the model's unit (default: until it settles)")
        ->type_name("A,B,...|FROM:TO:STEP");
    command
        .add_option("--until", options.until, "The goal (default: all are in the state that stops)")
        ->type_name("STATE[=COUNT]|ACTION");
    command
        .add_option("--from", options.from, "Start a passage after this action, in the long run")
        ->type_name("ACTION")
        ->needs("--passage");
    addList(command, "--show", options.shown, "Only this population", "STATE");
    command.add_option("--csv", options.csvFile, "Write the populations over time")
        ->type_name("FILE");
    addNumber(command, "--max-states", "Stop deriving beyond so many states (default: 20 million)",
              1, pepa::largestStateLimit, true,
              [&](double value) { options.mostStates = static_cast<std::size_t>(value); });
    addNumber(command, "--runs,--samples", "Simulate so many runs (default: 1000)", 1, 1e8, true,
              [&](double value) {
                  options.experiment.runs = static_cast<std::size_t>(value);
                  options.simulate = true;
              });
    addNumber(command, "--seed", "Seed of those runs (default: 1)", 0, 1e15, true,
              [&](double value) { options.experiment.seed = static_cast<std::uint64_t>(value); });
    addNumber(command, "--threads", "Simulate on so many cores (default: all)", 1, 1024, true,
              [&](double value) { options.experiment.threads = static_cast<unsigned>(value); });
}

} // namespace

void addPerformabilityCommands(CommandSet& commands, PerformabilityOptions& options) {
    addPepa(commands, options.pepa);
    FailureOptions& failures = options.failures;
    CLI::App& command = commands.addCommand(
        "failures", "Show what failing nodes do to a plan, or how often records show them",
        "forerun failures workflow.yaml --pool pool.yaml -o jobs.pepa", failures, runFailures);
    addPlanning(command, failures);
    command.get_option("file")->description("A workflow or a project, or records such as sacct's");
    command
        .add_option("--step", failures.kind,
                    "Model the jobs that have this kind of task (default: the most work)")
        ->type_name("KIND");
    command.add_option("-o,--output", failures.output, "Write their PEPA model")->type_name("FILE");
    command.add_flag("--estimate", failures.estimates,
                     "Estimate from a project's records, and plan nothing");
    addSampling(command, failures.sampling, "Rehearse the plan this often");
}

} // namespace forerun::cli
