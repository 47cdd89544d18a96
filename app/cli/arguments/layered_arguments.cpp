// The arguments of the commands for layered models.
#include "app/cli/arguments/arguments.h"
#include "core/models/layered/evaluation.h"

namespace forerun::cli {
namespace {

void addLayeredQuestion(CLI::App& command, LayeredOptions& options, const std::string& ranksHelp) {
    command.add_option("file", options.question.file, "A layered model, or a project")
        ->required()
        ->type_name("FILE");
    command.add_option("--model", options.question.model, "Which of several models")
        ->type_name("NAME");
    addList(command, "--at", options.question.points,
            "These values, and for the rest the model's own", "NAME=VALUE,...");
    addList(command, "--swap", options.swaps,
            "Use one object for another, or the objects of a file for their namesakes",
            "OLD=NEW|FILE");
    addNumber(command, "--ranks", ranksHelp, 1, layered::mostPlayedRanks, true,
              [&](double value) { options.ranks = static_cast<int>(value); });
}

} // namespace

void addLayeredCommands(CommandSet& commands, LayeredOptions& options) {
    CLI::App& steer = commands.addCommand(
        "steer", "Choose the implementation, machine and ranks that take least time",
        "forerun steer heat.pace --at n=4000 --pool pool.yaml", options, runSteer);
    addLayeredQuestion(steer, options, "At most so many ranks");
    steer
        .add_option("--pool", options.pool,
                    "Choose among its clusters (default: the model's hardware)")
        ->type_name("POOL");

    CLI::App& trace = commands.addCommand(
        "trace", "Predict what each rank of a layered model does, and when",
        "forerun trace heat.pace --ranks 8 -o trace.json --gantt trace.svg", options, runTrace);
    addLayeredQuestion(trace, options, "So many ranks (default: 1)");
    trace.add_option("--machine", options.question.machine, "A hardware object, or POOL[:CLUSTER]")
        ->type_name("MACHINE");
    trace
        .add_option("--implementation", options.implementation,
                    "This application (default: the quickest)")
        ->type_name("NAME");
    trace
        .add_option("-o,--output", options.output,
                    "Write the trace as JSON, for Chrome and Perfetto")
        ->type_name("FILE");
    trace.add_option("--gantt", options.gantt, "Draw it as SVG")->type_name("FILE");

    commands.addCommand("templates", "Print the parallel templates that every layered model has",
                        "forerun templates", options, runTemplates);
}

} // namespace forerun::cli
