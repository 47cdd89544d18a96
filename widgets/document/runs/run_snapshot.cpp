#include "widgets/document/runs/run_snapshot.h"

#include "core/execution/attach/engine_state.h"
#include "widgets/document/background_freeing.h"

namespace forerun {
namespace {

void addRemaining(RunSnapshot& snapshot, const RunSnapshot* last, const Progress& progress) {
    constexpr int restPerReplay = 10;
    const auto began = std::chrono::steady_clock::now();
    const double passed = last != nullptr ? snapshot.run.now - last->run.now : 0;
    if (last != nullptr && began < last->replayDue && snapshot.run.state == last->run.state &&
        snapshot.run.plan == last->run.plan && last->remaining &&
        last->remaining->finish.p05 > passed) {
        Outlook outlook = *last->remaining;
        for (double* seconds : {&outlook.finish.p05, &outlook.finish.median, &outlook.finish.p95}) {
            *seconds -= passed;
        }
        snapshot.remaining = outlook;
        snapshot.replayDue = last->replayDue;
        return;
    }
    snapshot.remaining = remainingOf(snapshot.run, progress);
    snapshot.replayDue = began + (restPerReplay * (std::chrono::steady_clock::now() - began));
}

std::shared_ptr<const RunSnapshot> completed(RunSnapshot snapshot, const RunSnapshot* last,
                                             const Progress& progress) {
    const Run& run = snapshot.run;
    progress.check();
    snapshot.totals = totalsOf(run);
    GanttChart actual = actualChartOf(run, snapshot.graph);
    // Its legend serves the plan too, and must stand still as the run goes.
    actual.kinds.clear();
    for (const KindId kind : run.plan->kinds.ids()) {
        const TaskTotals& totals = snapshot.totals.kinds[kind];
        actual.kinds.push_back({kind, totals.states.total(), totals.coreSeconds});
    }
    snapshot.actual = freedInBackground(std::move(actual));
    snapshot.failures = run.failures();
    addRemaining(snapshot, last, progress);
    return freedInBackground(std::move(snapshot));
}

// The plan of a log is replaced as its jobs become known.
std::shared_ptr<const RunSnapshot> completedLog(Run run, const RunSnapshot* last,
                                                const Progress& progress) {
    const bool samePlan = last != nullptr && last->run.plan == run.plan;
    RunSnapshot snapshot{.run = std::move(run)};
    snapshot.graph = samePlan ? last->graph : graphOf(*snapshot.run.plan);
    snapshot.planned = samePlan
                           ? last->planned
                           : freedInBackground(plannedChartOf(*snapshot.run.plan, snapshot.graph));
    snapshot.caveats = samePlan ? last->caveats : caveatsOf(snapshot.run);
    return completed(std::move(snapshot), samePlan ? last : nullptr, progress);
}

std::shared_ptr<const RunSnapshot> logSnapshotAfter(std::shared_ptr<const RunSnapshot> last,
                                                    const Progress& progress) {
    Run run = last->run;
    if (!refresh(run) && !last->isRunning()) {
        return last;
    }
    if (run.attachment->isReplaced) {
        run = attachTo(run.folder.root, run.attachment->options, progress);
    }
    return completedLog(std::move(run), last.get(), progress);
}

} // namespace

std::shared_ptr<const RunSnapshot> snapshotOfLog(Run run, const Progress& progress) {
    return completedLog(std::move(run), nullptr, progress);
}

std::uintmax_t journalSizeOf(const RunFolder& folder) {
    std::error_code absent;
    const std::uintmax_t size = std::filesystem::file_size(folder.journal(), absent);
    return absent ? 0 : size;
}

std::shared_ptr<const RunSnapshot> firstSnapshotOf(const std::filesystem::path& folder,
                                                   const Progress& progress) {
    RunSnapshot snapshot{.journalSize = journalSizeOf({folder})};
    snapshot.run = openRun(folder);
    progress.check();
    snapshot.graph = graphOf(*snapshot.run.plan);
    snapshot.planned = freedInBackground(plannedChartOf(*snapshot.run.plan, snapshot.graph));
    return completed(std::move(snapshot), nullptr, progress);
}

std::shared_ptr<const RunSnapshot> snapshotAfter(std::shared_ptr<const RunSnapshot> last,
                                                 const Progress& progress) {
    if (last->run.attachment) {
        return logSnapshotAfter(std::move(last), progress);
    }
    const std::uintmax_t size = journalSizeOf(last->run.folder);
    if (!last->isRunning() && size == last->journalSize) {
        return last;
    }
    if (size < last->run.journalBytes) { // The folder is gone, or is another run's now.
        return firstSnapshotOf(last->run.folder.root, progress);
    }
    RunSnapshot next{
        .run = last->run, .graph = last->graph, .planned = last->planned, .journalSize = size};
    refresh(next.run);
    if (next.run.plan != last->run.plan) {
        next.planned = freedInBackground(plannedChartOf(*next.run.plan, next.graph));
    }
    return completed(std::move(next), last.get(), progress);
}

} // namespace forerun
