// The routes of a SimGrid platform, and the channel that each chain of them amounts to.
#pragma once

#include "core/pool/pool.h"

#include <map>

namespace forerun {

/// One after the other: latencies add up, and the narrower sets the bandwidth.
Channel inSeries(const Channel& first, const Channel& second);

class RouteMap {
public:
    /// A route holds backwards too, unless that way has one of its own.
    void add(const std::string& from, const std::string& to, const Channel& channel);
    /// To all that can be reached, over the fewest routes.
    std::map<std::string, Channel> channelsFrom(const std::string& start) const;

private:
    std::map<std::string, std::map<std::string, Channel>> routes_;
};

} // namespace forerun
