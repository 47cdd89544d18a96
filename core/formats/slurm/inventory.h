// The nodes and partitions that a Slurm file names, and the pool that they make.
#pragma once

#include "core/formats/contents.h"
#include "core/formats/slurm/notation.h"

#include <set>
#include <unordered_map>

namespace forerun::slurm {

struct Node {
    int cpus = 0; ///< 0 where unknown.
    int threads = 1;
    int mebibytes = 0; ///< 0 where unknown.
    int gpus = 0;
    bool atLeast = false; ///< The sizes are those of the smallest of several unlike nodes.
    bool available = true;
    std::set<std::string> partitions;

    bool operator<(const Node& other) const;
};

/// The sizes and state in a record of slurm.conf or `scontrol`.
Node nodeOf(const Settings& settings);

class Inventory {
public:
    /// Null if there is none. Valid until the next `add`.
    Node* find(const std::string& name);
    void add(const std::string& name, Node node);
    /// Added if it is new.
    Partition& partition(const std::string& name, const Location& location);
    /// Its nodes take no jobs, unless they are in an open partition too.
    void close(const std::string& partitionName) { closed_.insert(partitionName); }

    /// Like nodes in the same partitions make one cluster, so a shared node counts once.
    Contents contents(std::string format, std::string poolName, const Location& location,
                      Warnings& warnings) const;

private:
    Node withoutClosedPartitions(Node node) const;

    std::vector<std::pair<std::string, Node>> nodes_;
    std::unordered_map<std::string, std::size_t> indices_;
    std::vector<Partition> partitions_;
    std::set<std::string> closed_;
};

} // namespace forerun::slurm
