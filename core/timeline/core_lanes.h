// Plans and schedulers count cores; charts need to know which. This numbers them.
#pragma once

#include "core/timeline/timeline.h"

namespace forerun {

/// Neighbouring cores of one node that an attempt holds. An attempt may have several.
struct CoreBlock {
    std::size_t attempt = 0;
    NodeRef node;
    int firstCore = 0;
    int cores = 1;
};

/// Blocks in order of start. It uses no more cores of a node than are ever busy at once, and keeps
/// an attempt's cores together where that allows.
std::vector<CoreBlock> assignCores(const Timeline& timeline);

/// One lane of each of its nodes for every attempt, however many cores it holds. The cost depends
/// on neither the cores nor how many attempts overlap.
std::vector<CoreBlock> assignSlots(const Timeline& timeline);

} // namespace forerun
