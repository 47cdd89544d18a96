// What the charts of one stream show: measured against promised, and the contract's output.
#pragma once

#include "core/execution/streams/stream.h"
#include "widgets/common/charts/plot_data.h"

#include <QCoreApplication>

namespace forerun {

class StreamCharts {
    Q_DECLARE_TR_FUNCTIONS(forerun::StreamCharts)

public:
    /// `stream` must outlive it. `time` is the moment on show, and `now` how far the run has come.
    StreamCharts(const Stream& stream, std::optional<Clause> clause, Interval window, double time,
                 double now);

    PlotData measured() const;
    PlotData output() const;

private:
    PlotData frame(bool namesShades) const;

    const Stream& stream_;
    std::optional<Clause> clause_;
    Interval window_;
    double time_;
    double now_;
    std::vector<Level> levels_;
};

} // namespace forerun
