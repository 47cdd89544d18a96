#include "core/planning/dispatcher.h"

namespace forerun {

Dispatcher::Dispatcher(const Itinerary& itinerary)
    : itinerary_(itinerary), ranks_(itinerary.legs.size()) {
    std::map<NodeRef, std::uint32_t> numbers;
    entrants_.reserve(itinerary.order.size());
    for (const TaskId task : itinerary.order) {
        const Itinerary::Leg& leg = itinerary.legs[task];
        ranks_[task] = entrants_.size();
        Entrant& entrant =
            entrants_.emplace_back(Entrant{.need = leg.need(), .isDynamic = leg.isDynamic});
        entrant.nodes.first = nodesOf_.size();
        for (const int index : leg.place.nodes) {
            const auto [number, isNew] =
                numbers.try_emplace({leg.place.cluster, index}, nodes_.size());
            if (isNew) {
                nodes_.push_back({number->first});
            }
            nodes_[number->second].planned.push_back(ranks_[task]);
            nodesOf_.push_back(number->second);
        }
        entrant.nodes.last = nodesOf_.size();
        if (leg.isDynamic) {
            roamers_.try_emplace(leg.place.cluster);
        }
    }
    for (const auto& [node, number] : numbers) {
        if (const auto roamers = roamers_.find(node.cluster); roamers != roamers_.end()) {
            roamers->second.nodes.push_back(number);
        }
    }
    plannedNodesOf_ = nodesOf_;
    findHeirs();
    reset();
}

void Dispatcher::findHeirs() {
    const auto forEachHandover = [&](const auto& visit) {
        for (const TaskId task : itinerary_.order) {
            for (const Constraint& constraint : itinerary_.legs[task].constraints) {
                if (constraint.cause != Constraint::Cause::Edge &&
                    !itinerary_.isQueued(itinerary_.legs[task])) {
                    visit(entrants_[ranks_[constraint.before]].heirs, ranks_[task]);
                }
            }
        }
    };
    forEachHandover([&](Slice& heirs, Rank heir) {
        ++heirs.last;
        ++entrants_[heir].turns;
    });
    std::uint32_t total = 0;
    for (Entrant& entrant : entrants_) {
        total += std::exchange(entrant.heirs, {total, total}).last;
    }
    heirsOf_.resize(total);
    forEachHandover([&](Slice& heirs, Rank heir) { heirsOf_[heirs.last++] = heir; });
}

void Dispatcher::reset() {
    for (Entrant& entrant : entrants_) {
        entrant.turnsLeft = entrant.turns;
        entrant.isReady = false;
        entrant.hasBegun = false;
    }
    for (Node& node : nodes_) {
        node.free = itinerary_.rooms[node.id.cluster].capacity();
        node.begun = 0;
        node.inTurn.clear();
        node.isStirred = false;
    }
    stirred_.clear();
    for (auto& [cluster, roamers] : roamers_) {
        roamers.ready.clear();
    }
    nodesOf_ = plannedNodesOf_;
}

std::span<const std::uint32_t> Dispatcher::nodesOf(Rank rank) const {
    const auto [first, last] = entrants_[rank].nodes;
    return std::span(nodesOf_).subspan(first, last - first);
}

void Dispatcher::stirNodesOf(Rank rank) {
    for (const std::uint32_t node : nodesOf(rank)) {
        if (!std::exchange(nodes_[node].isStirred, true)) {
            stirred_.push_back(node);
        }
    }
}

void Dispatcher::offer(Rank rank) {
    const Entrant& entrant = entrants_[rank];
    if (entrant.isReady && (entrant.turnsLeft == 0 || entrant.hasBegun)) {
        for (const std::uint32_t node : nodesOf(rank)) {
            nodes_[node].inTurn.push_back(rank);
            std::ranges::push_heap(nodes_[node].inTurn, std::greater());
        }
    }
    stirNodesOf(rank);
}

void Dispatcher::ready(TaskId task) {
    entrants_[ranks_[task]].isReady = true;
    if (entrants_[ranks_[task]].isDynamic) {
        std::vector<Rank>& waiting = roamers_.at(nodeOf(task).cluster).ready;
        waiting.push_back(ranks_[task]);
        std::ranges::push_heap(waiting, std::greater());
    }
    offer(ranks_[task]);
}

void Dispatcher::start(TaskId task) {
    Entrant& entrant = entrants_[ranks_[task]];
    entrant.isReady = false;
    entrant.hasBegun = true;
    for (const std::uint32_t node : nodesOf(ranks_[task])) {
        nodes_[node].free = nodes_[node].free - entrant.need;
    }
    stirNodesOf(ranks_[task]);
}

void Dispatcher::stop(TaskId task) {
    const Entrant& entrant = entrants_[ranks_[task]];
    for (const std::uint32_t node : nodesOf(ranks_[task])) {
        nodes_[node].free = nodes_[node].free + entrant.need;
    }
    stirNodesOf(ranks_[task]);
}

void Dispatcher::pass(TaskId task) {
    Entrant& entrant = entrants_[ranks_[task]];
    entrant.hasBegun = true;
    stirNodesOf(ranks_[task]);
    for (std::uint32_t i = entrant.heirs.first; i < entrant.heirs.last; ++i) {
        if (--entrants_[heirsOf_[i]].turnsLeft == 0) {
            offer(heirsOf_[i]);
        }
    }
}

std::optional<Dispatcher::Rank> Dispatcher::firstNotBegun(Node& node) {
    while (node.begun < node.planned.size() && entrants_[node.planned[node.begun]].hasBegun) {
        ++node.begun;
    }
    return node.begun < node.planned.size() ? std::optional(node.planned[node.begun])
                                            : std::nullopt;
}

bool Dispatcher::fits(Rank rank) const {
    return std::ranges::all_of(nodesOf(rank), [&](std::uint32_t node) {
        return entrants_[rank].need.isWithin(nodes_[node].free);
    });
}

std::optional<Dispatcher::Rank> Dispatcher::startableOn(Node& node) {
    if (node.free.cores <= 0) {
        return std::nullopt;
    }
    while (!node.inTurn.empty() && !entrants_[node.inTurn.front()].isReady) {
        std::ranges::pop_heap(node.inTurn, std::greater());
        node.inTurn.pop_back();
    }
    std::optional<Rank> best;
    if (!node.inTurn.empty() && fits(node.inTurn.front())) {
        best = node.inTurn.front();
    }
    const auto first = firstNotBegun(node);
    const auto isFirstOn = [&](std::uint32_t any) { return firstNotBegun(nodes_[any]) == first; };
    const bool firstMayStart = first && (!best || *first < *best) && entrants_[*first].isReady &&
                               fits(*first) && std::ranges::all_of(nodesOf(*first), isFirstOn);
    return firstMayStart ? first : best;
}

std::optional<Dispatcher::Rank> Dispatcher::moveRoamer(Roamers& roamers) {
    while (!roamers.ready.empty() && !entrants_[roamers.ready.front()].isReady) {
        std::ranges::pop_heap(roamers.ready, std::greater());
        roamers.ready.pop_back();
    }
    if (roamers.ready.empty()) {
        return std::nullopt;
    }
    const Rank rank = roamers.ready.front();
    for (const std::uint32_t number : roamers.nodes) {
        Node& node = nodes_[number];
        if (entrants_[rank].need.isWithin(node.free) &&
            firstNotBegun(node).value_or(rank) >= rank) {
            stirNodesOf(rank); // What was behind it there may now be first.
            nodesOf_[entrants_[rank].nodes.first] = number;
            return rank;
        }
    }
    return std::nullopt;
}

std::optional<TaskId> Dispatcher::startNext() {
    while (!stirred_.empty()) {
        Node& node = nodes_[stirred_.back()];
        if (const auto rank = startableOn(node)) {
            start(itinerary_.order[*rank]);
            return itinerary_.order[*rank];
        }
        node.isStirred = false;
        stirred_.pop_back();
    }
    for (auto& [cluster, roamers] : roamers_) {
        if (const auto rank = moveRoamer(roamers)) {
            start(itinerary_.order[*rank]);
            return itinerary_.order[*rank];
        }
    }
    return std::nullopt;
}

} // namespace forerun
