// What the parts of the Resources view show: the active pool, and the plan's use of it.
#pragma once

#include "widgets/document/workspace.h"

namespace forerun {

struct ShownPool {
    Pool pool;
    std::optional<Usage> usage; ///< Absent until there is a plan for this very pool.

    static ShownPool of(const Workspace& workspace);

    std::optional<ClusterId> clusterIn(const Selection& selection) const {
        return selection.type() == Selection::Type::Cluster ? pool.find(selection.name())
                                                            : std::nullopt;
    }
};

} // namespace forerun
