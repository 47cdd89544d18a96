// A layered model's predicted trace, for our Gantt chart and for Chrome's and Perfetto's viewers.
#pragma once

#include "core/chart/gantt_chart.h"
#include "core/models/layered/evaluation.h"

namespace forerun {

/// About as many as those viewers open without a long pause.
inline constexpr std::size_t mostTracedSpans = 200'000;

/// A node for each rank. A bar's attempt is its place among the spans.
std::shared_ptr<const GanttChart> chartOf(const layered::Outcome& outcome, int ranks);

/// In the Trace Event Format, with a thread for each rank.
std::string toChromeTrace(const layered::Outcome& outcome, const std::string& title);

} // namespace forerun
