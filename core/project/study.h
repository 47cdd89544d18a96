// A project's records, matched to the kinds of its active workflow and fitted.
#pragma once

#include "core/models/scaling/record_fit.h"
#include "core/project/project.h"
#include "core/records/matching.h"

namespace forerun {

struct Study {
    RecordSets sets; ///< What the fits point into.
    std::vector<Match> matches;
    /// First those of the task kinds, under their names, and then one for each kind of record that
    /// matches none.
    std::vector<GroupFit> fits;
    std::size_t matchedFits = 0;
    /// By task kind, the parameters that its records give and its tasks do not.
    std::map<std::string, std::vector<std::string>> lacking;

    /// Null if no records describe that kind of task.
    const GroupFit* fitOfKind(const std::string& kind) const;
};

/// The project's exclusions, and the machines of its pools.
FitOptions fitOptionsOf(const Project& project);
/// The records by task kind where they match one, and otherwise by their own kind.
std::vector<RecordGroup> recordGroupsOf(const Project& project);

/// A task kind's laws use only parameters whose values its tasks know.
Study studyOf(const Project& project, const FitOptions& options, const Progress& progress = {});

} // namespace forerun
