#include "widgets/common/charts/plot.h"

#include "widgets/common/appearance.h"
#include "widgets/common/controls.h"

#include <QBuffer>
#include <QSvgGenerator>

#include <qcustomplot.h>

#include <algorithm>
#include <array>

namespace forerun {
namespace {

/// The axes of QCustomPlot stay linear and hold places, since its own logarithmic ones lose zeros.
class ScaleTicker : public QCPAxisTicker {
public:
    ScaleTicker(const PlotScale& scale, const QCPAxis& axis) : scale_(scale), axis_(axis) {}

    void generate(const QCPRange& range, const QLocale& /*locale*/, QChar /*format*/,
                  int /*precision*/, QVector<double>& ticks, QVector<double>* subTicks,
                  QVector<QString>* labels) override {
        // The layout asks for ticks before it has given the axis its length.
        const QSize whole = axis_.parentPlot()->viewport().size();
        const bool isStrip = axis_.axisRect() != axis_.parentPlot()->axisRect(0);
        const int upright = isStrip ? 4 : std::max(whole.height() / 55, 3);
        const int room = axis_.orientation() == Qt::Horizontal ? whole.width() / 80 : upright;
        QVector<QString> texts;
        ticks.clear();
        for (const auto& [place, label] : scale_.ticks(range.lower, range.upper, room)) {
            ticks << place;
            texts << QString::fromStdString(label);
        }
        if (labels != nullptr) {
            *labels = texts;
        }
        if (subTicks != nullptr) {
            subTicks->clear();
        }
    }

private:
    PlotScale scale_;
    const QCPAxis& axis_;
};

PlotScale residualScale() {
    return PlotScale::aroundZero(PlotUnit::Percent, 0.25); // One outlier must not flatten the rest.
}

QVector<double> placesOf(const std::vector<double>& amounts, const PlotScale& scale) {
    QVector<double> places;
    for (const double amount : amounts) {
        places << scale.placeOf(amount);
    }
    return places;
}

QCPRange paddedRange(const PlotAxis& axis) {
    const double from = axis.scale.placeOf(axis.least);
    const double to = axis.scale.placeOf(axis.most);
    const double alone = axis.scale.isLinear() && to != 0 ? std::abs(to) / 2 : 1;
    const double pad = to - from > 1e-9 * std::abs(to) ? 0.05 * (to - from) : alone;
    return {from - pad, to + pad};
}

} // namespace

/// All the drawing.
class Plot::Canvas : public QCustomPlot {
public:
    explicit Canvas(bool isSteered) : isSteered_(isSteered) {
        setFocusPolicy(Qt::NoFocus);
        setInteractions(isSteered ? QCP::Interactions() : QCP::iRangeDrag | QCP::iRangeZoom);
        setAutoAddPlottableToLegend(false);
        setNoAntialiasingOnDrag(true);
        axisRect()->insetLayout()->take(legend);
        legend->setVisible(true);
        legend->setFillOrder(QCPLegend::foColumnsFirst);
        legend->setBorderPen(Qt::NoPen);
        legend->setBrush(Qt::NoBrush);
        legend->setIconSize(18, 10);
        legend->setIconTextPadding(4);
        legend->setRowSpacing(0);
        legend->setMargins({0, 0, 0, 2});
        plotLayout()->setRowSpacing(0);
        plotLayout()->addElement(1, 0, strip_);
        plotLayout()->addElement(2, 0, legend);
        plotLayout()->setRowStretchFactors({1, 0.4, 0.001});
        auto* margins = new QCPMarginGroup(this);
        for (QCPAxisRect* rect : {axisRect(), strip_}) {
            rect->setMarginGroup(QCP::msLeft | QCP::msRight, margins);
            rect->setMinimumMargins({isSteered ? steeredMargin : 4, 6, 14, 2});
        }
        strip_->setRangeDrag({});
        strip_->setRangeZoom({});
        strip_->setMinimumSize(0, 0);
        for (QCPAxis* axis : {stripX(), stripY()}) {
            axis->setLayer(QStringLiteral("axes"));
            axis->grid()->setLayer(QStringLiteral("grid"));
        }
        connect(xAxis, qOverload<const QCPRange&>(&QCPAxis::rangeChanged), stripX(),
                qOverload<const QCPRange&>(&QCPAxis::setRange));
        yAxis2->setRange(0, 1);
        ring_->setLayer(QStringLiteral("overlay"));
        ring_->setStyle(QCPItemTracer::tsCircle);
        ring_->setSize(15);
        ring_->setVisible(false);
    }

