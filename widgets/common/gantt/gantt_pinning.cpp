// How a task is carried to another row of the canvas, and how pins are shown.
#include "widgets/common/appearance.h"
#include "widgets/common/gantt/gantt_canvas.h"

#include <QPainter>
#include <QScrollBar>

namespace forerun {

void GanttCanvas::setPinned(std::optional<std::vector<TaskId>> tasks) {
    pinned_ = std::move(tasks);
    viewport()->update();
}

// Near the top and the bottom the rows scroll, so that any of them can be reached.
void GanttCanvas::carryTo(Point point) {
    constexpr double edge = 12;
    constexpr int stride = 10;
    const auto plot = frame().plot();
    const int direction =
        (point.y > plot.bottom() - edge ? 1 : 0) - (point.y < plot.y + edge ? 1 : 0);
    verticalScrollBar()->setValue(verticalScrollBar()->value() + (direction * stride));
    carried_->to = point;
    viewport()->setCursor(scene().rowAt(point) != nullptr ? Qt::DragMoveCursor
                                                          : Qt::ForbiddenCursor);
    viewport()->update();
}

void GanttCanvas::pinTo(const std::string& task, const GanttRow* row) {
    viewport()->update();
    if (row != nullptr) {
        selection_.select(Selection::Type::Task, task);
        emit pinWanted({task, chart_->pool.clusters[row->cluster].name,
                        row->node != nullptr ? std::optional(row->node->ref.index) : std::nullopt});
    }
}

void GanttCanvas::pinToNextNode(int direction) {
    if (!emphasis_.selected || chart_->barsOf[*emphasis_.selected].empty()) {
        return;
    }
    const std::span<const GanttRow> rows = rows_.between(0, rows_.height());
    const auto [top, height] = rows_.extentOf(chart_->barsOf[*emphasis_.selected].front());
    std::ptrdiff_t index = &rows_.between(top + (height / 2), top + height).front() - rows.data();
    do {
        index += direction;
    } while (index >= 0 && index < std::ssize(rows) && rows[index].node == nullptr &&
             rows[index].foldable && !rows[index].folded);
    if (index >= 0 && index < std::ssize(rows)) {
        pinTo(chart_->graph->tasks[*emphasis_.selected].name, &rows[index]);
    }
}

void GanttCanvas::paintPins(QPainter& painter) const {
    const GanttScene shown = scene();
    const auto plot = shown.frame.plot();
    painter.setClipRect(QRectF(0, plot.y, shown.frame.width, plot.height));
    painter.setRenderHint(QPainter::Antialiasing);
    if (const GanttRow* row = carried_ && carried_->to ? shown.rowAt(*carried_->to) : nullptr) {
        QColor veil = toQColor(shown.theme.accent);
        painter.setPen(QPen(veil, 2));
        veil.setAlpha(50);
        painter.setBrush(veil);
        painter.drawRect(QRectF(1, shown.y(row->top), shown.frame.width - 2, row->height));
    }
    painter.setPen(QPen(toQColor(shown.theme.background), 1.5));
    painter.setBrush(toQColor(shown.theme.text));
    for (const TaskId task : *pinned_) {
        for (const Bar& bar : chart_->barsOf[task]) {
            const auto box = shown.boxOf(bar);
            if (box.x >= plot.x && box.x < plot.right() && box.width >= 3) {
                painter.drawEllipse(QPointF(box.x + std::min(4.0, box.width / 2), box.y + 3), 4, 4);
            }
        }
    }
}

} // namespace forerun
