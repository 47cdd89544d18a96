// The cores and memory of one node that are taken over time, and the gaps that are left.
#pragma once

#include "core/timeline/timeline.h"

namespace forerun {

struct Resources {
    int cores = 0;
    double memory = 0;
};

/// A task that takes no time still needs room at its instant, so nothing may run across it that
/// would leave it none.
class NodeUsage {
public:
    explicit NodeUsage(Resources capacity);

    /// The first start from `earliest` on with room for `need`, which must fit the empty node.
    double earliestStart(double earliest, double duration, Resources need) const;
    void reserve(Interval time, Resources need);

private:
    /// A time at which usage changes.
    struct Point {
        double time = 0;
        Resources after;   ///< From here to the next point.
        Resources across;  ///< By tasks that start before this point and end after it.
        Resources instant; ///< By the largest task that takes no time here.
    };

    std::size_t pointAt(double time) const;
    std::size_t splitAt(double time);
    bool fits(Resources used, Resources need) const;
    double earliestInstant(double earliest, Resources need) const;
    std::optional<double> earliestWithin(Interval window, double duration, Resources need) const;
    void closeWindow(Interval full);

    Resources capacity_;
    std::vector<Point> points_;
    /// The stretches with a free core. Searching these skips the packed past of a busy node.
    std::vector<Interval> windows_;
};

} // namespace forerun
