// One Gantt chart on the screen: scrolling, zooming, folding, pointing and selecting.
#pragma once

#include "core/chart/gantt_picture.h"
#include "widgets/common/drag_tracker.h"
#include "widgets/common/gantt/time_window.h"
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
    /// With a list, even an empty one, a bar can be dragged up or down to pin its task.
    void setPinned(std::optional<std::vector<TaskId>> tasks);

    /// Only while there is a chart.
    GanttScene scene() const;
    GanttPicture::Panel panel(std::string title) const;
    static GanttWords words();

signals:
    void pinWanted(const forerun::Pin& pin);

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
    /// It goes by name, since a better plan may come while it is held.
    struct Carried {
        std::string task;
        std::optional<Point> to; ///< Absent until the drag has begun.
    };

    GanttFrame frame() const;
    void layOutRows();
    void followSelection();
    void reveal(const Bar& bar);
    void click(Point point);
    void toggleFold(const GanttRow& row);
    void select(TaskId task);
    void moveSelection(int alongLane, int acrossLanes);
    QString toolTipAt(Point point) const;
    void carryTo(Point point);
    void pinTo(const std::string& task, const GanttRow* row);
    void pinToNextNode(int direction);
    void paintPins(QPainter& painter) const;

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
    std::optional<std::vector<TaskId>> pinned_;
    std::optional<Carried> carried_;
    QImage frameBuffer_;
};

} // namespace forerun
