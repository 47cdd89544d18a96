// The facts and phrases that every view of a run shares. All text is safe to print.
#pragma once

#include "core/planning/finish_range.h"
#include "core/project/runs/run_totals.h"

namespace forerun::cli {

/// "12/40"
std::string fractionText(const StateCounts& counts);
/// "2 running, 1 failed, 7 pending": the states that occur, but for finished.
std::string unfinishedText(const StateCounts& counts);

struct RunTally {
    explicit RunTally(const Run& run);

    StateCounts all;
    IdVector<KindId, StateCounts> byKind;
    /// The running ones, the longest-running first, and then the queued ones.
    std::vector<const AttemptFacts*> active;
    std::vector<const AttemptFacts*> failed;  ///< The last attempts of failed tasks.
    std::vector<const Violation*> violations; ///< Those that stand, the latest first.
};

/// From the current folder if it lies below that, and so as short as it can be typed.
std::string shortPath(const std::filesystem::path& path);
/// "`forerun watch run1`"
std::string commandFor(std::string_view verb, const Run& run, std::string_view rest = {});

/// "Run of variant-calling", or "Rehearsal of variant-calling".
std::string runTitle(const RunPlan& plan);
/// "finished in 12 min", "running for 2 min"
std::string stateText(const Run& run);
/// "14 min left (90%: 12-17 min)"
std::string remainingText(const Run& run, const std::optional<Outlook>& outlook);
/// "93% chance of meeting the deadline of 2 h". Empty without a deadline.
std::string deadlineText(const Run& run, const std::optional<Outlook>& outlook);
/// "12 of 40 tasks finished; 2 running, 26 pending"
std::string progressText(const Run& run, const StateCounts& counts);
std::string troubleText(const Run& run, const Trouble& trouble);
/// The task's name, or "The run".
std::string subjectOf(const Run& run, const Violation& violation);
/// "align[A] violates its contract (io). It has run ..."
std::string violationText(const Run& run, const Violation& violation);

/// Nothing if its time is unknown.
std::optional<double> expectedOf(const RunPlan& plan, TaskId task);

} // namespace forerun::cli
