// The pictures of a queue's study.
#pragma once

#include "core/records/queues/queue_study.h"
#include "widgets/common/charts/plot_data.h"

namespace forerun {

/// Logged waits, and the bound that the studied job would have had.
PlotData waitsPlotOf(const QueueStudy& study);

PlotData coveragePlotOf(const QueueStudy& study);

/// `rows` are for one requested time.
PlotData sizesPlotOf(const std::vector<Queue::Row>& rows);

} // namespace forerun
