// Several ways to do a task, as one model: on any allocation, it is the quickest of them. Whatever
// place and shape a scheduler then chooses, it has chosen the best way to use them.
#pragma once

#include "core/prediction/workload.h"

namespace forerun {

struct Alternative {
    std::string name;
    BoundModel bound;
};

/// Its parameters are the names that their arguments use. It is made anew from the workflow, and so
/// is never stored.
ModelPointer quickestOf(std::vector<Alternative> alternatives);

} // namespace forerun
