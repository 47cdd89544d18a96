#include "core/planning/simulator.h"

namespace forerun {

Simulator::Simulator(const Itinerary& itinerary, const Sampling& sampling)
    : itinerary_(itinerary), dispatcher_(itinerary), draws_(itinerary, sampling),
      actors_(itinerary.legs.size()) {
    if (itinerary.sharedNetwork) {
        traffic_.emplace(*itinerary.sharedNetwork);
    }
    for (const TaskId task : itinerary.order) {
        const Itinerary::Leg& leg = itinerary.legs[task];
        actors_[task].isPlain = !leg.isDynamic && leg.drag.factor <= 1;
        actors_[task].notBefore = leg.elapsed ? 0 : leg.notBefore;
        if (leg.elapsed) {
            underWay_.push_back(task);
        }
        if (!queues_ && itinerary.isQueued(leg)) {
            queues_.emplace(itinerary, sampling);
        }
    }
    findChildren();
}

void Simulator::findChildren() {
    const auto forEachEdge = [&](const auto& visit) {
        for (const TaskId task : itinerary_.order) {
            const Itinerary::Leg& leg = itinerary_.legs[task];
            const std::vector<std::uint32_t> slots = draws_.slotsOf(task, leg);
            for (std::size_t index = 0; index < slots.size(); ++index) {
                if (const Constraint& edge = leg.constraints[index];
                    edge.cause == Constraint::Cause::Edge) {
                    visit(actors_[edge.before],
                          Child{task, slots[index], edge.delay, edge.delayApart});
                }
            }
        }
    };
    forEachEdge([&](Actor& parent, const Child& child) {
        ++parent.lastChild;
        ++actors_[child.task].parents;
    });
    std::uint32_t total = 0;
    for (Actor& actor : actors_) {
        actor.firstChild = total;
        total += std::exchange(actor.lastChild, total);
    }
    children_.resize(total);
    forEachEdge([&](Actor& parent, const Child& child) { children_[parent.lastChild++] = child; });
}

void Simulator::expect(const Happening& happening) {
    agenda_.push_back(happening);
    std::ranges::push_heap(agenda_, std::greater(), &Happening::time);
}

Simulator::Happening Simulator::takeEarliest() {
    std::ranges::pop_heap(agenda_, std::greater(), &Happening::time);
    const Happening earliest = agenda_.back();
    agenda_.pop_back();
    return earliest;
}

void Simulator::makeReady(TaskId task, double now) {
    if (actors_[task].start > now) {
        expect({actors_[task].start, task});
    } else {
        submit(task, now);
    }
}

void Simulator::submit(TaskId task, double now) {
    actors_[task].ready = now;
    const double admitted =
        queues_ && !itinerary_.legs[task].elapsed ? queues_->admit(task, now) : now;
    if (admitted > now) {
        expect({admitted, task, Happening::Kind::LeavesQueue});
    } else {
        dispatcher_.ready(task);
    }
}

// Its data went to its planned node, so anywhere else it must be fetched again.
double Simulator::secondsToMove(TaskId task) const {
    const Itinerary::Leg& leg = itinerary_.legs[task];
    if (nodeOf(task) == leg.place.firstNode()) {
        return 0;
    }
    double longest = 0;
    for (const Constraint& edge : leg.constraints) {
        const bool isAway =
            edge.cause == Constraint::Cause::Edge && nodeOf(edge.before) != nodeOf(task);
        longest = std::max(longest, isAway ? edge.delayApart : 0);
    }
    return longest;
}

void Simulator::begin(TaskId task, double now) {
    Actor& actor = actors_[task];
    double seconds = draws_.secondsOf(task)[rehearsal_];
    actor.start = queues_ ? queues_->startOf(task, now) : now;
    actor.cause = lastMover_;
    if (!actor.isPlain) {
        seconds = itinerary_.legs[task].drag.stretch(now, seconds) + secondsToMove(task);
    }
    actor.end = actor.start + seconds;
    expect({actor.end, task, Happening::Kind::Ends});
}

double Simulator::send(TaskId task, const Child& child, double now) {
    const double factor = draws_.factorAt(child.slot)[rehearsal_];
    if (actors_[task].isPlain && !traffic_) {
        return now + (child.delay * factor);
    }
    const NodeRef from = nodeOf(task);
    const NodeRef to = nodeOf(child.task);
    const bool hasMoved = from != itinerary_.legs[task].place.firstNode();
    const double seconds = factor * (!hasMoved ? child.delay : from == to ? 0 : child.delayApart);
    return traffic_ ? traffic_->arrival(now, from, to, seconds) : now + seconds;
}

void Simulator::end(TaskId task, double now) {
    dispatcher_.stop(task);
    dispatcher_.pass(task);
    for (std::uint32_t i = actors_[task].firstChild; i < actors_[task].lastChild; ++i) {
        Child& edge = children_[i];
        Actor& child = actors_[edge.task];
        edge.arrival = send(task, edge, now);
        child.cause = edge.arrival > child.start ? task : child.cause;
        child.start = std::max(child.start, edge.arrival);
        if (--child.parentsLeft == 0) {
            makeReady(edge.task, now);
        }
    }
}

double Simulator::playDrawn(std::size_t rehearsal) {
    rehearsal_ = rehearsal;
    lastMover_ = noTask;
    dispatcher_.reset();
    if (traffic_) {
        traffic_->reset();
    }
    for (const TaskId task : actors_.ids()) {
        Actor& actor = actors_[task];
        actor.start = actor.notBefore;
        actor.cause = noTask;
        actor.parentsLeft = actor.parents;
        if (actor.parents == 0) {
            makeReady(task, 0);
        }
    }
    for (const TaskId task : underWay_) {
        dispatcher_.start(task);
        begin(task, 0);
    }
    for (double now = 0;;) {
        while (const auto task = dispatcher_.startNext()) {
            begin(*task, now);
        }
        if (agenda_.empty()) {
            return now;
        }
        const Happening next = takeEarliest();
        now = next.time;
        lastMover_ = next.kind == Happening::Kind::Ends ? next.task : actors_[next.task].cause;
        if (next.kind == Happening::Kind::Ends) {
            end(next.task, now);
        } else if (next.kind == Happening::Kind::DataArrives) {
            submit(next.task, now);
        } else {
            dispatcher_.ready(next.task);
        }
    }
}

double Simulator::play() {
    if (plays_ % rehearsalsInBatch == 0) {
        draws_.draw(plays_ / rehearsalsInBatch);
    }
    if (queues_) {
        queues_->draw(plays_);
    }
    return playDrawn(plays_++ % rehearsalsInBatch);
}

void Simulator::playBatch(std::size_t batch, std::span<double> finishes, Tally* critical) {
    plays_ = batch * rehearsalsInBatch;
    for (double& finish : finishes) {
        finish = play();
        for (TaskId task = lastMover_; critical != nullptr && task != noTask;
             task = actors_[task].cause) {
            ++(*critical)[task];
        }
    }
}

} // namespace forerun
