// What each task costs on each cluster: the affinity matrix of VGrADS. It has a row for each
// distinct demand and a column for each cluster, so it stays small for many tasks and nodes.
#pragma once

#include "core/prediction/workload.h"

namespace forerun {

struct Cost {
    Distribution time;
    int cores = 1; ///< On each node.
    int nodes = 1;
    double memory = 0; ///< Whole bytes to hold on each node; none where the need is unknown.

    double seconds() const { return time.mean(); }
};

class CostTable {
public:
    CostTable() = default;
    /// Throws `InputError` for a task that fits no node.
    CostTable(const Workload& workload, const Pool& pool, Warnings& warnings,
              const Progress& progress = {});

    /// Nothing where the task does not fit the cluster, or its time there is unknown.
    const std::optional<Cost>& on(TaskId task, ClusterId cluster) const {
        return rows_[demandIds_[task]].costs[cluster];
    }
    bool isKnown(TaskId task) const { return whyUnknown(task).empty(); }
    /// Empty if the task has a cost on some cluster.
    const std::string& whyUnknown(TaskId task) const { return rows_[demandIds_[task]].whyUnknown; }
    std::size_t rowCount() const { return rows_.size(); }

private:
    struct Row {
        IdVector<ClusterId, std::optional<Cost>> costs;
        std::string whyUnknown;
    };

    static Row rowOf(const Workload& workload, const Demand& demand, const Pool& pool);

    IdVector<TaskId, DemandId> demandIds_;
    IdVector<DemandId, Row> rows_;
};

} // namespace forerun
