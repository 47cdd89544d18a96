// Where to measure next, so that a prediction's range narrows most.
#pragma once

#include "core/models/scaling/law.h"

namespace forerun::scaling {

struct NextMeasurement {
    Position at{};
    double value = 0;     ///< What the law expects there; for a time, what the measurement costs.
    double narrowing = 0; ///< The share of the range's width at the target that it should remove.
};

/// Four times the largest value of each parameter: where a law is asked if nothing else is known.
Position usualTarget(const Law& law);

/// Chooses among values up to twice the largest and down to half the smallest so far, since
/// measuring the target itself is what a model is meant to spare. Nothing if the range is narrow,
/// or mostly noise, which no measurement removes.
std::optional<NextMeasurement> nextMeasurement(const Law& law, const Position& target);

} // namespace forerun::scaling
