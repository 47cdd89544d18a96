#include "widgets/dag/graph_canvas.h"

#include "widgets/common/appearance.h"
#include "widgets/common/facts/facts.h"
#include "widgets/common/facts/run_words.h"
#include "widgets/common/facts/words.h"
#include "widgets/common/gantt/painter_surface.h"
#include "widgets/dag/graph_painter.h"
#include "widgets/document/runs/run_snapshot.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace forerun {
namespace {

const Forecast* forecastOf(const GraphPicture& picture, const Workspace& workspace) {
    const Forecast* forecast = workspace.forecaster.forecast().get();
    return forecast != nullptr && forecast->workload.get() == &picture.workload() ? forecast
                                                                                  : nullptr;
}

} // namespace

GraphCanvas::GraphCanvas(Workspace& workspace) : workspace_(workspace) {
    setAccessibleName(tr("Workflow graph"));
    setAccessibleDescription(
        tr("The arrow keys move from task to task. The menu key lists the edits."));
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setAcceptDrops(true);
    connect(&workspace.selection, &Selection::changed, this, [this] {
        restyle();
        revealSelection();
    });
    connect(&workspace.monitor, &RunMonitor::changed, this, &GraphCanvas::followRun);
}

void GraphCanvas::setPicture(std::shared_ptr<const GraphPicture> picture) {
    if (picture && !std::holds_alternative<std::monostate>(gesture_)) {
        waitingPicture_ = std::move(picture); // The gesture counts cards as the old one does.
        return;
    }
    picture_ = std::move(picture);
    waitingPicture_.reset();
    gesture_ = {};
    hovered_.reset();
    restyle();
    if (showingAll_) {
        showAll();
    }
}

void GraphCanvas::setOptions(GraphStyle::Options options) {
    options_ = std::move(options);
    restyle();
}

void GraphCanvas::restyle() {
    // A search is of the newest workload, and the picture may still be of the one before.
    GraphStyle::Options options = options_;
    if (picture_ && &picture_->workload() != workspace_.forecaster.workload().get()) {
        options.matches = nullptr;
    }
    style_ = picture_ ? GraphStyle(*picture_, forecastOf(*picture_, workspace_),
                                   workspace_.selection, options)
                      : GraphStyle();
    followRun();
    backdrop_ = {};
    update();
    emit restyled();
}

void GraphCanvas::followRun() {
    auto states =
        cardStates_.of(isVisible() ? picture_ : nullptr, workspace_.monitor.shown().get());
    if (states != style_.states) {
        style_.states = std::move(states);
        backdrop_ = {};
    }
    update();
}

void GraphCanvas::revealSelection() {
    if (style_.currentCard && !showingAll_) {
        const QRectF box = toQRect(picture_->cards()[*style_.currentCard].box);
        if (!box.intersects(visibleArea())) {
            centreOn(box.center());
        }
    }
}

QTransform GraphCanvas::transform() const {
    return QTransform::fromTranslate(width() / 2.0, height() / 2.0)
        .scale(scale_, scale_)
        .translate(-centre_.x(), -centre_.y());
}

double GraphCanvas::fittingScale() const {
    constexpr double margin = 28;
    const QRectF bounds = picture_ ? picture_->bounds() : QRectF();
    return std::min({1.0, std::max(1.0, width() - margin) / (bounds.width() + 1),
                     std::max(1.0, height() - margin) / (bounds.height() + 1)});
}

void GraphCanvas::showAll() {
    showingAll_ = true;
    scale_ = fittingScale();
    centre_ = picture_ ? picture_->bounds().center() : QPointF();
    viewChanged();
}

void GraphCanvas::zoom(double factor, QPointF anchor) {
    constexpr double largestScale = 3;
    const QPointF fixed = toQPoint(pointOf(anchor));
    const double scale = std::clamp(scale_ * factor, fittingScale() / 2, largestScale);
    centreOn(fixed + (centre_ - fixed) * std::exchange(scale_, scale) / scale);
}

void GraphCanvas::centreOn(QPointF point) {
    centre_ = point;
    showingAll_ = false;
    viewChanged();
}

void GraphCanvas::viewChanged() {
    backdrop_ = {};
    update();
    emit viewMoved();
}

// The top left corner stays, so that cards do not move under the pointer when a panel opens.
void GraphCanvas::resizeEvent(QResizeEvent* event) {
    if (showingAll_) {
        showAll();
    } else {
        const QSize growth = event->size() - event->oldSize();
        centreOn(centre_ + QPointF(growth.width(), growth.height()) / (2 * scale_));
    }
}

void GraphCanvas::paintEvent(QPaintEvent* /*event*/) {
    if (backdrop_.isNull()) {
        backdrop_ = QPixmap(size() * devicePixelRatioF());
        backdrop_.setDevicePixelRatio(devicePixelRatioF());
        paintBackdrop(rect());
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, backdrop_);
    if (picture_) {
        paintNotes(painter);
        paintGesture(painter);
    }
}

void GraphCanvas::paintBackdrop(const QRect& area) {
    QPainter painter(&backdrop_);
    painter.setClipRect(area);
    painter.fillRect(area, palette().base());
    if (picture_) {
        const bool moving = std::holds_alternative<Moving>(gesture_);
        painter.setTransform(transform());
        GraphPainter(painter, *picture_, style_, chartThemeOf(palette()))
            .paint(visibleArea(),
                   moving ? GraphPainter::Part::Unselected : GraphPainter::Part::All);
    }
}

