#include "core/timeline/core_lanes.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

namespace forerun {
namespace {

// `freeAt` has an entry for each core used so far, and grows only when too few of them are free.
std::vector<int> chooseCores(std::vector<double>& freeAt, double start, int count) {
    std::vector<int> free;
    int neighbours = 0;
    for (int core = 0; std::cmp_less(core, freeAt.size()) || std::ssize(free) < count; ++core) {
        if (std::cmp_equal(core, freeAt.size())) {
            freeAt.push_back(start);
        }
        neighbours = freeAt[core] <= start ? neighbours + 1 : 0;
        if (neighbours > 0) {
            free.push_back(core);
        }
        if (neighbours == count) {
            return {free.end() - count, free.end()};
        }
    }
    free.resize(count);
    return free;
}

std::vector<std::size_t> byStart(const Timeline& timeline) {
    std::vector<std::size_t> order(timeline.attempts.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t attempt) {
        const Interval& time = timeline.attempts[attempt].time;
        return std::pair(time.start, time.end);
    });
    return order;
}

class Slots {
public:
    /// The lowest that is free. Calls must come in order of start.
    int take(Interval time) {
        while (!busyUntil_.empty() && busyUntil_.begin()->first <= time.start) {
            free_.insert(busyUntil_.extract(busyUntil_.begin()).mapped());
        }
        const int slot = free_.empty() ? static_cast<int>(busyUntil_.size())
                                       : free_.extract(free_.begin()).value();
        busyUntil_.emplace(time.end, slot);
        return slot;
    }

private:
    std::multimap<double, int> busyUntil_;
    std::set<int> free_;
};

} // namespace

std::vector<CoreBlock> assignSlots(const Timeline& timeline) {
    std::map<NodeRef, Slots> slotsByNode;
    std::vector<CoreBlock> blocks;
    for (const std::size_t index : byStart(timeline)) {
        const Attempt& attempt = timeline.attempts[index];
        for (const int nodeIndex : attempt.place.nodes) {
            const NodeRef node{attempt.place.cluster, nodeIndex};
            blocks.push_back({index, node, slotsByNode[node].take(attempt.time)});
        }
    }
    return blocks;
}

std::vector<CoreBlock> assignCores(const Timeline& timeline) {
    std::map<NodeRef, std::vector<double>> freeAtByNode;
    std::vector<CoreBlock> blocks;
    for (const std::size_t index : byStart(timeline)) {
        const Attempt& attempt = timeline.attempts[index];
        for (const int nodeIndex : attempt.place.nodes) {
            const NodeRef node{attempt.place.cluster, nodeIndex};
            std::vector<double>& freeAt = freeAtByNode[node];
            int previous = -2;
            for (const int core : chooseCores(freeAt, attempt.time.start, attempt.place.cores)) {
                freeAt[core] = attempt.time.end;
                if (core == previous + 1) {
                    ++blocks.back().cores;
                } else {
                    blocks.push_back({index, node, core});
                }
                previous = core;
            }
        }
    }
    return blocks;
}

} // namespace forerun
