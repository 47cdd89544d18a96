#include "core/planning/jobs/packing.h"

#include "core/planning/jobs/demand_alone.h"
#include "core/scheduling/algorithms/algorithms.h"
#include "core/scheduling/free_windows.h"
#include "core/scheduling/holds.h"
#include "core/scheduling/resources.h"

#include <algorithm>

namespace forerun {
namespace {

constexpr double worthwhile = 0.99; // Of the finish, for another allocation or a larger one.

class Packer {
public:
    Packer(const JobTrial& start, ClusterId cluster, const Progress& progress)
        : problem_(start.problem), id_(cluster), cluster_(problem_.pool().clusters[cluster]),
          progress_(progress.silent()),
          limit_(problem_.pool().timeLimit(cluster).value_or(infinite)) {
        for (const Hold& hold : problem_.state().holds) {
            if (hold.cluster == id_ && hold.kind == Hold::Kind::Allocation) {
                from_ = std::max(from_, hold.time.end);
            }
        }
    }

    /// Sizes in cores, which double up to the most that `alone` uses at once.
    std::vector<int> sizesFor(const Plan& alone) const {
        constexpr std::size_t mostSizes = 8;
        std::vector<std::pair<double, int>> changes;
        for (const auto& placement : alone.placements) {
            if (placement->place.cluster == id_ && placement->place.nodes.size() == 1) {
                changes.emplace_back(placement->time.start, placement->place.cores);
                changes.emplace_back(placement->time.end, -placement->place.cores);
            }
        }
        std::ranges::sort(changes);
        int most = 0;
        for (int busy = 0; const auto& [time, cores] : changes) {
            most = std::max(most, busy += cores);
        }
        std::vector<int> sizes;
        for (int size = 1; size < most;
             size = size < cluster_.cores ? std::min(2 * size, cluster_.cores) : 2 * size) {
            sizes.push_back(size);
        }
        sizes.push_back(std::max(1, most));
        sizes.erase(sizes.begin(),
                    sizes.end() - static_cast<std::ptrdiff_t>(std::min(sizes.size(), mostSizes)));
        return sizes;
    }

    /// The wait depends on the time asked for, and that on the tasks that come. So a first plan,
    /// with the shortest wait and no limit, shows when and for how long the cores are wanted.
    std::optional<Problem> withAllocation(int size) const {
        Hold hold{.cluster = id_,
                  .nodes = (size + cluster_.cores - 1) / cluster_.cores,
                  .cores = std::min(size, cluster_.cores)};
        const auto open = withTimes(hold, problem_.state().now, 0, std::min(limit_, farAhead));
        if (!open) {
            return std::nullopt;
        }
        const Plan plan = scheduleHeft(*open, progress_);
        Interval used{infinite, 0};
        double ready = infinite;
        int tasks = 0;
        for (const auto& [task, id] : holdingsOf(*open, plan).ofTask) {
            if (id.index() == problem_.state().holds.size()) {
                const Interval time = plan.placements[task].value().time;
                used = {std::min(used.start, time.start), std::max(used.end, time.end)};
                ready = std::min(ready, dataReadyOf(*open, plan, task));
                ++tasks;
            }
        }
        const double length = std::min(limit_, withMargin(used.length()));
        return tasks < 2 ? std::nullopt : withTimes(hold, ready, length, length);
    }

private:
    static constexpr double farAhead = 1e12;

    // Where the earlier allocations leave no nodes, it follows them.
    std::optional<Problem> withTimes(Hold hold, double asked, double lengthAsked,
                                     double length) const {
        const double wait = cluster_.queue.waitOf(hold.totalCores(), lengthAsked).mean();
        for (const double time : {asked, std::max(asked, from_ - wait)}) {
            hold.asked = time;
            hold.time.start = std::max(time + wait, time > asked ? from_ : 0);
            hold.time.end = hold.time.start + length;
            if (const auto room = roomFor(hold, problem_.state().holds, cluster_.nodes)) {
                hold.firstNode = *room;
                IdVector<HoldId, Hold> holds = problem_.state().holds;
                holds.add(hold);
                return problem_.withHolds(std::move(holds));
            }
        }
        return std::nullopt;
    }

    const Problem& problem_;
    ClusterId id_;
    const Cluster& cluster_;
    Progress progress_;
    double limit_;
    double from_ = 0; ///< The end of the allocations that the cluster has already.
};

bool hasJobsOfTheirOwn(const JobTrial& trial, ClusterId cluster) {
    const Holdings holdings = holdingsOf(trial.problem, trial.plan);
    return std::ranges::any_of(trial.problem.openTasks(), [&](TaskId task) {
        return trial.plan.placements[task]->place.cluster == cluster && !holdings.holdOf(task);
    });
}

std::optional<JobTrial> withOneMore(const JobTrial& start, ClusterId cluster, const Plan& alone,
                                    const Sampling& sampling, const Progress& progress) {
    const Packer packer(start, cluster, progress);
    std::optional<JobTrial> best;
    for (const int size : packer.sizesFor(alone)) {
        if (auto problem = packer.withAllocation(size)) {
            JobTrial trial = tryJobs(std::move(*problem), sampling, progress);
            if (trial.meanFinish < worthwhile * (best ? *best : start).meanFinish) {
                best = std::move(trial);
            }
        }
    }
    return best;
}

} // namespace

JobTrial packed(JobTrial start, const Sampling& sampling, const Progress& progress) {
    constexpr int mostRounds = 8;
    const Plan alone = planWithoutQueues(start.problem, 0, progress);
    int rounds = 0;
    for (const ClusterId cluster : queuedClustersOf(start.problem, alone)) {
        while (rounds++ < mostRounds) {
            auto better = withOneMore(start, cluster, alone, sampling, progress);
            if (!better) {
                break;
            }
            start = std::move(*better);
            if (!hasJobsOfTheirOwn(start, cluster)) {
                break;
            }
        }
    }
    return start;
}

} // namespace forerun
