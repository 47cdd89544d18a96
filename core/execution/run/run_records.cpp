#include "core/execution/run/run_records.h"

#include "core/base/text.h"
#include "core/execution/run/run_files.h"
#include "core/records/queues/queue_log.h"
#include "core/workflow/workflow.h"

namespace forerun {
namespace {

// A task that declares no input has no size to go by, rather than a size of zero.
Scope measuredValues(const Recipe& recipe, const AttemptEnded& end) {
    Scope values = recipe.values;
    values.set(builtin::inputBytes, recipe.inputs.empty() ? std::nullopt : end.inputBytes);
    return values;
}

Record recordOfAttempt(const RunPlan& plan, const Recipe& recipe, const AttemptFacts& attempt,
                       const AttemptEnded& end) {
    const TaskId task = attempt.id.task;
    const Place& place = placeOf(plan, attempt);
    const RunFigures& figures = end.figures;
    Record record{.key =
                      digestOf({plan.id, plan.tasks[task].name, std::to_string(attempt.id.number)}),
                  .name = plan.tasks[task].name,
                  .kind = plan.kinds[plan.tasks[task].kind],
                  .machine = clusterOf(plan, attempt).name,
                  .host = attempt.host,
                  .attempt = attempt.id.number,
                  .outcome = figures.outcome,
                  .disturbed = figures.disturbed,
                  .time = figures.time,
                  .cpuTime = figures.cpuTime,
                  .peakMemory = figures.peakMemory,
                  .outputBytes = recipe.outputs.empty() ? std::nullopt : end.outputBytes,
                  .readBytes = figures.readBytes,
                  .writtenBytes = figures.writtenBytes,
                  .timeLimit = attempt.request.time ? attempt.request.time : recipe.timeLimit,
                  .values = measuredValues(recipe, end)};
    if (attempt.started) {
        record.start = plan.began + *attempt.started;
        record.wait = std::max(0.0, *attempt.started - attempt.queued);
    }
    // Only a job of its own tells of the queue.
    if (const auto& slurm = clusterOf(plan, attempt).slurm; slurm && !attempt.hold) {
        record.labels.push_back({std::string(queueLabel), slurm->partition});
    }
    if (attempt.request.memory) {
        record.memoryRequest = *attempt.request.memory * static_cast<double>(place.nodes.size());
    }
    return record;
}

} // namespace

bool hadDefaultPool(const RunHeading& run) {
    const Pool own = thisComputer();
    if (run.pool.name != own.name || run.pool.clusterNames() != own.clusterNames()) {
        return false;
    }
    const Cluster& cluster = *run.pool.clusters.begin();
    return cluster.local && cluster.speed == 1;
}

RecordSet recordsOf(const Run& run) {
    RecordSet set{.name = run.folder.root.filename().string(), .format = "forerun-run"};
    if (run.isRehearsal()) {
        return set;
    }
    const Recipes recipes = readRecipes(run.folder, *run.plan);
    const bool namesHosts = hadDefaultPool(*run.plan);
    for (const AttemptFacts& attempt : run.history.attempts()) {
        if (!attempt.end || !attempt.end->measured) {
            continue;
        }
        Record& record = set.records.emplace_back(
            recordOfAttempt(*run.plan, recipes[attempt.id.task], attempt, *attempt.end));
        if (namesHosts && !record.host.empty()) {
            record.machine = split(record.host, '.').front();
        }
        for (const auto& [name, value] : record.values.entries()) {
            addOnce(set.parameters, name);
        }
    }
    return set;
}

} // namespace forerun
