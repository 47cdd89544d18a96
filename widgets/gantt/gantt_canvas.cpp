// What the canvas shows. gantt_input.cpp has how it answers the mouse and the keyboard.
#include "widgets/gantt/gantt_canvas.h"

#include "widgets/common/appearance.h"
#include "widgets/common/image_surface.h"

#include <QScrollBar>
#include <QtMath>

namespace forerun {

GanttCanvas::GanttCanvas(TimeWindow& window, Selection& selection)
    : window_(window), selection_(selection) {
    setAccessibleName(tr("Gantt chart"));
    setAccessibleDescription(tr("The arrow keys move from task to task."));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::StrongFocus);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&window, &TimeWindow::changed, viewport(), qOverload<>(&QWidget::update));
    connect(&selection, &Selection::changed, this, &GanttCanvas::followSelection);
}

GanttWords GanttCanvas::words() {
    return {.node = tr("node {}").toStdString(),
            .busyCores = tr("Busy cores").toStdString(),
            .waitingTasks = tr("Waiting tasks").toStdString(),
            .transfers = tr("Transfers").toStdString(),
            .clusterFacts =
                tr("{4} busy · speed {3} · nodes used: {0} of {1} · cores each: {2}").toStdString(),
            .moreKinds = tr("and {} more").toStdString()};
}

void GanttCanvas::setForecast(std::shared_ptr<const Forecast> forecast) {
    const bool samePool =
        forecast && forecast_ && forecast->chart->pool == forecast_->chart->pool &&
        Folding::overviewDepth(*forecast->chart) == Folding::overviewDepth(*forecast_->chart);
    forecast_ = std::move(forecast);
    emphasis_ = {};
    if (forecast_) {
        emphasis_.selected = selection_.taskIn(*forecast_->chart->graph);
        if (!samePool) {
            folding_ = Folding::to(Folding::overviewDepth(*forecast_->chart), *forecast_->chart);
        }
    }
    layOutRows();
}

void GanttCanvas::setEmphasis(const std::function<bool(TaskId)>& matches, bool underlineCritical) {
    if (forecast_) {
        emphasis_.matches =
            matches ? std::make_shared<const Lanes>(forecast_->chart->lanesWith(matches)) : nullptr;
        emphasis_.critical = underlineCritical ? forecast_->criticalLanes() : nullptr;
        viewport()->update();
    }
}

void GanttCanvas::setStripCount(int count) {
    stripCount_ = count;
    layOutRows();
}

void GanttCanvas::foldTo(Folding::Depth depth) {
    if (forecast_) {
        folding_ = Folding::to(depth, *forecast_->chart);
        layOutRows();
    }
}

GanttFrame GanttCanvas::frame() const {
    return {static_cast<double>(viewport()->width()), static_cast<double>(viewport()->height()),
            stripCount_};
}

GanttScene GanttCanvas::scene() const {
    return {*forecast_->chart,
            rows_,
            emphasis_,
            words_,
            chartThemeOf(palette()),
            frame(),
            window_.shown(),
            static_cast<double>(verticalScrollBar()->value())};
}

GanttPicture::Panel GanttCanvas::panel(std::string title) const {
    return {std::move(title), forecast_->chart, folding_, emphasis_};
}

void GanttCanvas::layOutRows() {
    const double room = frame().plot().height;
    rows_ = forecast_ ? GanttRows(*forecast_->chart, folding_, room) : GanttRows();
    verticalScrollBar()->setRange(0, static_cast<int>(std::max(0.0, rows_.height() - room)));
    verticalScrollBar()->setPageStep(static_cast<int>(room));
    verticalScrollBar()->setSingleStep(20);
    viewport()->update();
}

void GanttCanvas::followSelection() {
    if (!forecast_) {
        return;
    }
    emphasis_.selected = selection_.taskIn(*forecast_->chart->graph);
    if (emphasis_.selected && !forecast_->chart->barsOf[*emphasis_.selected].empty()) {
        reveal(forecast_->chart->barsOf[*emphasis_.selected].back());
    }
    viewport()->update();
}

void GanttCanvas::reveal(const Bar& bar) {
    const Interval shown = window_.shown();
    if (bar.time.end < shown.start || bar.time.start > shown.end) {
        window_.pan(bar.time.start - shown.start - (shown.length() / 3));
    }
    const auto [top, height] = rows_.extentOf(bar);
    QScrollBar& scroll = *verticalScrollBar();
    if (top + height <= scroll.value() || top >= scroll.value() + scroll.pageStep()) {
        scroll.setValue(static_cast<int>(top) - (scroll.pageStep() / 2));
    }
}

void GanttCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    if (!forecast_) {
        painter.fillRect(viewport()->rect(), palette().base());
        return;
    }
    const double density = devicePixelRatioF();
    const QSize size(qCeil(viewport()->width() * density), qCeil(viewport()->height() * density));
    if (frameBuffer_.size() != size || frameBuffer_.devicePixelRatio() != density) {
        frameBuffer_ = QImage(size, QImage::Format_RGB32);
        frameBuffer_.setDevicePixelRatio(density);
        frameBuffer_.fill(palette().base().color());
    }
    {
        ImageSurface surface(frameBuffer_);
        paintGantt(surface, scene());
    }
    painter.drawImage(0, 0, frameBuffer_);
}

void GanttCanvas::resizeEvent(QResizeEvent* /*event*/) {
    layOutRows();
}

} // namespace forerun
