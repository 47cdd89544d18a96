// Which kind of task each kind of record describes.
#pragma once

#include "core/records/corrections.h"
#include "core/records/groups.h"
#include "core/workflow/workflow.h"

namespace forerun {

struct Match {
    std::string recordKind;
    std::string taskKind; ///< Empty for none.
    std::size_t records = 0;
    bool corrected = false; ///< The user said so.

    /// Whether the two have one name, however it is spelled. Other matches are guesses.
    bool isByName() const;
};

/// One for each kind of record, in order of first appearance. Names match if they are equal but for
/// letter case and punctuation, if they end alike after a colon or slash, if the records' begins
/// with the tasks' ("align_A" for "align"), or if the tasks' command runs that program. A name that
/// fits two kinds equally matches neither.
std::vector<Match> matchKinds(const RecordSets& sets, const Workflow* workflow,
                              const Corrections& corrections);

/// Without repeats, in order of first appearance.
std::vector<std::string> kindNamesOf(const Workflow& workflow);

} // namespace forerun
