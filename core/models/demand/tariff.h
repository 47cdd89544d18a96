// What a machine charges for work, in seconds. docs/symbolic.md gives the reasons for the figures.
#pragma once

#include "core/models/demand/calculator.h"
#include "core/prediction/model.h"

namespace forerun::demand {

/// What a machine that describes no processor is taken to have, at speed 1.
const Processor& usualProcessor();

/// For one rank that has a core to itself.
struct Prices {
    struct Level {
        double bytes = 0;      ///< That it holds. The last one holds everything.
        bool isShared = false; ///< By the ranks of a node.
        double ofAccess = 0;
    };

    explicit Prices(const Machine& machine);

    /// Of a load or a store, if each rank holds `memory`, which is NaN if it is unknown.
    double ofAccess(double memory, double ranksOfNode) const;

    double ofFlop = 0;
    std::vector<Level> levels;
    Supply local; ///< Of messages within a node.
    Supply remote;
    double spread = 0; ///< Of times that come from these.
};

/// It is linear, so the times of blocks add up.
class Tariff {
public:
    /// For so many ranks, each of which holds `memory`. The slopes are along `along`, if that is
    /// `cores` or `nodes`, and else those of `ranks`.
    Tariff(const Allocation& allocation, Dual ranks, double memory, std::string_view along = {});

    /// What is not claimed costs nothing, except that flops stand in for loads and stores.
    Dual computing(const Work& work) const;
    Dual communicating(const Work& work) const;
    Dual secondsOf(const Work& work) const { return computing(work) + communicating(work); }
    double spread() const { return spread_; }

private:
    Dual ofFlop_;
    Dual ofAccess_;
    Dual ofMessage_;
    Dual ofByte_;
    double spread_ = 0;
};

} // namespace forerun::demand
