#include "widgets/common/charts/plot.h"

#include "widgets/common/charts/plot_canvas.h"
#include "widgets/common/controls.h"

#include <QBuffer>
#include <QSvgGenerator>

#include <algorithm>

namespace forerun {
namespace {

QCPRange paddedRange(const PlotAxis& axis) {
    const double from = axis.scale.placeOf(axis.least);
    const double to = axis.scale.placeOf(axis.most);
    const double alone = axis.scale.isLinear() && to != 0 ? std::abs(to) / 2 : 1;
    const double pad = to - from > 1e-9 * std::abs(to) ? 0.05 * (to - from) : alone;
    return {from - pad, to + pad};
}

} // namespace

Plot::Plot(Handling handling)
    : isSteered_(handling == Handling::Steered), canvas_(new Canvas(isSteered_)) {
    setFocusPolicy(isSteered_ ? Qt::NoFocus : Qt::StrongFocus);
    setMinimumSize(isSteered_ ? QSize(180, 90) : QSize(240, 200));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    canvas_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    canvas_->installEventFilter(this);
    tightColumn(this, {canvas_});
    setData({}); // So that it has the colours of the window while its data is worked out.
}

void Plot::setData(PlotData data) {
    zoomed_ = zoomed_ && data.x.scale == data_.x.scale && data.y.scale == data_.y.scale;
    data_ = std::move(data);
    placed_.clear();
    for (const PlotPoints& set : data_.points) {
        for (const PlotPoint& point : set.points) {
            placed_.push_back(
                {data_.x.scale.placeOf(point.x), data_.y.scale.placeOf(point.y), {}, point.id});
        }
    }
    std::ranges::sort(placed_, [](const PlotPoint& a, const PlotPoint& b) {
        return a.x != b.x ? a.x < b.x : a.id < b.id;
    });
    canvas_->drawData(data_, palette(), font());
    if (!zoomed_) {
        showAll();
    }
    setCurrent(find(current_) != nullptr ? current_ : std::nullopt);
}

void Plot::reset() {
    zoomed_ = false;
    current_.reset();
}

void Plot::showAll() {
    zoomed_ = false;
    canvas_->xAxis->setRange(isSteered_ ? QCPRange(data_.x.scale.placeOf(data_.x.least),
                                                   data_.x.scale.placeOf(data_.x.most))
                                        : paddedRange(data_.x));
    canvas_->yAxis->setRange(paddedRange(data_.y));
    canvas_->replot(QCustomPlot::rpQueuedReplot);
}

const PlotPoint* Plot::find(std::optional<std::size_t> id) const {
    const auto found = id ? std::ranges::find(placed_, *id, &PlotPoint::id) : placed_.end();
    return found == placed_.end() ? nullptr : &*found;
}

std::optional<QPoint> Plot::pixelOf(std::size_t id) const {
    const PlotPoint* point = find(id);
    return point != nullptr ? std::optional(canvas_->pixelOf(*point).toPoint()) : std::nullopt;
}

std::optional<std::size_t> Plot::pointNear(QPointF pixel) const {
    constexpr double reach = 8;
    const auto edge = [&](double by) {
        return std::ranges::lower_bound(placed_, canvas_->xAxis->pixelToCoord(pixel.x() + by), {},
                                        &PlotPoint::x);
    };
    std::optional<std::size_t> nearest;
    double least = canvas_->axisRect()->rect().contains(pixel.toPoint()) ? reach : 0;
    for (const PlotPoint& point : std::ranges::subrange(edge(-reach), edge(reach))) {
        if (const double distance = QLineF(pixel, canvas_->pixelOf(point)).length();
            distance < least) {
            least = distance;
            nearest = point.id;
        }
    }
    return nearest;
}

void Plot::setCurrent(std::optional<std::size_t> id) {
    current_ = id;
    canvas_->showRing(find(id));
    emit currentPointChanged();
}

void Plot::step(std::ptrdiff_t by) {
    if (placed_.empty()) {
        return;
    }
    const PlotPoint* from = find(current_);
    const std::ptrdiff_t index = (from != nullptr ? from - placed_.data() : -1) + by;
    setCurrent(placed_[std::clamp<std::ptrdiff_t>(index, 0, std::ssize(placed_) - 1)].id);
}

void Plot::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        step(key == Qt::Key_Left ? -1 : 1);
    } else if (key == Qt::Key_Home || key == Qt::Key_End) {
        step(key == Qt::Key_Home ? -std::ssize(placed_) : std::ssize(placed_));
    } else if (current_ &&
               (key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter)) {
        emit pointChosen(*current_);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void Plot::passOn(const QEvent& event) {
    const auto* pointer = dynamic_cast<const QSinglePointEvent*>(&event);
    if (pointer == nullptr) {
        return;
    }
    const double x = data_.x.scale.amountAt(canvas_->xAxis->pixelToCoord(pointer->position().x()));
    if (const auto* wheel = dynamic_cast<const QWheelEvent*>(pointer)) {
        emit zoomWanted(std::exp2(wheel->angleDelta().y() / 240.0), x);
    } else if (pointer->buttons().testFlag(Qt::LeftButton)) {
        emit pointedAt(x);
    }
}

bool Plot::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (isSteered_) {
        passOn(*event);
        return false;
    }
    const QEvent::Type type = event->type();
    zoomed_ = zoomed_ || type == QEvent::Wheel;
    if (type == QEvent::Leave && current_ && !hasFocus()) {
        setCurrent({});
    }
    const auto* mouse = dynamic_cast<const QMouseEvent*>(event);
    if (mouse == nullptr) {
        return false;
    }
    const QPointF pixel = mouse->position();
    if (type == QEvent::MouseMove) {
        if (const auto id = pointNear(pixel); id != current_) {
            setCurrent(id);
        }
    } else if (type != QEvent::MouseButtonRelease) {
        pressedAt_ = pixel;
        setFocus(Qt::MouseFocusReason);
    } else if ((pixel - pressedAt_).manhattanLength() > 3) {
        zoomed_ = true;
    } else if (const auto id = pointNear(pixel); id && mouse->button() == Qt::LeftButton) {
        setCurrent(id);
        emit pointChosen(*id);
    }
    return false;
}

void Plot::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        canvas_->drawData(data_, palette(), font());
    }
}

QByteArray Plot::toPng() {
    QBuffer buffer;
    canvas_->withTitle(data_.title, [&] { canvas_->toPixmap(800, 500, 2).save(&buffer, "PNG"); });
    return buffer.data();
}

QByteArray Plot::toSvg() {
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setViewBox(QRect(0, 0, 800, 500));
    svg.setResolution(logicalDpiY());
    canvas_->withTitle(data_.title, [&] {
        QCPPainter painter(&svg);
        painter.setMode(QCPPainter::pmVectorized);
        canvas_->toPainter(&painter, 800, 500);
    });
    return buffer.data();
}

} // namespace forerun