    void drawData(const PlotData& data, const QPalette& colours, const QFont& text) {
        theme_ = chartThemeOf(colours);
        small_ = text;
        small_.setPointSizeF(0.9 * text.pointSizeF());
        setBackground(toQColor(theme_.background));
        legend->setFont(small_);
        legend->setTextColor(toQColor(theme_.mutedText));
        ring_->setPen(QPen(colourOf(PlotInk::Warning), 2));
        error_ = errorColourOf(colours);
        clearPlottables();
        for (const PlotShade& shade : data.shades) {
            QColor colour = colourOf(shade.ink);
            colour.setAlphaF(shade.isHatched ? 0.6F : 0.14F);
            addShade(shade, {colour, shade.isHatched ? Qt::BDiagPattern : Qt::SolidPattern}, data);
        }
        for (const PlotBand& band : data.bands) {
            addBand(band, data);
        }
        double widest = 0;
        for (const PlotPoints& points : data.points) {
            widest = std::max(widest, addPoints(points, data));
        }
        for (const PlotLine& line : data.lines) { // Last, so that no crowd hides them.
            addLine(line, data);
        }
        addMarks(data);
        layOutAxes(data, widest);
        layOutLegend();
        replot(rpQueuedReplot);
    }

    void showRing(const PlotPoint* placed) {
        ring_->setVisible(placed != nullptr);
        if (placed != nullptr) {
            ring_->position->setCoords(placed->x, placed->y);
        }
        if (replotTime() > 0) { // Before the first replot, the layer has nothing to paint on.
            ring_->layer()->replot();
        }
    }

    QPointF pixelOf(const PlotPoint& placed) const {
        return {xAxis->coordToPixel(placed.x), yAxis->coordToPixel(placed.y)};
    }

    /// Lets `paint` see the plot with a title, and without what belongs to the pointer.
    void withTitle(const QString& title, const std::function<void()>& paint) {
        auto* heading = new QCPTextElement(this, title, small_);
        heading->setTextColor(toQColor(theme_.text));
        plotLayout()->insertRow(0);
        plotLayout()->addElement(0, 0, heading);
        ring_->layer()->setVisible(false);
        paint();
        ring_->layer()->setVisible(true);
        plotLayout()->remove(heading);
        plotLayout()->simplify();
        replot();
    }

protected:
    void resizeEvent(QResizeEvent* event) override {
        layOutLegend();
        QCustomPlot::resizeEvent(event);
    }

private:
    QCPAxis* stripX() const { return strip_->axis(QCPAxis::atBottom); }
    QCPAxis* stripY() const { return strip_->axis(QCPAxis::atLeft); }

    QColor colourOf(PlotInk ink) const {
        if (ink == PlotInk::Error) {
            return error_;
        }
        const std::array inks{theme_.text, theme_.mutedText, theme_.accent, theme_.wait,
                              theme_.transfer};
        return toQColor(inks[static_cast<std::size_t>(ink)]);
    }

    QCPGraph* addNamed(const QString& name, QCPAxis* across, QCPAxis* up) {
        QCPGraph* graph = addGraph(across, up);
        graph->setName(name);
        graph->setAdaptiveSampling(!isSteered_); // It would close gaps.
        if (!name.isEmpty()) {
            graph->addToLegend();
        }
        return graph;
    }

