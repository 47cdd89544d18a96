// The arguments of the commands that start runs and look after them.
#include "app/cli/arguments/arguments.h"
#include "core/workflow/contract_terms.h"

namespace forerun::cli {
namespace {

void addRunFolder(CLI::App& command, std::string& folder) {
    command.add_option("run", folder, "The run's folder")->required()->type_name("RUN");
}

void addRunOrLog(CLI::App& command, std::string& place, LogOptions& options) {
    command
        .add_option("run", place,
                    "The run's folder; or Snakemake's log or working folder, a Nextflow trace, or "
                    "the job log of GNU parallel")
        ->required()
        ->type_name("RUN|LOG");
    addList(command, "--expect", options.expected,
            "For a log: a project, workflow, model or earlier log that promises times", "FILE");
    addNumber(command, "--total", "For a log that does not count them: the jobs in all", 1, 1e6,
              true, [&](double value) { options.total = static_cast<std::size_t>(value); });
    addNumber(command, "--sensitivity", "For a log: above 1, contracts are violated sooner",
              leastSensitivity, mostSensitivity, false,
              [&](double value) { options.sensitivity = value; });
}

std::optional<double> rehearsalSpeedOf(const std::string& text) {
    constexpr double slowest = 1e-3;
    const auto speed = parseNumber(text);
    if (text != "max" && speed.value_or(0) < slowest) {
        throw InputError({}, fmt::format("--speed is {}", inQuotes(text)),
                         "give the simulated seconds in a real one, as in 60, or max");
    }
    return speed;
}

void addRehearsal(CLI::App& command, RunCommandOptions& options) {
    CLI::Option* rehearse =
        command.add_flag("--rehearse", options.rehearse, "Simulate the run, and run no command");
    command
        .add_option_function<std::string>(
            "--speed", [&](const std::string& text) { options.speed = rehearsalSpeedOf(text); },
            "Simulated seconds in a real one (default: max)")
        ->type_name("X|max")
        ->needs(rehearse);
    addNumber(command, "--seed", "Seed of the simulated times (default: 1)", 0, 1e15, true,
              [&](double value) { options.seed = static_cast<std::uint64_t>(value); })
        ->needs(rehearse);
    addNumber(command, "--spread", "The spread to assume where it is unknown (default: 0.25)", 0,
              largestSpread, false, [&](double value) { options.assumedSpread = value; });
}

void addReactions(CLI::App& command, RunCommandOptions& options) {
    command
        .add_option("--on-violation", options.onViolation,
                    "What the run does by itself: any of replan, avoid, restart and notify")
        ->type_name("ACTION,...")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->excludes("--rehearse");
    command
        .add_option("--on-violation-command", options.violationCommand,
                    "For bash, with the facts in $FORERUN_TASK, $FORERUN_CAUSE, ...")
        ->type_name("COMMAND")
        ->excludes("--rehearse");
}

void addRun(CommandSet& commands, RunCommandOptions& options) {
    CLI::App& command = commands.addCommand("run", "Plan a workflow and run it, here or on Slurm",
                                            "forerun run workflow.yaml --pool pool.yaml --dir run1",
                                            options, runRun);
    addPlanning(command, options);
    command.add_option("--by", options.deadline, "The deadline, as in 2h or 09:00")
        ->type_name("TIME");
    command
        .add_option("--dir", options.folder,
                    "The run's new folder (default: one in WORKDIR/.forerun/runs)")
        ->type_name("RUN");
    command.add_flag("--detach", options.detach, "Return as soon as the run has started");
    CLI::Option* keepGoing =
        command.add_flag("--keep-going")
            ->description("After a failure, run all that does not depend on it (the default)");
    command.add_flag("--fail-fast", options.failFast, "After a failure, start nothing more")
        ->excludes(keepGoing);
    command.add_flag("--adopt-commands", options.adoptCommands,
                     "Run the commands of a recorded trace as your own");
    command.add_flag("--dry-run", options.dryRun, "List the commands, and run none");
    addNumber(command, "--sensitivity", "Above 1, contracts are violated sooner (default: 1)",
              leastSensitivity, mostSensitivity, false,
              [&](double value) { options.sensitivity = value; });
    addRehearsal(command, options);
    addReactions(command, options);
}

void addReplan(CommandSet& commands, ReplanOptions& options) {
    CLI::App& command =
        commands.addCommand("replan", "Plan anew the tasks of a run that have not started",
                            "forerun replan run1 --avoid node17", options, runReplan);
    addRunFolder(command, options.folder);
    addList(command, "--avoid", options.avoid,
            "Send no more tasks to a Slurm node, to CLUSTER:NUMBER, or to a cluster", "NODE");
    addList(command, "--restart", options.restart, "Stop a task, and start it again elsewhere",
            "TASK");
    command.add_flag("--dry-run", options.dryRun,
                     "Show the moves and the gain, and change nothing");
    addNumber(command, "--wait", "Seconds to wait for the runner's answer (default: 60)", 0, 1e6,
              false, [&](double value) { options.patience = value; });
}

void addStatus(CommandSet& commands, StatusOptions& options) {
    CLI::App& command = commands.addCommand("status", "Show how a run stands",
                                            "forerun status run1", options, runStatus);
    addRunOrLog(command, options.folder, options.log);
    command.add_flag("--tasks", options.allTasks, "List every task, with its log");
    command.add_option("--report", options.reportFile, "Write a page to send to someone")
        ->type_name("OUT.html");
    command.add_flag("--jobs", options.showsJobs,
                     "Hold the count of done jobs to their PEPA model's curve");
    command
        .add_option("--gantt", options.ganttFile, "Draw what has happened over what was planned")
        ->type_name("OUT.svg");
}

void addContractCommands(CommandSet& commands, ContractOptions& contract, TuneOptions& tune) {
    CLI::App& rules = commands.addCommand("contract", "Evaluate a fuzzy rule base",
                                          "forerun contract time.rules --input timeRatio=1.25",
                                          contract, runContract);
    rules.add_option("rules", contract.file, "In FLL or the rule language")
        ->required()
        ->type_name("RULES");
    addList(rules, "--input", contract.inputs, "The value of an input", "NAME=VALUE");

    CLI::App& tuning =
        commands.addCommand("tune", "Derive the tolerances of contracts from healthy runs",
                            "forerun tune run1 run2", tune, runTune);
    tuning.add_option("runs", tune.folders, "Their folders")->required()->type_name("RUN");
    addNumber(tuning, "--risk", "That a healthy task raises an alert (default: 0.01)", leastRisk,
              mostRisk, false, [&](double value) { tune.risk = value; });
}

void addSensorCommands(CommandSet& commands, SignatureOptions& signature, DemoOptions& demo) {
    CLI::App& learning = commands.addCommand("signature", "Learn what the ranks of healthy runs do",
                                             "forerun signature run1 run2 -o app.signature",
                                             signature, runSignature);
    learning.add_option("runs", signature.folders, "Their folders")->required()->type_name("RUN");
    learning.add_option("-o,--output", signature.output, "Save it for later contracts")
        ->type_name("FILE");

    CLI::App& showing =
        commands.addCommand("demo", "Load one rank of an MPI program, and see its contract name it",
                            "forerun demo", demo, runDemo);
    showing.add_flag("--farm", demo.farm, "A master and workers, instead of a coupled solver");
    showing
        .add_option("--dir", demo.folder, "Where to work (default: ~/forerun-examples/contracts)")
        ->type_name("FOLDER");
}

} // namespace

void addRunCommands(CommandSet& commands, RunCommandSetOptions& options) {
    addRun(commands, options.run);
    addStatus(commands, options.status);
    addContractCommands(commands, options.contract, options.tune);
    addSensorCommands(commands, options.signature, options.demo);

    addRunOrLog(commands.addCommand("watch", "Follow a run until it ends", "forerun watch run1",
                                    options.watch, runWatch),
                options.watch.folder, options.watch.log);

    CLI::App& resume =
        commands.addCommand("resume", "Continue an interrupted, failed or cancelled run",
                            "forerun resume run1", options.resume, runResume);
    addRunFolder(resume, options.resume.folder);
    resume.add_flag("--detach", options.resume.detach, "Return as soon as the run has started");

    CLI::App& cancel = commands.addCommand("cancel", "Stop a run and all its tasks",
                                           "forerun cancel run1", options.cancel, runCancel);
    addRunFolder(cancel, options.cancel.folder);
    addNumber(cancel, "--wait", "Seconds to wait for the run's end (default: 60)", 0, 1e6, false,
              [&](double value) { options.cancel.patience = value; });

    addReplan(commands, options.replan);

    commands
        .addCommand("runs", "List the runs of a working folder", "forerun runs", options.list,
                    runRuns)
        .add_option("folder", options.list.place, "The folder, or a workflow (default: here)")
        ->type_name("FOLDER");
}

} // namespace forerun::cli
