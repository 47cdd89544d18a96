// One Gantt chart on the screen: scrolling, zooming, folding, pointing and selecting.
#pragma once

#include "core/chart/gantt_picture.h"
#include "widgets/common/drag_tracker.h"
#include "widgets/common/time_window.h"
#include "widgets/document/selection.h"

#include <QAbstractScrollArea>

namespace forerun {

class GanttCanvas : public QAbstractScrollArea {
    Q_OBJECT

public:
    GanttCanvas(TimeWindow& window, Selection& selection);

    /// Gives a bar's tool tip.
    using Describer = std::function<QString(const Bar& bar)>;

    void setChart(std::shared_ptr<const GanttChart> chart, Describer describe = {});
    const std::shared_ptr<const GanttChart>& chart() const { return chart_; }
    /// With `matches` set, other tasks fade.
    void setEmphasis(const std::function<bool(TaskId)>& matches,
                     std::shared_ptr<const Lanes> underlined);
    void setMarks(const QString& corner, std::optional<double> now);
    void setStripCount(int count);
    void foldTo(Folding::Depth depth);

    /// Only while there is a chart.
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
    std::shared_ptr<const GanttChart> chart_;
    Describer describe_;
    GanttWords words_ = words();
    Folding folding_;
    std::optional<Folding::Depth> depth_; ///< For rows yet to come, until one is folded by hand.
    GanttRows rows_;
    GanttEmphasis emphasis_;
    int stripCount_ = 3;
    DragTracker drag_;
    QImage frameBuffer_;
};

} // namespace forerun