    void addLine(const PlotLine& line, const PlotData& data) {
        const QVector<double> x = placesOf(line.x, data.x.scale);
        const QVector<double> y = placesOf(line.y, data.y.scale);
        const QPen pen(line.solid.value_or(colourOf(line.ink)), line.isThin ? 1 : 2, line.style);
        if (line.isLoop) {
            auto* curve = new QCPCurve(xAxis, yAxis);
            curve->setData(x, y);
            curve->setPen(pen);
            curve->setName(line.name);
            if (!line.name.isEmpty()) {
                curve->addToLegend();
            }
        } else {
            QCPGraph* graph = addNamed(line.name, xAxis, yAxis);
            graph->setData(x, y, true);
            graph->setPen(pen);
        }
    }

    void addShade(const PlotShade& shade, const QBrush& brush, const PlotData& data) {
        QVector<QCPGraphData> top;
        for (const auto& [from, to] : shade.stretches) {
            const double end = data.x.scale.placeOf(to);
            top.append({{data.x.scale.placeOf(from), 1}, {end, 1}, {end, qQNaN()}});
        }
        QCPGraph* graph = addNamed(shade.name, xAxis, yAxis2);
        graph->data()->set(top, true);
        graph->setPen(Qt::NoPen);
        graph->setBrush(brush);
        graph->setAntialiasedFill(false);
    }

    void addBand(const PlotBand& band, const PlotData& data) {
        const QVector<double> x = placesOf(band.x, data.x.scale);
        QCPGraph* low = addNamed({}, xAxis, yAxis);
        QCPGraph* high = addNamed(band.name, xAxis, yAxis);
        low->setData(x, placesOf(band.low, data.y.scale), true);
        high->setData(x, placesOf(band.high, data.y.scale), true);
        QColor fill = colourOf(band.ink);
        fill.setAlphaF(band.faint ? 0.11F : 0.24F);
        high->setBrush(band.solid.value_or(fill));
        high->setChannelFillGraph(low);
        high->setAntialiasedFill(!isSteered_);
        for (QCPGraph* edge : {low, high}) {
            edge->setPen(QPen(Qt::transparent));
        }
    }

    /// Returns how far from zero its residuals reach.
    double addPoints(const PlotPoints& set, const PlotData& data) {
        using Style = QCPScatterStyle;
        constexpr std::array shapes{Style::ssDisc,   Style::ssTriangle, Style::ssCross,
                                    Style::ssSquare, Style::ssDiamond,  Style::ssCircle,
                                    Style::ssStar,   Style::ssDisc};
        const bool isCrowd =
            set.shape == PlotPoints::Shape::Speck || set.points.size() > (isSteered_ ? 300 : 1000);
        const double size =
            set.shape == PlotPoints::Shape::Disc || set.shape == PlotPoints::Shape::Speck ? 5 : 8;
        QVector<QCPGraphData> values;
        QVector<QCPGraphData> residuals;
        double widest = 0;
        for (const PlotPoint& point : set.points) {
            const double x = data.x.scale.placeOf(point.x);
            values.append({x, data.y.scale.placeOf(point.y)});
            if (point.residual) {
                residuals.append({x, residualScale().placeOf(*point.residual)});
                widest = std::max(widest, std::abs(residuals.back().value));
            }
        }
        const QColor colour =
            colourOf(isCrowd && set.ink == PlotInk::Text ? PlotInk::Muted : set.ink);
        const auto fill = [&](QCPGraph* graph, const QVector<QCPGraphData>& points, double scale) {
            graph->data()->set(points);
            graph->setLineStyle(QCPGraph::lsNone);
            graph->setScatterStyle({shapes[static_cast<std::size_t>(set.shape)], colour,
                                    size * (isCrowd ? 0.5 : scale)});
            graph->setAntialiasedScatters(!isCrowd);
        };
        fill(addNamed(set.name, xAxis, yAxis), values, 1);
        fill(addNamed({}, stripX(), stripY()), residuals, 0.75);
        return residuals.isEmpty() ? 0 : std::max(widest, residualScale().placeOf(0.01));
    }

