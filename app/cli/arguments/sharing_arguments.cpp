// The arguments of the commands about shared clusters, and of planning on those.
#include "app/cli/arguments/arguments.h"

namespace forerun::cli {
namespace {

void addQueue(CommandSet& commands, QueueOptions& options) {
    CLI::App& command =
        commands.addCommand("queue", "Predict how long a job waits in a batch queue",
                            "forerun queue jobs.swf --cores 64 --time 4h", options, runQueue);
    command
        .add_option("logs", options.files, "SWF logs, output of sacct, runs on Slurm, or projects")
        ->required()
        ->type_name("LOG");
    CLI::Option* backtest =
        command.add_flag("--backtest", options.backtest,
                         "Set each job's wait against the bound that it would have got");
    addNumber(command, "--cores", "The job's cores in all (default: 1)", 1, 1e9, true,
              [&](double value) { options.cores = value; })
        ->excludes(backtest);
    command.add_option("--time", options.time, "The time that it asks for (default: 1h)")
        ->type_name("TIME")
        ->excludes(backtest);
    command.add_option("--queue", options.queue, "Its queue or partition (default: the busiest)")
        ->type_name("NAME")
        ->excludes(backtest);
    command.add_option("--user", options.user, "Its owner, whose other jobs count")
        ->type_name("NAME")
        ->excludes(backtest);
}

void addSelect(CommandSet& commands, SelectOptions& options) {
    CLI::App& command = commands.addCommand(
        "select", "Find the nodes of a pool that a query asks for",
        "forerun select pool.yaml 'ClusterOf(n)[8:32][rank = Speed] { n = [Memory >= 64GiB] }'",
        options, runSelect);
    command.add_option("pool", options.poolFile, "A pool or a project")
        ->required()
        ->type_name("POOL");
    command.add_option("query", options.query, "In the style of vgDL")
        ->required()
        ->type_name("QUERY");
    command.add_option("--for", options.workflowFile, "The workflow whose steps the query names")
        ->type_name("FILE");
    addNumber(command, "--top", "List so many grids at most (default: 10)", 1, mostClusters, true,
              [&](double value) { options.top = static_cast<std::size_t>(value); });
    command.add_option("-o,--output", options.output, "Write the best grid as a pool")
        ->type_name("POOL");
    addChoice(command, options.choice);
    addHistory(command, options.choice);
}

void addProbe(CommandSet& commands, ProbeOptions& options) {
    CLI::App& command = commands.addCommand(
        "probe", "Measure the way to a pool's hosts, and this computer's load",
        "forerun probe pool.yaml -o network.csv --count 6 --every 10min", options, runProbe);
    command.add_option("pool", options.poolFile, "A pool or a project")
        ->required()
        ->type_name("POOL");
    command.add_option("-o,--output", options.output, "The table to add to")
        ->required()
        ->type_name("FILE.csv");
    addNumber(command, "--count", "So many times (default: 1)", 1, 1e6, true,
              [&](double value) { options.count = static_cast<int>(value); });
    command.add_option("--every", options.pause, "With this pause between (default: 1min)")
        ->type_name("TIME");
    command.add_option("--pool-name", options.choice.pool, "Which pool of a project")
        ->type_name("NAME");
}

} // namespace

void addHistory(CLI::App& command, Choice& choice) {
    addList(command, "--history", choice.history,
            "A queue's log, a past run or a table of series, which tells of the pool",
            "[CLUSTER=]FILE");
}

void addSharingWishes(CLI::App& command, PlanInputs& inputs) {
    const std::string group = "Shared clusters";
    addHistory(command, inputs.choice);
    command
        .add_option("--select", inputs.select,
                    "Plan on the best grid for this query; auto derives one, all takes every node")
        ->type_name("QUERY")
        ->group(group);
    command.add_flag("--no-pack", inputs.noPack, "Put no tasks together into one allocation")
        ->group(group);
    command.add_flag("--submit-ahead", inputs.ahead, "Submit jobs before their inputs exist")
        ->group(group);
    command.add_flag("--reserve", inputs.reserve, "Plan in time slots, which a run asks Slurm for")
        ->group(group);
    command.add_option("--notice", inputs.notice, "The same, with no slot sooner than this")
        ->type_name("TIME")
        ->group(group);
    addNumber(command, "--cost-limit", "The least time that costs at most this", 0, 1e15, false,
              [&](double value) { inputs.costLimit = value; })
        ->group(group);
    command.add_flag("--cheapest", inputs.cheapest, "The least cost that keeps to the deadline")
        ->group(group);
}

void addSharingCommands(CommandSet& commands, SharingCommandOptions& options) {
    addQueue(commands, options.queue);
    addSelect(commands, options.select);
    addPlanning(commands.addCommand(
                    "cost",
                    "Show exchange rates, where each kind is cheapest, and time against cost",
                    "forerun cost workflow.yaml --pool pool.yaml", options.cost, runCost),
                options.cost);
    commands
        .addCommand("forecast", "Forecast bandwidth, latency and load from their measurements",
                    "forerun forecast network.csv", options.forecast, runForecast)
        .add_option("files", options.forecast.files, "Tables of series, runs, or projects")
        ->required()
        ->type_name("FILE");
    addProbe(commands, options.probe);
}

} // namespace forerun::cli
