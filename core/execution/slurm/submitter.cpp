#include "core/execution/slurm/submitter.h"

#include <algorithm>
#include <set>

namespace forerun::slurm {

// Twice what the cluster can run keeps it busy between polls, and leaves the queue to others.
Submitter::Submitter(const RunContext& run, ClusterId cluster, JobTracker& tracker,
                     Troubles& troubles)
    : run_(run), tracker_(tracker), troubles_(troubles),
      mostQueued_(
          std::clamp<std::size_t>(2 * run.plan.pool.clusters[cluster].totalCores(), 200, 4000)) {}

std::vector<Order> Submitter::takeAll() {
    std::vector<Order> all(ready_.begin(), ready_.end());
    ready_.clear();
    return all;
}

std::vector<AttemptId> Submitter::take(const std::set<AttemptId>& attempts) {
    std::vector<AttemptId> taken;
    for (auto order = ready_.begin(); order != ready_.end() && !attempts.empty();) {
        if (attempts.contains(order->attempt)) {
            taken.push_back(order->attempt);
            order = ready_.erase(order);
        } else {
            ++order;
        }
    }
    return taken;
}

bool Submitter::areAlike(const Order& first, const Order& second) const {
    const auto shape = [&](const Order& order) {
        const Itinerary::Leg& leg = run_.plan.itinerary.legs[order.attempt.task];
        return std::tuple(run_.plan.tasks[order.attempt.task].kind, leg.place.nodes.size(),
                          leg.place.cores, leg.gpus, order.request, order.hold,
                          std::string_view(order.shunnedNode));
    };
    return shape(first) == shape(second);
}

// Only from those that would fit into the queue, so that none passes another that was planned
// earlier and still has to wait.
std::vector<Order> Submitter::nextBatch() const {
    std::vector<Order> batch;
    std::size_t room = mostQueued_ - tracker_.size();
    for (const Order& order : ready_) {
        if (room-- == 0 || batch.size() == std::min(mostOfArray_, burst_)) {
            break;
        }
        if (areAlike(order, ready_.front())) {
            batch.push_back(order);
        }
    }
    return batch;
}

// A full queue is left to drain a little, or each job that ends would be replaced on its own.
std::optional<double> Submitter::dueTime() const {
    const bool hasRoom = tracker_.size() + std::min(ready_.size(), mostQueued_ / 4) <= mostQueued_;
    return !ready_.empty() && hasRoom ? std::optional(notBefore_) : std::nullopt;
}

bool Submitter::submitSome() {
    constexpr int batchesBetweenPolls = 10;
    bool submitted = false;
    for (int round = 0; round < batchesBetweenPolls; ++round) {
        if (const auto due = dueTime(); !due || *due > run_.now()) {
            break;
        }
        const std::vector<Order> batch = nextBatch();
        const SbatchAnswer answer = tracker_.submit(batch);
        const std::size_t half = std::max<std::size_t>(1, batch.size() / 2);
        if (answer.kind == SbatchAnswer::Kind::ArrayTooLarge) {
            mostOfArray_ = half;
        } else if (answer.kind == SbatchAnswer::Kind::QueueFull) {
            burst_ = half;
            notBefore_ = run_.now() + backOff_.next();
            troubles_.set(Troubles::Source::Submitting,
                          "Slurm takes no more jobs for now: " + cited(answer.words));
        } else {
            std::set<AttemptId> gone;
            for (const Order& order : batch) {
                gone.insert(order.attempt);
            }
            ready_.remove_if([&](const Order& order) { return gone.contains(order.attempt); });
            burst_ = std::min(2 * burst_, mostOfArray_);
            backOff_.reset();
            troubles_.set(Troubles::Source::Submitting, "");
            submitted = true;
            if (answer.kind == SbatchAnswer::Kind::Unknown) {
                break; // The controller may be down, and each further call would wait for it.
            }
        }
    }
    return submitted;
}

} // namespace forerun::slurm
