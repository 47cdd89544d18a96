#include "widgets/common/gantt/overview_strip.h"

#include "core/chart/gantt_parts.h"
#include "widgets/common/appearance.h"
#include "widgets/common/gantt/painter_surface.h"

#include <QMouseEvent>
#include <QPainter>

namespace forerun {
namespace {

constexpr double grip = 4; // How far outside a narrow frame a press still takes hold of it.

} // namespace

OverviewStrip::OverviewStrip(TimeWindow& window) : window_(window) {
    setAccessibleName(tr("Overview"));
    setToolTip(tr("Drag the frame to move it, or drag elsewhere to choose a stretch of time."));
    setFixedHeight(30);
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&window, &TimeWindow::changed, this, qOverload<>(&QWidget::update));
}

void OverviewStrip::setChart(std::shared_ptr<const GanttChart> chart) {
    chart_ = std::move(chart);
    update();
}

TimeScale OverviewStrip::scale() const {
    return {window_.whole(), GanttFrame::gutter, std::max(1.0, width() - GanttFrame::gutter)};
}

void OverviewStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    PainterSurface surface(&painter);
    const ChartTheme theme = chartThemeOf(palette());
    const TimeScale times = scale();
    const Box box{times.left, 5, times.width, height() - 9.0};
    surface.fill({0, 0, box.right(), static_cast<double>(height())}, theme.band);
    surface.fill({0, 0, box.right(), 1}, theme.grid);
    surface.label({8, box.y, box.x - 12, box.height}, tr("Overview").toStdString(), {theme.text});
    if (!chart_) {
        return;
    }
    paintLoad(surface, chart_->busyCores, times, box, chart_->busyCores.peak(), kindColour);

    const double left = std::round(times.x(window_.shown().start));
    const double right = std::max(left + 3, std::round(times.x(window_.shown().end)) - 1);
    QColor veil = toQColor(theme.band);
    veil.setAlphaF(0.7F);
    painter.fillRect(QRectF(box.x, box.y, left - box.x, box.height), veil);
    painter.fillRect(QRectF(right, box.y, box.right() - right, box.height), veil);
    surface.outline({left, box.y - 2, right - left, box.height + 4}, {theme.text});
}

void OverviewStrip::mousePressEvent(QMouseEvent* event) {
    const TimeScale times = scale();
    const double x = event->position().x();
    const Interval shown = window_.shown();
    const bool onFrame = shown != window_.whole() && x >= times.x(shown.start) - grip &&
                         x <= times.x(shown.end) + grip;
    pressedAt_ = times.time(x);
    grabbed_ = onFrame ? std::optional(shown) : std::nullopt;
    if (!onFrame) {
        window_.pan(pressedAt_ - std::midpoint(shown.start, shown.end));
    }
}

void OverviewStrip::mouseMoveEvent(QMouseEvent* event) {
    const double time = scale().time(event->position().x());
    const double moved = time - pressedAt_;
    if (grabbed_) {
        window_.show({grabbed_->start + moved, grabbed_->end + moved});
    } else if (std::abs(moved) * scale().pixelsPerSecond() > grip) {
        window_.show({std::min(time, pressedAt_), std::max(time, pressedAt_)});
    }
}

void OverviewStrip::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    window_.showAll();
}

} // namespace forerun
