// A law of several parameters is plotted along one, with each of the others held to a slice.
#pragma once

#include "core/models/scaling/record_fit.h"

namespace forerun {

struct Slice {
    double least = 0; ///< The runs from here to `most` are shown.
    double most = 0;
    double at = 0; ///< The law is drawn here.

    bool holds(double value) const { return value >= least && value <= most; }
    bool operator==(const Slice&) const = default;
};

/// Ascending: one for each measured value, or a few bins where there are many.
std::vector<Slice> slicesOf(const MetricFit& fit, std::size_t parameter);

/// A slice for each parameter, such that as many runs as may be are in all but that of `along`.
std::vector<Slice> fullestSlices(const MetricFit& fit, std::size_t along);

} // namespace forerun
