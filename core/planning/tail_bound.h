// How large the next of a series of amounts may be, whatever their distribution.
#pragma once

#include <vector>

namespace forerun {

/// The fewest amounts whose largest is exceeded by the next with at most this risk.
double countToSupport(double risk);

/// What the next amount exceeds with at most this risk. With enough amounts it is one of them, as
/// in conformal prediction (Vovk, Gammerman and Shafer, 2005), and assumes only that the next is
/// like the others. With fewer it lies beyond the largest, along a Pareto tail. There must be at
/// least one amount, and all must be above zero.
double tailBound(std::vector<double> amounts, double risk);

} // namespace forerun