    void addMarks(const PlotData& data) {
        if (data.cursor && data.fadesAfterCursor && *data.cursor < data.x.most) {
            QColor veil = toQColor(theme_.background);
            veil.setAlphaF(0.65F);
            addShade({.stretches = {{*data.cursor, data.x.most}}}, veil, data);
        }
        if (data.cursor) {
            const double x = data.x.scale.placeOf(*data.cursor);
            QCPGraph* line = addNamed({}, xAxis, yAxis2);
            line->setData({x}, {1});
            line->setLineStyle(QCPGraph::lsImpulse);
            line->setPen(QPen(colourOf(PlotInk::Muted), 1, Qt::DotLine));
        }
        if (!data.marks.empty()) {
            QCPGraph* marks = addNamed(data.marksName, xAxis, yAxis2);
            marks->setData(placesOf(data.marks, data.x.scale),
                           QVector<double>(std::ssize(data.marks), 0.025));
            marks->setLineStyle(QCPGraph::lsNone);
            const QColor colour = colourOf(PlotInk::Second);
            marks->setScatterStyle({QCPScatterStyle::ssTriangleInverted, colour, colour, 8});
        }
    }

    void styleAxis(QCPAxis& axis, const PlotScale& scale, const QString& title) const {
        axis.setTicker(QSharedPointer<ScaleTicker>::create(scale, axis));
        axis.setLabel(title);
        axis.setLabelFont(small_);
        axis.setLabelPadding(2);
        axis.setTickLabelFont(small_);
        axis.setLabelColor(toQColor(theme_.text));
        axis.setTickLabelColor(toQColor(theme_.mutedText));
        axis.setBasePen(QPen(toQColor(theme_.grid)));
        axis.setTickPen(Qt::NoPen);
        axis.grid()->setPen(QPen(toQColor(mix(theme_.grid, theme_.background, 0.35))));
        axis.grid()->setZeroLinePen(Qt::NoPen);
    }

    void layOutAxes(const PlotData& data, double widestResidual) {
        const bool hasStrip = widestResidual > 0;
        styleAxis(*xAxis, data.x.scale, hasStrip ? QString() : data.x.title);
        styleAxis(*yAxis, data.y.scale, data.y.title);
        styleAxis(*stripX(), data.x.scale, data.x.title);
        styleAxis(*stripY(), residualScale(), data.residualTitle);
        stripY()->grid()->setZeroLinePen(QPen(colourOf(PlotInk::Accent)));
        stripY()->setRange(-1.25 * widestResidual, 1.25 * widestResidual);
        xAxis->setTickLabels(!hasStrip && data.x.hasLabels);
        strip_->setVisible(hasStrip);
        strip_->setSizeConstraintRect(QCPLayoutElement::scrOuterRect);
        strip_->setAutoMargins(hasStrip ? QCP::msAll : QCP::msLeft | QCP::msRight);
        strip_->setMinimumSize(1, hasStrip ? 95 : 1);
        strip_->setMaximumSize(QWIDGETSIZE_MAX, hasStrip ? 170 : 1);
    }

    void layOutLegend() {
        legend->setWrap(std::max(2, width() / (isSteered_ ? 85 : 105)));
        legend->setFillOrder(QCPLegend::foColumnsFirst, true);
        legend->simplify();
        legend->setMargins({20, 0, 0, 2});
    }

    static constexpr int steeredMargin = 68;

    bool isSteered_;
    ChartTheme theme_;
    QColor error_;
    QFont small_;
    QCPAxisRect* strip_ = new QCPAxisRect(this);
    QCPItemTracer* ring_ = new QCPItemTracer(this);
};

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
