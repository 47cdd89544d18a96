#include "core/formats/simgrid/route_map.h"

#include <algorithm>
#include <cmath>
#include <queue>

namespace forerun {

Channel inSeries(const Channel& first, const Channel& second) {
    // Whole picoseconds, so that a sum does not depend on its order and prints short.
    constexpr double perSecond = 1e12;
    const double latency = first.latency.value_or(0) + second.latency.value_or(0);
    return {first.bandwidth && second.bandwidth ? std::min(first.bandwidth, second.bandwidth)
                                                : std::max(first.bandwidth, second.bandwidth),
            std::round(latency * perSecond) / perSecond};
}

void RouteMap::add(const std::string& from, const std::string& to, const Channel& channel) {
    routes_[from][to] = channel;
    routes_[to].emplace(from, channel);
}

std::map<std::string, Channel> RouteMap::channelsFrom(const std::string& start) const {
    std::map<std::string, Channel> reached{{start, {}}};
    std::queue<std::string> waiting;
    for (waiting.push(start); !waiting.empty(); waiting.pop()) {
        const auto onward = routes_.find(waiting.front());
        if (onward == routes_.end()) {
            continue;
        }
        const Channel soFar = reached[waiting.front()];
        for (const auto& [next, channel] : onward->second) {
            if (reached.emplace(next, inSeries(soFar, channel)).second) {
                waiting.push(next);
            }
        }
    }
    return reached;
}

} // namespace forerun
