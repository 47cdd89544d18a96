// The bare shape of a workflow: who comes before whom.
#pragma once

#include "core/workflow/ids.h"

#include <optional>
#include <span>
#include <stdexcept>

namespace forerun {

struct Arc {
    TaskId from;
    TaskId to;

    auto operator<=>(const Arc&) const = default;
};

class CycleError : public std::runtime_error {
public:
    explicit CycleError(std::vector<TaskId> members)
        : std::runtime_error("the graph has a cycle"), tasks(std::move(members)) {}

    std::vector<TaskId> tasks; ///< Each comes before the next, and the last before the first.
};

class Dag {
public:
    Dag() = default;
    /// Throws `CycleError`.
    Dag(std::size_t taskCount, IdVector<EdgeId, Arc> arcs);

    IdRange<TaskId> tasks() const { return IdRange<TaskId>(order_.size()); }
    std::size_t taskCount() const { return order_.size(); }
    const IdVector<EdgeId, Arc>& arcs() const { return arcs_; }

    std::span<const EdgeId> incoming(TaskId task) const { return incoming_.of(task); }
    std::span<const EdgeId> outgoing(TaskId task) const { return outgoing_.of(task); }
    /// Every task after all of its parents.
    const std::vector<TaskId>& order() const { return order_; }
    /// The stage before it in one job: its one parent that has no other child.
    std::optional<TaskId> feederOf(TaskId task) const;

private:
    /// The edges grouped by one of their ends, in one block of memory.
    class Adjacency {
    public:
        Adjacency() = default;
        Adjacency(std::size_t taskCount, const IdVector<EdgeId, Arc>& arcs, TaskId Arc::* end);

        std::span<const EdgeId> of(TaskId task) const {
            return {edges_.data() + first_[task.index()], edges_.data() + first_[task.index() + 1]};
        }

    private:
        std::vector<std::uint32_t> first_;
        std::vector<EdgeId> edges_;
    };

    IdVector<EdgeId, Arc> arcs_;
    Adjacency incoming_;
    Adjacency outgoing_;
    std::vector<TaskId> order_;
};

/// An order of any directed graph in which only arcs that close a cycle point backwards.
std::vector<TaskId> depthFirstOrder(std::size_t taskCount, const IdVector<EdgeId, Arc>& arcs);

} // namespace forerun
