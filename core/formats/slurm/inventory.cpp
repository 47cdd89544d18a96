#include "core/formats/slurm/inventory.h"

#include "core/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

namespace forerun::slurm {
namespace {

Cluster clusterOf(const Node& node, const std::string& host, const Pool& pool) {
    constexpr double mebibyte = 1024 * 1024;
    const std::vector<std::string> partitions(node.partitions.begin(), node.partitions.end());
    const std::string stem =
        (partitions.empty() ? host : join(partitions, "+")) + (node.available ? "" : "-down");
    Cluster cluster{.name = stem, .nodes = 0, .cores = std::max(1, node.cpus)};
    for (int number = 2; pool.find(cluster.name); ++number) {
        cluster.name = fmt::format("{}-{}", stem, number);
    }
    if (node.mebibytes > 0) {
        cluster.memory = node.mebibytes * mebibyte;
    }
    if (node.cpus == 0) {
        cluster.coreCount = CoreCount::Unknown;
    } else if (node.atLeast) {
        cluster.coreCount = CoreCount::AtLeast;
    }
    cluster.slurm = SlurmTarget{.partition = join(partitions, ",")};
    cluster.threads = node.threads;
    cluster.gpus = node.gpus;
    cluster.available = node.available;
    return cluster;
}

void warnOfGaps(const Pool& pool, const std::vector<std::string>& unavailable,
                const Location& location, Warnings& warnings) {
    if (!unavailable.empty()) {
        warnings.push_back(
            warning(location,
                    fmt::format("plans leave out {} that cannot take jobs: {}",
                                counted(unavailable.size(), "node"), listOf(unavailable)),
                    "to plan on them, mark their cluster as available"));
    }
    if (pool.coreCount() == CoreCount::Unknown) {
        warnings.push_back(
            warning(location, "the file does not say how many cores nodes have",
                    "save `scontrol show nodes` instead, or give the cores by hand"));
    } else if (pool.coreCount() == CoreCount::AtLeast) {
        warnings.push_back(
            warning(location, "some nodes are unlike, and have at least the cores and memory shown",
                    "save `sinfo --exact` or `scontrol show nodes` for their real sizes"));
    }
}

} // namespace

bool Node::operator<(const Node& other) const {
    const auto key = [](const Node& node) {
        return std::tie(node.cpus, node.threads, node.mebibytes, node.gpus, node.atLeast,
                        node.available, node.partitions);
    };
    return key(*this) < key(other);
}

Node nodeOf(const Settings& settings) {
    const auto factor = [&](const std::string& key) {
        return std::max(1, settings.count(key, mostCores).value_or(1));
    };
    const double sockets = settings.has("socketsperboard")
                               ? 1.0 * factor("boards") * factor("socketsperboard")
                               : factor(settings.has("sockets") ? "sockets" : "boards");
    const double physical = sockets * factor("corespersocket");
    Node node{.threads = factor("threadspercore")};
    if (physical * node.threads > mostCores) {
        throw InputError(settings.location,
                         fmt::format("a node has more than {}", counted(mostCores, "CPU")),
                         "check its sockets, cores and threads");
    }
    if (settings.has("sockets") || settings.has("socketsperboard") ||
        settings.has("corespersocket")) {
        node.cpus = static_cast<int>(physical) * node.threads;
    }
    for (const char* key : {"procs", "cpus", "cputot"}) {
        node.cpus = settings.count(key, mostCores).value_or(node.cpus);
    }
    // A site may count each core as one CPU, however many threads it has.
    if (node.cpus == static_cast<int>(physical)) {
        node.threads = 1;
    }
    // Slurm's default of 1 MiB stands for a memory that was never configured.
    const int mebibytes = settings.count("realmemory", 999'999'999).value_or(0);
    node.mebibytes = mebibytes > 1 ? mebibytes : 0;
    node.gpus = gpusOf(settings.text("gres"));
    node.available = takesJobs(settings.text("state"));
    return node;
}

Node* Inventory::find(const std::string& name) {
    const auto found = indices_.find(name);
    return found == indices_.end() ? nullptr : &nodes_[found->second].second;
}

void Inventory::add(const std::string& name, Node node) {
    if (indices_.emplace(name, nodes_.size()).second) {
        nodes_.emplace_back(name, std::move(node));
    }
}

Partition& Inventory::partition(const std::string& name, const Location& location) {
    const auto found = std::ranges::find(partitions_, name, &Partition::name);
    if (found != partitions_.end()) {
        return *found;
    }
    if (name.empty() || partitions_.size() == mostClusters) {
        throw InputError(location,
                         name.empty() ? "a partition has no name" : "there are too many partitions",
                         "check this line");
    }
    return partitions_.emplace_back(Partition{.name = name});
}

Node Inventory::withoutClosedPartitions(Node node) const {
    const auto isClosed = [&](const std::string& name) { return closed_.contains(name); };
    if (!node.partitions.empty() && std::ranges::all_of(node.partitions, isClosed)) {
        node.available = false;
    } else {
        std::erase_if(node.partitions, isClosed);
    }
    return node;
}

Contents Inventory::contents(std::string format, std::string poolName, const Location& location,
                             Warnings& warnings) const {
    if (nodes_.empty()) {
        throw InputError(location, "the file lists no nodes",
                         "save the output of `scontrol show nodes`, and open that");
    }
    Pool pool{.name = std::move(poolName), .partitions = partitions_};
    std::map<Node, ClusterId> clusters;
    std::vector<std::string> unavailable;
    for (const auto& [host, listed] : nodes_) {
        const Node node = withoutClosedPartitions(listed);
        if (!clusters.contains(node)) {
            if (clusters.size() == mostClusters) {
                throw InputError(location,
                                 fmt::format("there are more than {} kinds of node", mostClusters),
                                 "list only the partitions that you use");
            }
            clusters[node] = pool.clusters.add(clusterOf(node, host, pool));
        }
        ++pool.clusters[clusters[node]].nodes;
        if (!node.available) {
            unavailable.push_back(host);
        }
    }
    warnOfGaps(pool, unavailable, location, warnings);
    return {.format = std::move(format), .pool = std::make_shared<const Pool>(std::move(pool))};
}

} // namespace forerun::slurm
