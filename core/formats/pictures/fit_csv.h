// The points of fits as a table, each beside what its law makes of it.
#pragma once

#include "core/models/scaling/record_fit.h"

namespace forerun {

/// A row for each observation. Amounts are seconds and bytes, or in the metric's own unit.
std::string toCsv(std::span<const MetricFit* const> fits);

} // namespace forerun
