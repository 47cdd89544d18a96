// Bayesian model averaging: the laws that explain a set of points, each with its probability.
#pragma once

#include "core/models/scaling/search.h"

namespace forerun::scaling {

struct Explanation {
    Regime regime;
    double logEvidence = 0; ///< Of all its laws together. Comparable for the same points.
};

/// There is always a candidate, if only a constant.
Explanation explain(const Points& points, Effort effort);

} // namespace forerun::scaling
