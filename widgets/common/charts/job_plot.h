// How many jobs are done over time, as their model has it.
#pragma once

#include "core/models/pepa/finish.h"
#include "widgets/common/charts/plot_data.h"

#include <QCoreApplication>

namespace forerun {

/// With no curves yet.
inline PlotData jobPlot(std::size_t jobs) {
    const QString title = QCoreApplication::translate("forerun::JobPlot", "Jobs done");
    return {.title = title,
            .x = {QCoreApplication::translate("forerun::JobPlot", "Time"),
                  PlotScale(PlotUnit::Seconds), 0, 1e-9},
            .y = {title, PlotScale(PlotUnit::Count), 0, 1.05 * static_cast<double>(jobs)}};
}

/// Its mean as `line` looks, in the band of 90% of runs. Its time counts from `origin`.
inline void addCourse(PlotData& plot, const pepa::Course& course, double origin, PlotLine line) {
    for (const double time : course.times) {
        line.x.push_back(origin + time);
        plot.x.most = std::max(plot.x.most, line.x.back());
    }
    line.y = course.mean;
    plot.bands.push_back(
        {.faint = true, .x = line.x, .low = course.low, .high = course.high, .ink = line.ink});
    plot.lines.push_back(std::move(line));
}

} // namespace forerun
