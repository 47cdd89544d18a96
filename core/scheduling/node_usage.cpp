#include "core/scheduling/node_usage.h"

#include <limits>

namespace forerun {
namespace {

constexpr double forever = std::numeric_limits<double>::infinity();

Resources operator+(Resources a, Resources b) {
    return {a.cores + b.cores, a.memory + b.memory};
}

} // namespace

NodeUsage::NodeUsage(Resources capacity)
    : capacity_(capacity), points_{{-forever}}, windows_{{-forever, forever}} {}

std::size_t NodeUsage::pointAt(double time) const {
    return std::ranges::upper_bound(points_, time, {}, &Point::time) - points_.begin() - 1;
}

bool NodeUsage::fits(Resources used, Resources need) const {
    return used.cores + need.cores <= capacity_.cores &&
           used.memory + need.memory <= capacity_.memory;
}

double NodeUsage::earliestStart(double earliest, double duration, Resources need) const {
    if (earliest + duration == earliest) {
        return earliestInstant(earliest, need);
    }
    // The last window never ends and ends empty, so the search always succeeds.
    for (auto window = std::ranges::upper_bound(windows_, earliest, {}, &Interval::end);;
         ++window) {
        const double from = std::max(earliest, window->start);
        if (from + duration > window->end) {
            continue;
        }
        if (const auto start = earliestWithin({from, window->end}, duration, need)) {
            return *start;
        }
    }
}

double NodeUsage::earliestInstant(double earliest, Resources need) const {
    std::size_t index = pointAt(earliest);
    const Point& first = points_[index];
    if (fits(first.time == earliest ? first.across : first.after, need)) {
        return earliest;
    }
    while (!fits(points_[++index].across, need)) {
    }
    return points_[index].time;
}

std::optional<double> NodeUsage::earliestWithin(Interval window, double duration,
                                                Resources need) const {
    double start = window.start;
    for (std::size_t index = pointAt(start); start + duration <= window.end; ++index) {
        if (index + 1 == points_.size()) {
            return start;
        }
        const Point& next = points_[index + 1];
        const bool roomUntilNext = fits(points_[index].after, need);
        if (roomUntilNext && start + duration <= next.time) {
            return start;
        }
        if (!roomUntilNext || !fits(next.across + next.instant, need)) {
            start = next.time;
        }
    }
    return std::nullopt;
}

std::size_t NodeUsage::splitAt(double time) {
    const std::size_t index = pointAt(time);
    if (points_[index].time == time) {
        return index;
    }
    const Resources running = points_[index].after;
    points_.insert(points_.begin() + static_cast<std::ptrdiff_t>(index) + 1,
                   {time, running, running});
    return index + 1;
}

void NodeUsage::reserve(Interval time, Resources need) {
    const std::size_t first = splitAt(time.start);
    const std::size_t last = splitAt(time.end);
    if (first == last) {
        Resources& instant = points_[first].instant;
        instant = {std::max(instant.cores, need.cores), std::max(instant.memory, need.memory)};
    }
    for (std::size_t index = first; index < last; ++index) {
        Point& point = points_[index];
        const bool wasOpen = point.after.cores < capacity_.cores;
        point.after = point.after + need;
        if (index > first) {
            point.across = point.across + need;
        }
        if (wasOpen && point.after.cores >= capacity_.cores) {
            closeWindow({point.time, points_[index + 1].time});
        }
    }
}

void NodeUsage::closeWindow(Interval full) {
    auto window = std::ranges::upper_bound(windows_, full.start, {}, &Interval::end);
    const Interval before{window->start, full.start};
    window->start = full.end;
    if (window->start == window->end) {
        window = windows_.erase(window);
    }
    if (before.start < before.end) {
        windows_.insert(window, before);
    }
}

} // namespace forerun
