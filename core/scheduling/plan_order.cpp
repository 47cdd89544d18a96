#include "core/scheduling/plan_order.h"

#include <queue>

namespace forerun {
namespace {

void addEdges(const Problem& problem, const Plan& plan, const Attempt& attempt, PlanOrder& order) {
    for (const EdgeId edge : problem.dag().incoming(attempt.task)) {
        const TaskId parent = problem.dag().arcs()[edge].from;
        if (const auto& from = plan.placements[parent]) {
            const Channel& channel = problem.channel(from->place.cluster, attempt.place.cluster);
            const Dependency* declared = problem.graph().sources[edge].declared;
            const auto spread =
                declared != nullptr && declared->spread ? declared->spread : channel.spread;
            order.constraints[attempt.task].push_back(
                {parent, Constraint::Cause::Edge,
                 problem.transferSeconds(edge, from->place, attempt.place), spread.value_or(0),
                 channel.seconds(problem.bytesOn(edge))});
        }
    }
}

void addCores(const Timeline& timeline, const std::vector<CoreBlock>& blocks, PlanOrder& order) {
    std::map<NodeRef, std::vector<std::optional<TaskId>>> lastUsers;
    for (const CoreBlock& block : blocks) {
        const TaskId task = timeline.attempts[block.attempt].task;
        auto& users = lastUsers[block.node];
        users.resize(std::max<std::size_t>(users.size(), block.firstCore + block.cores));
        std::optional<TaskId> noted;
        for (int core = block.firstCore; core < block.firstCore + block.cores; ++core) {
            const auto user = std::exchange(users[core], task);
            if (user && user != noted) {
                order.constraints[task].push_back({*user, Constraint::Cause::Cores});
                noted = user;
            }
        }
    }
}

/// A node's memory, or its GPUs, as pieces that tasks hand on. A task takes those that have been
/// free longest, so it depends on a recent task only if it could not have started without it.
class Pieces {
public:
    Pieces(double capacity, Constraint::Cause cause) : neverUsed_(capacity), cause_(cause) {}

    void take(const Attempt& attempt, double amount, std::vector<Constraint>& constraints) {
        const double fresh = std::min(neverUsed_, amount);
        neverUsed_ -= fresh;
        double wanted = amount - fresh;
        while (wanted > 0 && !pieces_.empty() && pieces_.top().freeFrom <= attempt.time.start) {
            Piece piece = pieces_.top();
            pieces_.pop();
            constraints.push_back({piece.lastUser, cause_});
            const double taken = std::min(wanted, piece.amount);
            wanted -= taken;
            piece.amount -= taken;
            if (piece.amount > 0) {
                pieces_.push(piece);
            }
        }
        pieces_.push({attempt.time.end, attempt.task, amount});
    }

private:
    struct Piece {
        double freeFrom;
        TaskId lastUser;
        double amount;

        auto operator<=>(const Piece&) const = default;
    };

    double neverUsed_;
    Constraint::Cause cause_;
    std::priority_queue<Piece, std::vector<Piece>, std::greater<>> pieces_;
};

void addMemoryAndGpus(const Problem& problem, const Timeline& timeline, PlanOrder& order) {
    std::map<std::pair<NodeRef, Constraint::Cause>, Pieces> stocks;
    for (const Attempt& attempt : timeline.attempts) {
        const auto take = [&](Constraint::Cause cause, double capacity, double amount) {
            for (const int node : attempt.place.nodes) {
                stocks.try_emplace({{attempt.place.cluster, node}, cause}, capacity, cause)
                    .first->second.take(attempt, amount, order.constraints[attempt.task]);
            }
        };
        const Cluster& cluster = problem.pool().clusters[attempt.place.cluster];
        const Cost* cost = problem.costs().of(attempt.task, attempt.place);
        if (cost != nullptr && cluster.memory && cost->memory > 0) {
            take(Constraint::Cause::Memory, *cluster.memory, cost->memory);
        }
        if (cost != nullptr && cost->gpus > 0) {
            take(Constraint::Cause::Gpus, cluster.gpus, cost->gpus);
        }
    }
}

} // namespace

PlanOrder orderOf(const Problem& problem, const Plan& plan, const Timeline& timeline,
                  const std::vector<CoreBlock>& blocks) {
    PlanOrder order{{}, IdVector<TaskId, std::vector<Constraint>>(problem.dag().taskCount())};
    for (const Attempt& attempt : timeline.attempts) {
        order.tasks.push_back(attempt.task);
        addEdges(problem, plan, attempt, order);
    }
    if (!timeline.queued.empty()) {
        order.queueWaits = IdVector<TaskId, double>(problem.dag().taskCount());
    }
    for (const Wait& wait : timeline.queued) {
        order.queueWaits[wait.task] =
            problem.costs().of(wait.task, plan.placements[wait.task].value().place)->wait;
    }
    // A core is often handed on although others are idle, so the other two are the better reason.
    addMemoryAndGpus(problem, timeline, order);
    addCores(timeline, blocks, order);
    return order;
}

PlanOrder orderOf(const Problem& problem, const Plan& plan) {
    const Timeline timeline = timelineOf(problem, plan);
    return orderOf(problem, plan, timeline, assignCores(timeline));
}

} // namespace forerun
