#include "widgets/dag/graph_canvas.h"

#include "widgets/common/appearance.h"
#include "widgets/common/facts.h"
#include "widgets/common/painter_surface.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace forerun {

GraphCanvas::GraphCanvas(Workspace& workspace) : workspace_(workspace) {
    setAccessibleName(tr("Workflow graph"));
    setAccessibleDescription(
        tr("The arrow keys move from task to task, and Enter folds or unfolds a kind."));
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&workspace.selection, &Selection::changed, this, &GraphCanvas::followSelection);
}

void GraphCanvas::setPicture(std::shared_ptr<const GraphPicture> picture) {
    const bool sameShape = picture && picture_ &&
                           picture->graph().edges == picture_->graph().edges &&
                           picture->graph().vertices.size() == picture_->graph().vertices.size();
    picture_ = std::move(picture);
    emphasis_ = {};
    if (!sameShape || showingAll_) {
        showAll();
    }
    followSelection();
}

void GraphCanvas::setMatches(const std::function<bool(TaskId)>& matches) {
    emphasis_.faded.clear();
    if (picture_ && matches) {
        const FoldedGraph& graph = picture_->graph();
        emphasis_.faded.assign(graph.vertices.size(), true);
        for (const TaskId task : graph.vertexOf.ids()) {
            if (matches(task)) {
                emphasis_.faded[graph.vertexOf[task]] = false;
            }
        }
    }
    update();
}

QTransform GraphCanvas::transform() const {
    return QTransform::fromTranslate(width() / 2.0, height() / 2.0)
        .scale(scale_, scale_)
        .translate(-centre_.x(), -centre_.y());
}

double GraphCanvas::fittingScale() const {
    constexpr double margin = 28;
    const Box bounds = picture_ ? picture_->layout().bounds : Box();
    return std::min({1.25, std::max(1.0, width() - margin) / (bounds.width + 1),
                     std::max(1.0, height() - margin) / (bounds.height + 1)});
}

void GraphCanvas::showAll() {
    showingAll_ = true;
    scale_ = fittingScale();
    centre_ = picture_ ? toQPoint(picture_->layout().bounds.centre()) : QPointF();
    update();
}

void GraphCanvas::zoom(double factor, QPointF anchor) {
    constexpr double largestScale = 3;
    const QPointF fixed = transform().inverted().map(anchor);
    const double scale = std::clamp(scale_ * factor, fittingScale() / 2, largestScale);
    centre_ = fixed + (centre_ - fixed) * scale_ / scale;
    scale_ = scale;
    showingAll_ = false;
    update();
}

void GraphCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (picture_) {
        painter.setTransform(transform());
        picture_->paint(painter, transform().inverted().mapRect(QRectF(rect())),
                        chartThemeOf(palette()), emphasis_);
    }
}

void GraphCanvas::resizeEvent(QResizeEvent* /*event*/) {
    if (showingAll_) {
        showAll();
    }
}

std::optional<int> GraphCanvas::vertexAt(QPointF position) const {
    return picture_ ? picture_->vertexAt(toPoint(transform().inverted().map(position)))
                    : std::nullopt;
}

void GraphCanvas::select(std::optional<int> vertex) {
    if (!vertex) {
        workspace_.selection.clear();
        return;
    }
    const TaskGraph& graph = *picture_->workload().graph;
    const auto [task, count] = picture_->graph().vertices[*vertex];
    if (count > 1) {
        workspace_.selection.select(Selection::Type::Kind, graph.kinds[graph.tasks[task].kind]);
    } else {
        workspace_.selection.select(Selection::Type::Task, graph.tasks[task].name);
    }
}

void GraphCanvas::followSelection() {
    emphasis_.selected.reset();
    update();
    if (!picture_) {
        return;
    }
    const TaskGraph& graph = *picture_->workload().graph;
    auto task = workspace_.selection.taskIn(graph);
    if (const auto kind = workspace_.selection.kindIn(graph)) {
        task = TaskId(std::ranges::find(graph.tasks, *kind, &Task::kind) - graph.tasks.begin());
    }
    if (!task) {
        return;
    }
    emphasis_.selected = picture_->graph().vertexOf[*task];
    const QRectF box = toQRect(picture_->layout().vertices[*emphasis_.selected]);
    if (!showingAll_ && !transform().mapRect(box).intersects(rect())) {
        centre_ = box.center();
    }
}

// To the nearest vertex in that direction, where being off to the side counts double.
void GraphCanvas::moveSelection(QPointF direction) {
    const std::vector<Box>& boxes = picture_->layout().vertices;
    if (!emphasis_.selected) {
        select(boxes.empty() ? std::nullopt : std::optional(0));
        return;
    }
    const QPointF from = toQPoint(boxes[*emphasis_.selected].centre());
    std::optional<std::pair<double, int>> nearest;
    for (int vertex = 0; vertex < std::ssize(boxes); ++vertex) {
        const QPointF offset = toQPoint(boxes[vertex].centre()) - from;
        const double ahead = QPointF::dotProduct(offset, direction);
        const std::pair candidate(ahead + (2 * (offset - direction * ahead).manhattanLength()),
                                  vertex);
        if (ahead > 0 && (!nearest || candidate < *nearest)) {
            nearest = candidate;
        }
    }
    if (nearest) {
        select(nearest->second);
    }
}

void GraphCanvas::mousePressEvent(QMouseEvent* event) {
    drag_.press(event->position());
}

void GraphCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (const auto step = drag_.move(event->position())) {
        setCursor(Qt::ClosedHandCursor);
        centre_ -= *step / scale_;
        showingAll_ = false;
        update();
    }
}

void GraphCanvas::mouseReleaseEvent(QMouseEvent* event) {
    unsetCursor();
    if (drag_.release() && event->button() == Qt::LeftButton) {
        select(vertexAt(event->position()));
    }
}

void GraphCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const auto vertex = vertexAt(event->position())) {
        emit foldToggled(picture_->kindOf(*vertex));
    }
}

void GraphCanvas::wheelEvent(QWheelEvent* event) {
    zoom(std::pow(1.25, event->angleDelta().y() / 120.0), event->position());
}

void GraphCanvas::keyPressEvent(QKeyEvent* event) {
    const std::map<int, QPointF> directions{{Qt::Key_Left, {-1, 0}},
                                            {Qt::Key_Right, {1, 0}},
                                            {Qt::Key_Up, {0, -1}},
                                            {Qt::Key_Down, {0, 1}}};
    if (const auto direction = directions.find(event->key());
        direction != directions.end() && picture_) {
        moveSelection(direction->second);
    } else if (event->key() == Qt::Key_Return && emphasis_.selected) {
        emit foldToggled(picture_->kindOf(*emphasis_.selected));
    } else if (event->key() == Qt::Key_Escape) {
        workspace_.selection.clear();
    } else {
        QWidget::keyPressEvent(event);
    }
}

bool GraphCanvas::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    QString text;
    if (const auto vertex = vertexAt(help->pos())) {
        const auto [task, count] = picture_->graph().vertices[*vertex];
        const Forecast* forecast = workspace_.forecaster.forecast().get();
        const bool current =
            forecast != nullptr && forecast->workload.get() == &picture_->workload();
        text =
            count > 1
                ? tr("Double-click to show its %Ln task(s).", nullptr, static_cast<int>(count))
                : Facts(picture_->workload(), current ? forecast : nullptr, palette()).brief(task);
    }
    QToolTip::showText(help->globalPos(), text, this);
    return true;
}

} // namespace forerun
