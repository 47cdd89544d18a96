// How often nodes fail and how long a repair takes, as records of jobs tell it.
#pragma once

#include "core/math/distribution.h"
#include "core/records/record.h"

#include <span>

namespace forerun {

/// Marks the record of an attempt whose state was that, if it is Slurm's NODE_FAIL.
void noteNodeFailure(Record& record, std::string_view state);

struct FailureCount {
    std::size_t attempts = 0;
    double nodeSeconds = 0; ///< For which they were exposed.
    std::size_t failures = 0;
    /// From a failure to the next attempt at the same job, where there is one.
    std::vector<double> repairs;

    /// Nothing without a failure.
    std::optional<double> meanBetween() const;
    /// That the mean is above this is 95% sure, also if nothing has failed.
    double leastBetween() const;
    /// Likewise below. Nothing without a failure.
    std::optional<double> mostBetween() const;
    std::optional<double> meanRepair() const;
};

/// Records without a time are left out.
FailureCount countFailures(std::span<const Record* const> records);

} // namespace forerun
