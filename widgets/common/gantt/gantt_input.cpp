// How the canvas answers the mouse and the keyboard.
#include "widgets/common/facts/words.h"
#include "widgets/common/gantt/gantt_canvas.h"
#include "widgets/common/gantt/painter_surface.h"

#include <QMouseEvent>
#include <QScrollBar>
#include <QToolTip>

namespace forerun {
namespace {

constexpr double zoomPerNotch = 1.25;
constexpr double unitsPerNotch = 120;

template <class Key>
void toggle(std::set<Key>& set, const Key& key) {
    if (!set.insert(key).second) {
        set.erase(key);
    }
}

// The bar of another lane that is at the same time, or else the nearest after or before it.
const Bar& barNear(const std::vector<Bar>& lane, double time) {
    const auto found =
        std::ranges::lower_bound(lane, time, {}, [](const Bar& bar) { return bar.time.end; });
    return found == lane.end() ? lane.back() : *found;
}

} // namespace

void GanttCanvas::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton || event->button() == Qt::MiddleButton) {
        drag_.press(event->position());
    }
    const bool mayCarry = chart_ && pinned_ && event->button() == Qt::LeftButton;
    const Bar* bar = mayCarry ? scene().barAt(toPoint(event->position())) : nullptr;
    carried_ = bar != nullptr ? std::optional(Carried{chart_->graph->tasks[bar->task].name})
                              : std::nullopt;
}

// A drag that sets off sideways pans, even from a bar.
void GanttCanvas::mouseMoveEvent(QMouseEvent* event) {
    const auto step = drag_.move(event->position());
    if (!step || !chart_) {
        return;
    }
    if (carried_ && (carried_->to || std::abs(step->y()) > std::abs(step->x()))) {
        carryTo(toPoint(event->position()));
        return;
    }
    carried_.reset();
    viewport()->setCursor(Qt::ClosedHandCursor);
    window_.pan(-step->x() / scene().scale().pixelsPerSecond());
    verticalScrollBar()->setValue(verticalScrollBar()->value() - qRound(step->y()));
}

void GanttCanvas::mouseReleaseEvent(QMouseEvent* event) {
    viewport()->unsetCursor();
    const auto carried = std::exchange(carried_, std::nullopt);
    if (drag_.release() && event->button() == Qt::LeftButton && chart_) {
        click(toPoint(event->position()));
    } else if (carried && carried->to && chart_) {
        pinTo(carried->task, scene().rowAt(*carried->to));
    }
}

void GanttCanvas::click(Point point) {
    const GanttRow* row = scene().rowAt(point);
    if (const Bar* bar = scene().barAt(point)) {
        select(bar->task);
    } else if (row != nullptr && point.x < GanttFrame::gutter && row->foldable) {
        toggleFold(*row);
    } else if (row != nullptr && row->node == nullptr) {
        selection_.select(Selection::Type::Cluster, chart_->pool.clusters[row->cluster].name);
    } else {
        selection_.clear();
    }
}

void GanttCanvas::toggleFold(const GanttRow& row) {
    depth_.reset();
    if (row.node != nullptr) {
        toggle(folding_.nodes, row.node->ref);
    } else {
        toggle(folding_.clusters, row.cluster);
    }
    layOutRows();
}

void GanttCanvas::select(TaskId task) {
    selection_.select(Selection::Type::Task, chart_->graph->tasks[task].name);
}

void GanttCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    const Point point = toPoint(event->position());
    if (!chart_ || point.x < GanttFrame::gutter) {
        mousePressEvent(event); // Two quick clicks on a fold mark are two clicks.
    } else if (const Bar* bar = scene().barAt(point); bar != nullptr && bar->time.length() > 0) {
        const double margin = bar->time.length();
        window_.show({bar->time.start - margin, bar->time.end + margin});
    } else {
        window_.showAll();
    }
}

