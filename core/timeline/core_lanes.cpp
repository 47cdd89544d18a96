#include "core/timeline/core_lanes.h"

#include <algorithm>
#include <map>
#include <numeric>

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

} // namespace

std::vector<CoreBlock> assignCores(const Timeline& timeline) {
    std::vector<std::size_t> order(timeline.attempts.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t attempt) {
        const Interval& time = timeline.attempts[attempt].time;
        return std::pair(time.start, time.end);
    });

    std::map<NodeRef, std::vector<double>> freeAtByNode;
    std::vector<CoreBlock> blocks;
    for (const std::size_t index : order) {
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
