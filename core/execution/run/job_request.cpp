#include "core/execution/run/job_request.h"

namespace forerun {
namespace {

constexpr double minute = 60;
constexpr double unitOfRequest = 1 << 20;
constexpr double upperQuantile = 0.99;
/// Bash, the keeper and Slurm's own step count against a job's memory too.
constexpr double leastJobMemory = 64 * unitOfRequest;

std::optional<double> inWhole(double unit, std::optional<double> wanted,
                              std::optional<double> most) {
    if (!wanted) {
        return std::nullopt;
    }
    const double units = std::ceil(*wanted / unit);
    return unit * std::max(1.0, most ? std::min(units, std::floor(*most / unit)) : units);
}

JobRequest withinCluster(const JobRequest& wanted, const Pool& pool, ClusterId cluster) {
    return {inWhole(minute, wanted.time, pool.timeLimit(cluster)),
            inWhole(unitOfRequest, wanted.memory, pool.clusters[cluster].memory)};
}

} // namespace

JobRequest firstRequest(const JobNeeds& needs, const Pool& pool, ClusterId cluster,
                        double assumedSpread) {
    JobRequest wanted;
    if (needs.ownTimeLimit) {
        wanted.time = *needs.ownTimeLimit + jobSlack;
    } else if (needs.time) {
        wanted.time = timeToAskFor(*needs.time, assumedSpread);
    }
    if (needs.declaredMemory) {
        wanted.memory = std::max(*needs.declaredMemory, leastJobMemory);
    } else if (needs.memory) {
        wanted.memory = needs.memory->quantile(upperQuantile, assumedSpread) + leastJobMemory;
    }
    return withinCluster(wanted, pool, cluster);
}

// Without a request, the job had the cluster's default, of which only its own use tells.
JobRequest largerRequest(JobRequest request, const RunFigures& figures, const Pool& pool,
                         ClusterId cluster) {
    const auto doubled = [](std::optional<double> asked, double used) {
        const double had = std::max(asked.value_or(0), used);
        return had > 0 ? std::optional(2 * had) : std::nullopt;
    };
    if (figures.outcome == Outcome::TimedOut) {
        request.time = doubled(request.time, request.time ? 0 : figures.time);
    } else if (figures.outcome == Outcome::OutOfMemory) {
        request.memory = doubled(request.memory, figures.peakMemory.value_or(0));
    }
    return withinCluster(request, pool, cluster);
}

} // namespace forerun
