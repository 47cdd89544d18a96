// Rows for attempts of which only the hosts are known, as in a log or on Slurm.
#pragma once

#include "core/timeline/core_lanes.h"

namespace forerun {

/// The names in a list as Slurm writes it, such as "n[1-3]". Other text is one name.
std::vector<std::string> namesOfHosts(const std::string& host);

struct LanePlan {
    std::vector<CoreBlock> blocks;
    bool roomForWaits = false;
};

/// Nothing says which core ran what, so lanes are free to show as much as fits.
LanePlan lanesFor(const Timeline& timeline);

} // namespace forerun
