// What the canvas shows. gantt_input.cpp has how it answers the mouse and the keyboard.
#include "widgets/common/gantt/gantt_canvas.h"

#include "widgets/common/appearance.h"
#include "widgets/common/gantt/image_surface.h"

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
            .moreKinds = tr("and {} more").toStdString(),
            .runningTasks = tr("Running tasks").toStdString(),
            .anyNode = tr("unknown host").toStdString(),
            .nodesSeen = tr("nodes seen: {}").toStdString(),
            .failed = tr("failed").toStdString(),
            .stopped = tr("killed or cancelled").toStdString(),
            .unfinished = tr("unfinished").toStdString(),
            .waited = tr("wait").toStdString(),
            .queued = tr("in the queue").toStdString(),
            .held = tr("held for us").toStdString(),
            .now = tr("now").toStdString()};
}

void GanttCanvas::setChart(std::shared_ptr<const GanttChart> chart, Describer describe) {
    describe_ = std::move(describe);
    if (chart == chart_) {
        return;
    }
    const bool samePool = chart && chart_ && chart->pool == chart_->pool &&
                          Folding::overviewDepth(*chart) == Folding::overviewDepth(*chart_);
    const bool hasGrown = chart && chart_ && chart->graph == chart_->graph &&
                          chart->pool == chart_->pool && emphasis_.now;
    chart_ = std::move(chart);
    emphasis_ = {};
    if (chart_) {
        emphasis_.selected = selection_.taskIn(*chart_->graph);
        if (!samePool) {
            const Folding::Depth overview = Folding::overviewDepth(*chart_);
            depth_ = hasGrown ? std::min(depth_.value_or(overview), overview) : overview;
        }
        if (depth_) {
            folding_ = Folding::to(*depth_, *chart_);
        }
    }
    layOutRows();
}

void GanttCanvas::setEmphasis(const std::function<bool(TaskId)>& matches,
                              std::shared_ptr<const Lanes> underlined) {
    if (chart_) {
        emphasis_.matches =
            matches ? std::make_shared<const Lanes>(chart_->lanesWith(matches)) : nullptr;
        emphasis_.critical = std::move(underlined);
        viewport()->update();
    }
}

void GanttCanvas::setMarks(const QString& corner, std::optional<double> now) {
    emphasis_.corner = corner.toStdString();
    emphasis_.now = now;
    viewport()->update();
}

void GanttCanvas::setStripCount(int count) {
    stripCount_ = count;
    layOutRows();
}

void GanttCanvas::foldTo(Folding::Depth depth) {
    if (chart_) {
        depth_ = depth;
        folding_ = Folding::to(depth, *chart_);
        layOutRows();
    }
}

GanttFrame GanttCanvas::frame() const {
    return {static_cast<double>(viewport()->width()), static_cast<double>(viewport()->height()),
            chart_ ? std::min(stripCount_, GanttFrame::stripsOf(*chart_)) : stripCount_};
}

GanttScene GanttCanvas::scene() const {
    return {*chart_,
            rows_,
            emphasis_,
            words_,
            chartThemeOf(palette()),
            frame(),
            window_.shown(),
            static_cast<double>(verticalScrollBar()->value())};
}

GanttPicture::Panel GanttCanvas::panel(std::string title) const {
    return {std::move(title), chart_, folding_, emphasis_};
}

void GanttCanvas::layOutRows() {
    const double room = frame().plot().height;
    rows_ = chart_ ? GanttRows(*chart_, folding_, room) : GanttRows();
    verticalScrollBar()->setRange(0, static_cast<int>(std::max(0.0, rows_.height() - room)));
    verticalScrollBar()->setPageStep(static_cast<int>(room));
    verticalScrollBar()->setSingleStep(20);
    viewport()->update();
}

void GanttCanvas::followSelection() {
    if (!chart_) {
        return;
    }
    emphasis_.selected = selection_.taskIn(*chart_->graph);
    if (emphasis_.selected && !chart_->barsOf[*emphasis_.selected].empty()) {
        reveal(chart_->barsOf[*emphasis_.selected].back());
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
    if (!chart_) {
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
    if (pinned_) {
        paintPins(painter);
    }
}

void GanttCanvas::resizeEvent(QResizeEvent* /*event*/) {
    layOutRows();
}

} // namespace forerun
