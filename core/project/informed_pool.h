// A pool with what records tell of it: its queues' waits, and forecasts of its network and load.
// The pool as declared is never changed, so newer records always count.
#pragma once

#include "core/project/project.h"
#include "core/records/queues/queue_log.h"
#include <set>

namespace forerun {

/// The jobs that tell a cluster's waits, and which of their queues is the cluster's.
struct ClusterLog {
    QueueLog log;
    std::uint32_t queue = 0;
};

/// Those of the log that its `queue` names; or else, for a Slurm cluster, the accounts that have
/// its partition; or else our own jobs there. Nothing if there are none. Throws `InputError` for a
/// queue's name that the log lacks.
std::optional<ClusterLog> clusterLogOf(const Cluster& cluster, const RecordSets& sets);

/// Waits that the pool gives itself stay, unless it names a log that has enough jobs.
Pool informedPool(Pool pool, const RecordSets& sets, Warnings& warnings,
                  const Progress& progress = {});

/// The pool to plan the workflow on. Where that weighs cost, clusters without a price get theirs
/// by the exchange rates.
Pool poolToPlanOn(const Project& project, const Workflow* workflow, Warnings& warnings,
                  const Progress& progress = {});

/// The kinds of record that tell the pool's waits, and so are of use without matching a task.
std::set<std::string> kindsInQueueLogs(const Pool& pool, const RecordSets& sets);

} // namespace forerun
