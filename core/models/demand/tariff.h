// What a machine charges for work, in seconds. docs/symbolic.md gives the reasons for the figures.
#pragma once

#include "core/models/demand/calculator.h"
#include "core/prediction/model.h"

namespace forerun::demand {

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

private:
    Dual ofFlop_;
    Dual ofAccess_;
    Dual ofMessage_;
    Dual ofByte_;
};

} // namespace forerun::demand
