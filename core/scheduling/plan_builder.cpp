#include "core/scheduling/plan_builder.h"

#include "core/scheduling/holds.h"

namespace forerun {

PlanBuilder::PlanBuilder(const Problem& problem, Direction direction)
    : problem_(&problem), flow_{&problem.dag(), direction}, usage_(problem),
      widths_(problem.widths()) {
    if (flow_.isForward()) {
        usage_.occupy(problem);
        sketch_ = blankSketch(problem);
    } else {
        sketch_.tasks = IdVector<TaskId, Slot>(problem.dag().taskCount());
    }
}

Readiness PlanBuilder::readiness(TaskId task, ClusterId cluster) const {
    Readiness ready(flow_.isForward() ? problem_->inputsArrive(task, cluster) : 0);
    for (const EdgeId edge : flow_.into(task)) {
        if (const Slot& from = sketch_.tasks[flow_.source(edge)]; from.isPlaced) {
            const double transfer =
                problem_->channel(from.node.cluster, cluster).seconds(problem_->bytesOn(edge));
            const bool isHere = from.node.cluster == cluster && !from.spansNodes;
            ready.add(isHere ? from.node.index : noNode, from.time.end, from.time.end + transfer);
        }
    }
    return ready;
}

Offer PlanBuilder::earliestIn(TaskId task, ClusterId cluster, NodeWish wish, double limit) const {
    const Cost* cost = problem_->costOn(task, cluster, widths_[task]);
    if (cost == nullptr) {
        return {};
    }
    const Readiness ready = readiness(task, cluster);
    if (ready.soonest() + cost->seconds >= limit) {
        return {};
    }
    if (const StartState::Pin* pin = problem_->pinOf(task); pin != nullptr && pin->node) {
        wish.required = *pin->node;
    }
    return flow_.isForward() && problem_->isShared(cluster)
               ? earliestInShared(task, cluster, ready, wish, limit)
               : offerOf(cluster, *cost, ready, wish, limit);
}

Offer PlanBuilder::offerOf(ClusterId cluster, const Cost& cost, const Readiness& ready,
                           NodeWish wish, double limit) const {
    const auto [node, start] = usage_.earliest(cluster, cost, ready, wish);
    const double end = start + cost.seconds;
    return end < limit ? Offer{{cluster, node}, &cost, {start, end}, wish.first} : Offer();
}

// A narrower job may end first, by starting sooner. A tie goes to it, and to a hold.
Offer PlanBuilder::earliestInShared(TaskId task, ClusterId cluster, const Readiness& ready,
                                    NodeWish wish, double limit) const {
    const StartState& state = problem_->state();
    const Cost* widest = problem_->costOn(task, cluster, widths_[task]);
    Offer chosen{.time = {limit, limit}};
    const auto weigh = [&](const Offer& offer) { chosen = offer ? offer : chosen; };
    for (const Cost* cost = problem_->choicesOn(task, cluster).data(); cost <= widest; ++cost) {
        for (const Hold& hold : state.holds) {
            if (hold.cluster == cluster && admits(hold, *cost)) {
                weigh(offerOf(
                    cluster, *cost, ready.notBefore(hold.time.start),
                    {wish.required, wish.barred, hold.firstNode, hold.firstNode + hold.nodes},
                    std::min(chosen.time.end, hold.time.end)));
            }
        }
        weigh(offerOf(cluster, *cost,
                      state.ahead.contains(task) ? ready.notBefore(state.now + cost->wait)
                                                 : ready.delayedBy(cost->wait),
                      wish, chosen.time.end));
    }
    return chosen ? chosen : Offer();
}

Offer PlanBuilder::earliestElsewhere(TaskId task, NodeRef node) const {
    Offer chosen;
    for (const ClusterId cluster : problem_->pool().clusters.ids()) {
        const NodeWish wish{.barred = cluster == node.cluster ? node.index : noNode};
        if (const Offer offer = earliestIn(task, cluster, wish, chosen.time.end)) {
            chosen = offer;
        }
    }
    return chosen;
}

Placement PlanBuilder::placementOf(const Offer& offer) const {
    const auto& [node, cost, time, firstNode] = offer;
    return {{node.cluster, usage_.nodesOf(node.cluster, *cost, {node.index, time.start}, firstNode),
             cost->cores},
            time};
}

void PlanBuilder::place(TaskId task, const Offer& offer) {
    const auto& [node, cost, time, firstNode] = offer;
    if (cost->nodes == 1) {
        usage_.reserve(node, time, *cost);
    } else {
        sketch_.spans[task] = placementOf(offer).place.nodes;
        for (const int index : sketch_.spans[task]) {
            usage_.reserve({node.cluster, index}, time, *cost);
        }
    }
    sketch_.tasks[task] = {node, cost, time, true, cost->nodes > 1};
    sketch_.end = std::max(sketch_.end, time.end);
    if (endBeforeTrial_) {
        onTrial_.push_back(task);
    }
}

void PlanBuilder::beginTrial() {
    usage_.beginTrial();
    endBeforeTrial_ = sketch_.end;
}

void PlanBuilder::rollBack() {
    usage_.rollBack();
    for (const TaskId task : onTrial_) {
        sketch_.tasks[task] = {};
        sketch_.spans.erase(task);
    }
    onTrial_.clear();
    sketch_.end = std::exchange(endBeforeTrial_, std::nullopt).value();
}

} // namespace forerun
