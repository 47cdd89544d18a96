// The machines that a workflow can be planned on: clusters of like nodes, and what joins them.
#pragma once

#include "core/base/diagnostic.h"
#include "core/base/id.h"
#include "core/pool/processor.h"
#include "core/pool/queue.h"

#include <optional>

namespace forerun {

using ClusterId = Id<struct ClusterTag>;

inline constexpr int mostClusters = 2'000;
inline constexpr int mostNodes = 10'000'000; ///< In one cluster.
inline constexpr int mostCores = 65'536;     ///< In one node.
/// Low enough that the cores of one task can be counted in an `int`.
inline constexpr int mostNodesOfTask = 30'000;

/// What the short benchmark of a machine measures, on one core.
struct Rates {
    double cpu = 0;    ///< Steps of its arithmetic in a second.
    double memory = 0; ///< Bytes in a second, as is `disk`.
    std::optional<double> disk;

    bool operator==(const Rates&) const = default;
};

struct Channel {
    std::optional<double> bandwidth; ///< Absent means unlimited.
    std::optional<double> latency;
    std::optional<double> spread; ///< Of a transfer's time, which is exact without one.

    double seconds(double bytes) const {
        return latency.value_or(0) + (bandwidth ? bytes / *bandwidth : 0);
    }
    bool operator==(const Channel&) const = default;
};

/// What a node supplies, as far as a model needs to know.
struct Machine {
    std::string name; ///< Its cluster's; empty for the reference machine.
    double speed = 1;
    std::optional<Rates> rates;
    std::optional<Processor> processor;
    std::optional<int> cores;
    Channel network; ///< To the other nodes of its cluster.
};

struct SlurmTarget {
    std::string partition; ///< One, or several with commas between, as `sbatch` takes them.
    std::string host;      ///< As `ssh` takes it; empty where Slurm's commands work here.
    std::string workdir;   ///< On that host, if it does not share our files.
    std::vector<std::string> options; ///< Further arguments of `sbatch`, such as an account.
    bool fetchesAll = true;           ///< If not, outputs that only this host reads stay there.

    bool operator==(const SlurmTarget&) const = default;
};

/// A Slurm queue. A node may be in several.
struct Partition {
    std::string name;
    std::optional<double> timeLimit; ///< Of one job; absent where none is known.
    bool isDefault = false;

    bool operator==(const Partition&) const = default;
};

/// How a node fails while it works. Both are mean seconds.
struct Failures {
    double between = 1;
    double repair = 0; ///< Until the task that was lost runs again.

    bool operator==(const Failures&) const = default;
};

/// How far a cluster's count of cores can be trusted. Plans take one core where it is unknown.
enum class CoreCount : std::uint8_t { Exact, AtLeast, Unknown };

struct Cluster {
    std::string name;
    int nodes = 1;
    int cores = 1; ///< Of each node.
    double speed = 1;
    std::optional<double> memory; ///< Of each node; absent means unlimited.
    std::optional<double> price;  ///< Of a core-hour.
    bool local = false;
    std::optional<SlurmTarget> slurm;
    CoreCount coreCount = CoreCount::Exact;
    int threads = 1;       ///< How many of `cores` share one physical core.
    int gpus = 0;          ///< Of each node.
    double load = 0;       ///< The share of its cores that others take, below 1.
    bool available = true; ///< Plans leave out a cluster that is down or drained.
    std::optional<Rates> rates;
    std::optional<Processor> processor;
    Queue queue;
    std::vector<Reservation> reservations;
    std::optional<Failures> failures; ///< Unless they are known, plans count none.

    /// Whether its jobs are known to wait.
    bool hasWaits() const { return !queue.rows.empty(); }

    std::size_t totalCores() const { return static_cast<std::size_t>(nodes) * cores; }
    bool operator==(const Cluster&) const = default;
};

/// Joins two clusters in both directions, or the nodes of one.
struct Link {
    ClusterId first;
    ClusterId second;
    Channel channel;

    bool operator==(const Link&) const = default;
};

struct NodeRef {
    ClusterId cluster;
    int index = 0;

    auto operator<=>(const NodeRef&) const = default;
};

/// Cores held on one or more nodes of a cluster.
struct Place {
    ClusterId cluster;
    std::vector<int> nodes;
    int cores = 1; ///< On each node.

    NodeRef firstNode() const { return {cluster, nodes.front()}; }
    int totalCores() const { return cores * static_cast<int>(nodes.size()); }
    /// Whether data need not move between the two: both are the same single node.
    bool sharesNodeWith(const Place& other) const {
        return cluster == other.cluster && nodes.size() == 1 && nodes == other.nodes;
    }
    bool operator==(const Place&) const = default;
};

struct Pool {
    std::string name;
    IdVector<ClusterId, Cluster> clusters;
    Channel network; ///< Between any two nodes, wherever a link does not say otherwise.
    std::vector<Link> links;
    std::vector<Partition> partitions;

    std::size_t totalNodes() const;
    std::size_t totalCores() const;
    /// The least certain of its clusters' counts.
    CoreCount coreCount() const;
    /// Whether any cluster says how its nodes fail.
    bool hasFailures() const;
    /// The longest that one job may run on the cluster, in any of its partitions.
    std::optional<double> timeLimit(ClusterId cluster) const;
    std::vector<std::string> clusterNames() const;
    std::optional<ClusterId> find(std::string_view clusterName) const;

    Machine machineOf(ClusterId cluster) const;
    /// Between two different nodes of these clusters.
    Channel channel(ClusterId from, ClusterId to) const;
    double transferSeconds(const Place& from, const Place& to, double bytes) const;
    /// "fast node 2", "fast nodes 0, 1"
    std::string describe(const Place& place) const;

    bool operator==(const Pool&) const = default;
};

/// So many nodes of each cluster of a pool.
using NodeCounts = IdVector<ClusterId, int>;

/// A cluster that is given no nodes stays, as unavailable, since it may hold inputs.
Pool poolWith(const Pool& pool, const NodeCounts& nodes);

/// Without the other clusters and their links. Ids change.
Pool poolOf(const Pool& pool, const IdVector<ClusterId, bool>& kept);

/// One node at speed 1, with the hardware threads and the memory that this process may use.
Pool thisComputer();

} // namespace forerun
