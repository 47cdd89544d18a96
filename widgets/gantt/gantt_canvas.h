// One plan's Gantt chart on the screen: scrolling, zooming, folding, pointing and selecting.
#pragma once

#include "core/project/forecast.h"
#include "widgets/common/drag_tracker.h"
#include "widgets/document/selection.h"
#include "widgets/gantt/time_window.h"

#include <QAbstractScrollArea>

namespace forerun {

class GanttCanvas : public QAbstractScrollArea {
    Q_OBJECT

public:
    GanttCanvas(TimeWindow& window, Selection& selection);

    void setForecast(std::shared_ptr<const Forecast> forecast);
    const std::shared_ptr<const Forecast>& forecast() const { return forecast_; }
    /// With `matches` set, other tasks fade.
    void setEmphasis(const std::function<bool(TaskId)>& matches, bool underlineCritical);
    void setStripCount(int count);
    void foldTo(Folding::Depth depth);

    /// Only while there is a forecast.
    GanttScene scene() const;
    GanttPicture::Panel panel(std::string title) const;
    static GanttWords words();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    GanttFrame frame() const;
    void layOutRows();
    void followSelection();
    void reveal(const Bar& bar);
    void click(Point point);
    void toggleFold(const GanttRow& row);
    void select(TaskId task);
    void moveSelection(int alongLane, int acrossLanes);
    QString toolTipAt(Point point) const;

    TimeWindow& window_;
    Selection& selection_;
    std::shared_ptr<const Forecast> forecast_;
    GanttWords words_ = words();
    Folding folding_;
    GanttRows rows_;
    GanttEmphasis emphasis_;
    int stripCount_ = 3;
    DragTracker drag_;
    QImage frameBuffer_;
};

} // namespace forerun
