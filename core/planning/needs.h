// How much time and memory recorded jobs would have needed to run to their end.
#pragma once

#include "core/records/record.h"

#include <span>

namespace forerun {

enum class Resource : std::uint8_t { Time, Memory };

struct Need {
    enum class Known : std::uint8_t {
        Exactly,
        AtLeast,  ///< The job was stopped for another reason.
        MoreThan, ///< The job was killed for want of this resource.
    };

    const Record* record = nullptr;
    double amount = 0; ///< Memory is that of one node.
    Known known = Known::Exactly;
};

/// Leaves out jobs that failed by themselves, and those that were stopped too early to tell.
std::vector<Need> needsOf(std::span<const Record* const> records, Resource resource);

/// How many tasks of the job ran on each of its nodes, as Slurm counts them.
double tasksPerNodeOf(const Record& record);

} // namespace forerun