void GanttCanvas::wheelEvent(QWheelEvent* event) {
    if (!chart_) {
        return;
    }
    const QPoint turn = event->angleDelta();
    const bool sideways = std::abs(turn.x()) > std::abs(turn.y());
    if (sideways || event->modifiers().testFlag(Qt::ShiftModifier)) {
        window_.pan(-(sideways ? turn.x() : turn.y()) / unitsPerNotch * window_.shown().length() /
                    10);
    } else if (event->modifiers().testFlag(Qt::ControlModifier) ||
               verticalScrollBar()->maximum() == 0) {
        const double anchor =
            scene().scale().time(std::max(event->position().x(), GanttFrame::gutter));
        window_.zoom(std::pow(zoomPerNotch, turn.y() / unitsPerNotch), anchor);
    } else {
        QAbstractScrollArea::wheelEvent(event);
    }
}

void GanttCanvas::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const int along = (key == Qt::Key_Right ? 1 : 0) - (key == Qt::Key_Left ? 1 : 0);
    const int across = (key == Qt::Key_Down ? 1 : 0) - (key == Qt::Key_Up ? 1 : 0);
    if (key == Qt::Key_Escape) {
        carried_.reset();
        selection_.clear();
        viewport()->update();
    } else if (across != 0 && chart_ && pinned_ &&
               event->modifiers().testFlag(Qt::ControlModifier)) {
        pinToNextNode(across);
    } else if (along != 0 && event->modifiers().testFlag(Qt::ShiftModifier)) {
        window_.pan(along * window_.shown().length() / 10);
    } else if ((along != 0 || across != 0) && chart_ && !chart_->lanes.empty()) {
        moveSelection(along, across);
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

void GanttCanvas::moveSelection(int alongLane, int acrossLanes) {
    const GanttChart& chart = *chart_;
    if (!emphasis_.selected || chart.barsOf[*emphasis_.selected].empty()) {
        select(barNear(chart.lanes.front(), window_.shown().start).task);
        return;
    }
    const Bar& current = acrossLanes > 0 ? chart.barsOf[*emphasis_.selected].back()
                                         : chart.barsOf[*emphasis_.selected].front();
    if (acrossLanes != 0) {
        const std::ptrdiff_t lane = std::ptrdiff_t{current.firstLane} +
                                    (acrossLanes > 0 ? std::ptrdiff_t{current.lanes} : -1);
        if (lane >= 0 && lane < std::ssize(chart.lanes)) {
            select(barNear(chart.lanes[lane], std::midpoint(current.time.start, current.time.end))
                       .task);
        }
        return;
    }
    const std::vector<Bar>& lane = chart.lanes[current.firstLane];
    std::ptrdiff_t next = std::ranges::find(lane, current.task, &Bar::task) - lane.begin();
    while (next >= 0 && next < std::ssize(lane) && lane[next].task == current.task) {
        next += alongLane; // Past its own retries.
    }
    if (next >= 0 && next < std::ssize(lane)) {
        select(lane[next].task);
    }
}

bool GanttCanvas::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip || !chart_) {
        return QAbstractScrollArea::viewportEvent(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), toolTipAt(toPoint(help->pos())), viewport(),
                       QRect(help->pos() - QPoint(2, 2), QSize(5, 5)));
    return true;
}

QString GanttCanvas::toolTipAt(Point point) const {
    const GanttScene shown = scene();
    if (const Bar* bar = shown.barAt(point)) {
        return describe_ ? describe_(*bar) : QString();
    }
    const double time = shown.scale().time(point.x);
    const QString when = qt(formatInstant(time, 1 / shown.scale().pixelsPerSecond()));
    const GanttRow* row = shown.rowAt(point);
    const QString busy = qt(words_.loadOf(*chart_));
    if (point.y >= shown.frame.plot().bottom()) {
        if (point.x < GanttFrame::gutter) {
            return tr("The number is the most at any one time.");
        }
        const QString text = tr("At %1\n%2: %3\nWaiting tasks: %4")
                                 .arg(when, busy)
                                 .arg(chart_->busyCores.at(time).level)
                                 .arg(chart_->waitingTasks.at(time).level);
        return GanttFrame::stripsOf(*chart_) < 3
                   ? text
                   : tr("%1\nTransfers: %2").arg(text).arg(chart_->activeTransfers.at(time).level);
    }
    if (row != nullptr && row->folded && point.x >= GanttFrame::gutter) {
        const LoadCurve& load =
            row->node != nullptr ? row->node->load : shown.chart.clusters[row->cluster].load;
        return tr("At %1\n%2: %3").arg(when, busy).arg(load.at(time).level);
    }
    return {};
}

} // namespace forerun
