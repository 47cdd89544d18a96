// A Gantt chart as a picture of its own, to save or send: a title, a legend and every row.
#pragma once

#include "core/chart/legend.h"

namespace forerun {

struct GanttPicture {
    struct Panel {
        std::string title;
        std::shared_ptr<const GanttChart> chart;
        Folding folding;
        GanttEmphasis emphasis;
    };

    std::vector<Panel> panels; ///< One below the other, over the same times.
    Interval window;
    double width = 1200;
    ChartTheme theme = ChartTheme::light();
    GanttWords words;

    /// `surface` only measures text here.
    double height(const Surface& surface) const;
    void paint(Surface& surface) const;
};

} // namespace forerun
