// The arguments of the commands that measure, fit models and ask them.
#include "app/cli/arguments/arguments.h"
#include "core/formats/requests/requests.h"
#include "core/project/request_advice.h"

#include <algorithm>

namespace forerun::cli {
namespace {

void addTrial(CommandSet& commands, TrialOptions& options) {
    CLI::App& command = commands.addCommand(
        "trial", "Measure a workflow, or the command after --, over a grid of parameters",
        "forerun trial workflow.yaml --scan n=1,2,4 -o study.forerun\n  "
        "forerun trial --scan n=1,2,4 -o runs.csv -- ./simulate --size {n}",
        options, runTrial);
    Trial& trial = options.trial;
    CLI::Option* workflow =
        command.add_option("file", options.workflowFile, "A workflow or a project")
            ->type_name("WORKFLOW");
    addList(command, "--scan", options.scans, "The values of {NAME}; several scans form a grid",
            "NAME=A,B,C");
    command
        .add_option("-o,--output", options.output,
                    "The CSV to write or to continue; for a workflow, also a project (*.forerun)")
        ->required()
        ->type_name("FILE");
    addNumber(command, "--repeats", "Runs at each point (default: 3)", 1, mostTrialRuns, true,
              [&](double value) { trial.repeats = static_cast<int>(value); });
    addNumber(command, "--warmup", "Unrecorded runs before each point's first (default: 0)", 0,
              mostTrialRuns, true, [&](double value) { trial.warmups = static_cast<int>(value); });
    command.add_option("--time-limit", options.timeLimit, "Stop a command after this, as in 10min")
        ->type_name("TIME");
    addNumber(command, "--seed", "Seed of the random order (default: 1)", 0, 1e15, true,
              [&](double value) { trial.seed = static_cast<std::uint64_t>(value); });
    command.add_option("--kind", trial.kind, "The task kind (default: the program's name)")
        ->type_name("NAME");
    command.add_option("--machine", trial.machine, "This computer (default: its host name)")
        ->type_name("NAME");
    addList(command, "--input", trial.inputs, "A file or folder whose size is input_bytes", "PATH");
    addList(command, "--output-file", trial.outputs, "A file or folder whose size is output_bytes",
            "PATH");
    addChoice(command, options.choice);
    command.remove_option(command.get_option("--pool-name"));
    command.add_flag("--adopt-commands", options.adoptCommands,
                     "Run the commands of a recorded trace as your own");
    for (const char* flag : {"--set", "--workflow", "--adopt-commands"}) {
        command.get_option(flag)->needs(workflow)->group("For a workflow");
    }
    for (const char* flag : {"--warmup", "--kind", "--input", "--output-file"}) {
        command.get_option(flag)->excludes(workflow)->group("For a command");
    }
}

void addRecordChoice(CLI::App& command, RecordChoice& choice) {
    command
        .add_option("files", choice.files,
                    "Records or measurements, with any workflow or pool, or a project")
        ->required()
        ->type_name("FILE");
    command
        .add_option("--parameters", choice.parameters,
                    "What the laws depend on (default: what the records give)")
        ->type_name("A,B")
        ->delimiter(',')
        ->allow_extra_args(false);
    command.add_option("--by", choice.by, "Group the records by this column (default: their kind)")
        ->type_name("COLUMN");
    addList(command, "--kind", choice.kinds, "Only this group", "NAME");
    addList(command, "--exclude", choice.excluded,
            "Leave out the record on this line, or this job's", "LINE|NAME");
    addTableHints(command, choice.hints);
}

void addQuestion(CLI::App& command, std::vector<std::string>& points, std::string& machine,
                 double& assumedSpread) {
    addList(command, "--at", points, "Predict at these values", "NAME=VALUE,...");
    command
        .add_option("--machine", machine,
                    "Predict for a machine that the records name, or for POOL or POOL:CLUSTER")
        ->type_name("MACHINE");
    addNumber(command, "--spread", "The spread to assume where it is unknown (default: 0.25)", 0,
              largestSpread, false, [&](double value) { assumedSpread = value; });
}

void addFit(CommandSet& commands, FitCommandOptions& options) {
    CLI::App& command =
        commands.addCommand("fit", "Fit scaling laws to records or measurements",
                            "forerun fit sort.csv --at n=1e8 -o sort.model", options, runFit);
    addRecordChoice(command, options.records);
    command
        .add_option("--metric", options.metric,
                    "time, memory, output_size, cpu_time, read, written, wait, or any column")
        ->type_name("NAME");
    addQuestion(command, options.points, options.machine, options.assumedSpread);
    command
        .add_option("-o,--output", options.output, "Save the model, or with a folder/ all of them")
        ->type_name("MODEL");
    command.add_option("--csv", options.csvFile, "Write the points beside their fitted ranges")
        ->type_name("FILE");
}

void addPredict(CommandSet& commands, PredictOptions& options) {
    CLI::App& command =
        commands.addCommand("predict", "Ask a model for time, memory and output size",
                            "forerun predict sort.model --at n=1e8,cores=4", options, runPredict);
    command.add_option("file", options.file, "A model, records or a project")
        ->required()
        ->type_name("FILE");
    command.add_option("--model", options.model, "Which of several models")->type_name("NAME");
    addQuestion(command, options.points, options.machine, options.assumedSpread);
    addList(command, "--cache", options.caches,
            "Predict the misses of this cache, as in 32KiB,8,64", "SIZE,WAYS,LINE");
    addTableHints(command, options.hints);
}

void addProfile(CommandSet& commands, ProfileOptions& options) {
    CLI::App& command = commands.addCommand(
        "profile", "Model the cache misses and time of the program after --, from small runs",
        "forerun profile --scan n=60,80,100,140,180 -o matmul.model -- ./matmul {n}", options,
        runProfile);
    addList(command, "--scan", options.scans, "The values of {NAME}; several scans form a grid",
            "NAME=A,B,C");
    command.add_option("-o,--output", options.output, "The model to write")
        ->required()
        ->type_name("MODEL");
    command
        .add_option("--line", options.lineSizes,
                    "The bytes of a line; add 4096 for the TLB (default: 64)")
        ->type_name("A,B");
    command
        .add_option("--trace", options.trace, "Read addresses from this file, and run no program")
        ->type_name("FILE");
    command.add_option("--machine", options.machine, "This computer, with its speed and processor")
        ->type_name("POOL[:CLUSTER]");
    command.add_option("--time-limit", options.timeLimit, "Stop a run after this, as in 10min")
        ->type_name("TIME");
}

void addQuantities(CLI::App& command, std::vector<std::string>& quantities) {
    addList(command, "--quantity", quantities,
            "A quantity of your own, as in per_flop=message_bytes/flops", "NAME=FORMULA");
}

void addValidate(CommandSet& commands, ValidateOptions& options) {
    CLI::App& command = commands.addCommand(
        "validate",
        "Check the assertions of the program after --, or of its traces, and make a model",
        "forerun validate --scan p=1,4 --scan n=100,200 -o solver.model -- mpirun -n {p} ./solver "
        "{n}",
        options, runValidate);
    command
        .add_option("traces", options.traces, "The folders that FORERUN_MA named in earlier runs")
        ->type_name("TRACES");
    addList(command, "--scan", options.scans, "The values of {NAME}; several scans form a grid",
            "NAME=A,B,C");
    command.add_option("-o,--output", options.output, "The model to write")->type_name("MODEL");
    addList(command, "--tolerance", options.tolerances,
            "For assertions that have none of their own, as in flops=5%", "AMOUNT=SHARE");
    addQuantities(command, options.quantities);
    command.add_flag("--whole", options.isWhole,
                     "Fail also where a block does more or less than the blocks in it");
    command.add_flag("--no-valgrind", options.withoutValgrind,
                     "Without hardware counters, leave flops, loads and stores unmeasured");
    command.add_option("--keep", options.keep, "Add the command's traces to this folder")
        ->type_name("DIR");
    command.add_option("--time-limit", options.timeLimit, "Stop a run after this, as in 10min")
        ->type_name("TIME");
}

void addExplain(CommandSet& commands, ExplainOptions& options) {
    CLI::App& command = commands.addCommand(
        "explain", "Show the blocks of a symbolic model, their formulas, and how they grow",
        "forerun explain cg.model --at na=150000,nonzer=15,nprocs=128 --fit 512MB", options,
        runExplain);
    PredictOptions& question = options.question;
    command.add_option("file", question.file, "A model or a project")
        ->required()
        ->type_name("FILE");
    command.add_option("--model", question.model, "Which of several models")->type_name("NAME");
    addList(command, "--at", question.points,
            "These values, and for the rest those of the largest run", "NAME=VALUE,...");
    command.add_option("--machine", question.machine, "For the times")->type_name("POOL[:CLUSTER]");
    command
        .add_option("--of", options.amount,
                    "flops (default), loads, stores, memory, messages or message_bytes")
        ->type_name("AMOUNT");
    addQuantities(command, options.quantities);
    addList(command, "--fit", options.memories,
            "Find the fewest ranks that need at most this memory each", "SIZE");
}

void addAnalyze(CommandSet& commands, AnalyzeOptions& options) {
    CLI::App& command = commands.addCommand(
        "analyze", "Count the flops, accesses and messages of a C function from its source",
        "forerun analyze lu.c --function factor -o lu.model", options, runAnalyze);
    command.add_option("files", options.files, "The C files of the function and what it calls")
        ->required()
        ->type_name("SOURCE");
    command.add_option("--function", options.function, "Which one (default: the outermost)")
        ->type_name("NAME");
    command.add_option("-o,--output", options.output, "The model to write")->type_name("MODEL");
    command
        .add_option("-p,--compile-commands", options.database,
                    "A compile_commands.json or its folder (default: the nearest)")
        ->type_name("PATH");
    addList(command, "-D", options.macros, "Define a macro", "NAME[=VALUE]");
    addList(command, "-I", options.includeFolders, "Look for headers here", "DIR");
    addList(command, "--set", options.settings, "Fill an unknown, as in trips_12=n/2",
            "NAME=FORMULA");
    addList(command, "--gcov", options.profiles, "Fill unknowns from gcov's text or JSON", "FILE");
}

void addPoolEntry(CLI::App& command, BenchmarkOptions& options, const std::string& usualName) {
    command.add_option("-o,--output", options.poolFile, "The pool to create or add to")
        ->type_name("POOL");
    command.add_option("--name", options.name, "The cluster (default: " + usualName + ")")
        ->type_name("NAME");
}

void addBenchmark(CommandSet& commands, BenchmarkOptions& options) {
    CLI::App& command =
        commands.addCommand("benchmark", "Measure this computer's processor, memory and disk",
                            "forerun benchmark -o pool.yaml", options, runBenchmark);
    addPoolEntry(command, options, "the host name");
    command.add_option("--folder", options.folder, "Where to measure the disk (default: here)")
        ->type_name("DIR");
}

void addAdvise(CommandSet& commands, AdviseOptions& options) {
    CLI::App& command =
        commands.addCommand("advise", "Advise the time, memory and cores to request",
                            "forerun advise trace.txt --risk 0.05 --to nextflow -o requests.config",
                            options, runAdvise);
    addRecordChoice(command, options.records);
    addNumber(command, "--risk", "That a job is killed for time or memory (default: 0.05)",
              leastRisk, mostRisk, false, [&](double value) { options.risk = value; });
    addNumber(command, "--scale", "How many times larger every job's input will be (default: 1)",
              leastScale, mostScale, false, [&](double value) { options.scale = value; });
    addList(command, "--at", options.points,
            "Cover these inputs (default: the workflow's tasks, or those recorded)",
            "NAME=VALUE,...");
    command
        .add_option("--to", options.format,
                    choicesOf("The format (default: a table)", requestWriters()))
        ->type_name("FORMAT");
    command
        .add_option("-o,--output", options.output, "The file to write (default: standard output)")
        ->type_name("FILE");
}

} // namespace

void addModelCommands(CommandSet& commands, ModelCommandOptions& options) {
    addTrial(commands, options.trial);
    addFit(commands, options.fit);
    addPredict(commands, options.predict);
    addAdvise(commands, options.advise);
    addBenchmark(commands, options.benchmark);
    addProfile(commands, options.profile);
    addValidate(commands, options.validate);
    addExplain(commands, options.explain);
    addLayeredCommands(commands, options.layered);
    addAnalyze(commands, options.analyze);
    addPoolEntry(
        commands.addCommand("calibrate", "Measure this computer's caches, latencies and bandwidths",
                            "forerun calibrate -o pool.yaml", options.calibrate, runCalibrate),
        options.calibrate, "the local one");
}

int takeTrialCommand(const std::vector<std::string>& words, ModelCommandOptions& options) {
    const auto dashes = std::ranges::find(words, "--");
    const auto name = std::find_if(words.begin() + 1, dashes,
                                   [](const std::string& word) { return !word.starts_with('-'); });
    const std::map<std::string, std::vector<std::string>*> takers{
        {"trial", &options.trial.trial.command},
        {"profile", &options.profile.command},
        {"validate", &options.validate.command}};
    if (dashes == words.end() || !takers.contains(*name)) {
        return static_cast<int>(words.size());
    }
    takers.at(*name)->assign(dashes + 1, words.end());
    return static_cast<int>(dashes - words.begin());
}

} // namespace forerun::cli
