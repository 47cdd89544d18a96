// All that the window shows of a run at one moment. It is made off the GUI thread.
#pragma once

#include "core/execution/outlook/remaining.h"
#include "core/project/runs/run_chart.h"
#include "core/project/runs/run_totals.h"

#include <chrono>

namespace forerun {

struct RunSnapshot {
    Run run;
    std::shared_ptr<const TaskGraph>
        graph; ///< The same in every snapshot of a run, as is `planned`.
    std::shared_ptr<const GanttChart> planned;
    std::shared_ptr<const GanttChart> actual;
    RunTotals totals;
    std::optional<Outlook> remaining;
    /// Until then `remaining` is only counted down, as it is costly for a large run.
    std::chrono::steady_clock::time_point replayDue;
    std::vector<Diagnostic> failures;
    std::vector<std::string> caveats; ///< Of another engine's log.
    std::uintmax_t journalSize = 0;   ///< Just before it was read.

    bool isRunning() const { return run.state == RunState::Running; }
};

/// Zero if there is none. A run that has no runner changes only if this does.
std::uintmax_t journalSizeOf(const RunFolder& folder);

/// All throw `InputError`.
std::shared_ptr<const RunSnapshot> firstSnapshotOf(const std::filesystem::path& folder,
                                                   const Progress& progress);
/// Of a run that has an attachment.
std::shared_ptr<const RunSnapshot> snapshotOfLog(Run run, const Progress& progress);
/// `last` itself if nothing can have changed.
std::shared_ptr<const RunSnapshot> snapshotAfter(std::shared_ptr<const RunSnapshot> last,
                                                 const Progress& progress);

} // namespace forerun
