// A plan that spends the time that it is given on cheaper cores.
#pragma once

#include "core/base/cancellation.h"
#include "core/scheduling/plan.h"

namespace forerun {

/// Each task gets its own deadline, as in Yu, Buyya and Tham (e-Science 2005), and goes to the
/// cheapest place that keeps it, or else to the one where it ends first.
class Thrift {
public:
    /// What must be left for the tasks after one: their longest chain, or their part of `fastest`,
    /// in which they also wait for each other's cores. Neither suits all workflows.
    enum class Rest : std::uint8_t { Chain, AsPlanned };

    /// `problem` must outlive it, and every cluster must have a price.
    Thrift(const Problem& problem, const Plan& fastest);

    /// It may well end later than that. With no end, each task is where it costs least.
    Plan planFor(double end, Rest rest, const Progress& progress) const;

private:
    const Problem& problem_;
    double fastestEnd_;
    IdVector<TaskId, double> ranks_;
    IdVector<TaskId, double> chains_;
    IdVector<TaskId, double> plannedRests_;
};

} // namespace forerun
