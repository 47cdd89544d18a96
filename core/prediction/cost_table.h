// What each task costs on each cluster: the affinity matrix of VGrADS. It has a row for each
// distinct demand and a column for each cluster, so it stays small for many tasks and nodes.
#pragma once

#include "core/prediction/workload.h"

#include <span>

namespace forerun {

/// Which of a task's possible times a plan goes by.
struct Aim {
    std::optional<double> percentile; ///< If absent, the workflow's, or else the mean.
    double assumedSpread = defaultSpread;
};

/// Of a task in one shape on one cluster. Cores, memory and GPUs are held on each of its nodes.
struct Cost {
    Distribution time;
    double seconds = 0; ///< The time to plan with, which counts failures, as `time` does not.
    double memory = 0;  ///< Whole bytes; none where the need is unknown.
    int cores = 1;
    int nodes = 1;
    int gpus = 0;
    double wait = 0; ///< In the cluster's queue, as a job of its own.

    int width() const { return cores * nodes; }
};

class CostTable {
public:
    CostTable() = default;
    /// Throws `InputError` for a task that fits no node.
    CostTable(const Workload& workload, const Pool& pool, Warnings& warnings,
              const Progress& progress = {}, Aim aim = {});

    /// The shapes worth having, each wider and faster than the one before. None where the task
    /// does not fit the cluster, or its time there is unknown.
    std::span<const Cost> choices(TaskId task, ClusterId cluster) const {
        const std::size_t cell = (demandIds_[task].index() * clusterCount_) + cluster.index();
        return {costs_.data() + firstOfCell_[cell], costs_.data() + firstOfCell_[cell + 1]};
    }
    /// The narrowest, or null.
    const Cost* on(TaskId task, ClusterId cluster) const {
        const std::span<const Cost> all = choices(task, cluster);
        return all.empty() ? nullptr : all.data();
    }
    /// The one of that place's shape, or null.
    const Cost* of(TaskId task, const Place& place) const;

    bool isKnown(TaskId task) const { return whyUnknown(task).empty(); }
    /// Empty if the task has a cost on some cluster.
    const std::string& whyUnknown(TaskId task) const { return whyUnknown_[demandIds_[task]]; }
    /// As in `Demand`.
    double earlierOf(TaskId task) const { return earlier_[demandIds_[task]]; }
    std::size_t rowCount() const { return whyUnknown_.size(); }
    /// Tasks of the same row cost the same.
    DemandId rowOf(TaskId task) const { return demandIds_[task]; }

    /// Those tasks take `factor` times as long from now on, and no others.
    void scale(const std::vector<TaskId>& tasks, double factor);

private:
    IdVector<TaskId, DemandId> demandIds_;
    std::size_t clusterCount_ = 0;
    std::vector<Cost> costs_;
    std::vector<std::uint32_t> firstOfCell_{0};
    IdVector<DemandId, std::string> whyUnknown_;
    IdVector<DemandId, double> earlier_;
};

} // namespace forerun
