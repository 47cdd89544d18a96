// A summary chart's content as Qt Charts has it, and as a table.
#pragma once

#include "widgets/common/charts/summary_chart.h"

class QChart;

namespace forerun {

/// The axes, curves and bars. The caller owns it.
QChart* chartOf(const SummaryChart::Content& content, const ChartTheme& theme);
std::string csvOf(const SummaryChart::Content& content);

} // namespace forerun