// What stays in view is shifted, and only the strips that come into view are painted.
void GraphCanvas::pan(QPoint step) {
    QPixmap shifted = std::move(backdrop_);
    centreOn(centre_ - QPointF(step) / scale_);
    if (shifted.isNull()) {
        return;
    }
    const QPoint pixels = step * shifted.devicePixelRatio();
    shifted.scroll(pixels.x(), pixels.y(), shifted.rect());
    backdrop_ = std::move(shifted);
    for (const QRect& strip : QRegion(rect()) - rect().translated(step)) {
        paintBackdrop(strip);
    }
}

void GraphCanvas::paintNotes(QPainter& painter) {
    const ChartTheme theme = chartThemeOf(palette());
    if (picture_->cards().empty()) {
        painter.setPen(toQColor(theme.mutedText));
        painter.drawText(rect(), Qt::AlignCenter,
                         tr("Double-click to add a task.\nDrag from the dot on its side to another "
                            "task to connect them."));
        return;
    }
    PainterSurface surface(&painter);
    Box box{8, height() - 20.0, 0, 16};
    const auto write = [&](const std::string& text) {
        box.width = surface.textWidth(text, false) + 8;
        surface.fill(box, theme.background);
        surface.label(box, text, {theme.mutedText, Align::Centre});
        box.x = box.right();
    };
    if (style_.scale) {
        constexpr int rampWidth = 80;
        write(formatDuration(style_.scale->start));
        for (int x = 0; x < rampWidth; ++x) {
            surface.fill({std::round(box.x++), box.y + 3, 1, 10},
                         GraphStyle::ramp(static_cast<double>(x) / rampWidth));
        }
        write(formatDuration(style_.scale->end) + "    ");
    }
    write((picture_->assumesSpread() ? tr("Cards give 90% ranges at speed 1;  * spread assumed")
                                     : tr("Cards give 90% ranges at speed 1"))
              .toStdString());
    if (const auto& shown = workspace_.monitor.shown(); shown && !style_.states.empty()) {
        box = {8, 4, 0, 16};
        write(RunWords::nameOf(*shown->run.plan).toStdString() + ':');
        for (const TaskState state : allTaskStates) {
            if (shown->totals.all.states.of(state) > 0) {
                surface.fill({box.x, box.y, 18, box.height}, theme.background);
                RunWords::iconOf(state).paint(&painter, static_cast<int>(box.x) + 6, 6, 12, 12);
                box.x += 18;
                write(RunWords::wordFor(state).toStdString());
            }
        }
    }
}

void GraphCanvas::paintGesture(QPainter& painter) {
    const ChartTheme theme = chartThemeOf(palette());
    painter.setTransform(transform());
    GraphPainter graph(painter, *picture_, style_, theme);
    if (const auto* moving = std::get_if<Moving>(&gesture_)) {
        graph.paint(visibleArea(), GraphPainter::Part::Selected, moving->offset);
    } else if (const auto* banding = std::get_if<Banding>(&gesture_)) {
        QColor tint = toQColor(theme.accent);
        painter.setPen(QPen(tint, 0));
        tint.setAlphaF(0.12F);
        painter.setBrush(tint);
        painter.drawRect(banding->band.normalized());
    } else if (const auto* linking = std::get_if<Linking>(&gesture_)) {
        const Point free = pointOf(pointer_);
        const Box& anchor = picture_->cards()[linking->anchor].box;
        const Box other =
            linking->target ? picture_->cards()[*linking->target].box : Box{free.x, free.y};
        const bool refused = !linking->refusal.isEmpty();
        const QColor ink = refused ? errorColourOf(palette()) : toQColor(theme.accent);
        graph.paintArrow(linking->forwards ? directRoute(anchor, other)
                                           : directRoute(other, anchor),
                         QPen(ink, 2 / scale_, refused ? Qt::DashLine : Qt::SolidLine));
        painter.resetTransform();
        const QRect text = fontMetrics().boundingRect(
            rect().adjusted(16, 12, -16, 0), Qt::AlignHCenter | Qt::TextWordWrap, linking->refusal);
        if (refused) {
            painter.setPen(ink);
            painter.setBrush(palette().base());
            painter.drawRoundedRect(text.adjusted(-8, -5, 8, 5), 4, 4);
            painter.drawText(text, Qt::AlignHCenter | Qt::TextWordWrap, linking->refusal);
        }
    } else if (const auto card = hovered_ ? hovered_ : style_.currentCard) {
        graph.paintPorts(*card);
    }
}

bool GraphCanvas::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), toolTipAt(help->pos()), this);
        return true;
    }
    if (event->type() ==
        QEvent::ContextMenu) { // A right drag pans, so its menu waits for the release.
        if (static_cast<QContextMenuEvent*>(event)->reason() != QContextMenuEvent::Mouse) {
            emit menuRequested(rect().center());
        }
        return true;
    }
    if (event->type() == QEvent::Show) {
        followRun();
    }
    if (event->type() == QEvent::PaletteChange) {
        viewChanged();
    }
    return QWidget::event(event);
}

QString GraphCanvas::toolTipAt(QPoint position) const {
    const auto card = cardAt(position);
    if (!card) {
        return {};
    }
    const auto [task, count] = picture_->graph().vertices[*card];
    return count > 1 ? tr("Double-click to show its %Ln task(s).", nullptr, static_cast<int>(count))
                     : Facts(picture_->workload(), forecastOf(*picture_, workspace_), palette())
                           .brief(task);
}

} // namespace forerun
