// One workflow planned on every pool of a project, and on this computer.
#pragma once

#include "core/project/forecast.h"
#include "core/project/project.h"

namespace forerun {

/// The figures are absent where there is no plan, or some task's time is unknown.
struct PoolOutcome {
    std::optional<EntryId> id; ///< Absent for this computer.
    Pool pool;
    std::optional<double> makespan;
    std::optional<Range> finish;
    std::optional<double> coreSeconds;
    std::optional<double> utilisation;
    std::optional<double> price;
    std::optional<Diagnostic> refusal; ///< Why there is no plan.
    Warnings warnings;
};

/// The share of the available cores that a plan keeps busy.
double utilisationOf(const Pool& pool, const Usage& usage);

/// In the project's order and by its algorithm, with this computer last.
std::vector<PoolOutcome> comparePools(const std::shared_ptr<const Workload>& workload,
                                      const Project& project, const Progress& progress = {});

} // namespace forerun
