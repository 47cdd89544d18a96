// The whole plan in small, with a frame around the part on show. Dragging moves the frame.
#pragma once

#include "core/chart/gantt_chart.h"
#include "widgets/common/gantt/time_window.h"

#include <QWidget>

namespace forerun {

class OverviewStrip : public QWidget {
    Q_OBJECT

public:
    explicit OverviewStrip(TimeWindow& window);

    void setChart(std::shared_ptr<const GanttChart> chart);
    TimeScale scale() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    TimeWindow& window_;
    std::shared_ptr<const GanttChart> chart_;
    double pressedAt_ = 0;
    std::optional<Interval> grabbed_; ///< The frame when it was taken hold of; else one is drawn.
};

} // namespace forerun
