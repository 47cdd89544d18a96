#include "widgets/common/charts/plot_canvas.h"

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

} // namespace

Plot::Canvas::Canvas(bool isSteered) : isSteered_(isSteered) {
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

void Plot::Canvas::drawData(const PlotData& data, const QPalette& colours, const QFont& text) {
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

void Plot::Canvas::showRing(const PlotPoint* placed) {
    ring_->setVisible(placed != nullptr);
    if (placed != nullptr) {
        ring_->position->setCoords(placed->x, placed->y);
    }
    if (replotTime() > 0) { // Before the first replot, the layer has nothing to paint on.
        ring_->layer()->replot();
    }
}

QPointF Plot::Canvas::pixelOf(const PlotPoint& placed) const {
    return {xAxis->coordToPixel(placed.x), yAxis->coordToPixel(placed.y)};
}

void Plot::Canvas::withTitle(const QString& title, const std::function<void()>& paint) {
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

void Plot::Canvas::resizeEvent(QResizeEvent* event) {
    layOutLegend();
    QCustomPlot::resizeEvent(event);
}

QColor Plot::Canvas::colourOf(PlotInk ink) const {
    if (ink == PlotInk::Error) {
        return error_;
    }
    const std::array inks{theme_.text, theme_.mutedText, theme_.accent, theme_.wait,
                          theme_.transfer};
    return toQColor(inks[static_cast<std::size_t>(ink)]);
}

QCPGraph* Plot::Canvas::addNamed(const QString& name, QCPAxis* across, QCPAxis* up) {
    QCPGraph* graph = addGraph(across, up);
    graph->setName(name);
    graph->setAdaptiveSampling(!isSteered_); // It would close gaps.
    if (!name.isEmpty()) {
        graph->addToLegend();
    }
    return graph;
}

void Plot::Canvas::addLine(const PlotLine& line, const PlotData& data) {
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

void Plot::Canvas::addShade(const PlotShade& shade, const QBrush& brush, const PlotData& data) {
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

void Plot::Canvas::addBand(const PlotBand& band, const PlotData& data) {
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

double Plot::Canvas::addPoints(const PlotPoints& set, const PlotData& data) {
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
    const QColor colour = colourOf(isCrowd && set.ink == PlotInk::Text ? PlotInk::Muted : set.ink);
    const auto fill = [&](QCPGraph* graph, const QVector<QCPGraphData>& points, double scale) {
        graph->data()->set(points);
        graph->setLineStyle(QCPGraph::lsNone);
        graph->setScatterStyle(
            {shapes[static_cast<std::size_t>(set.shape)], colour, size * (isCrowd ? 0.5 : scale)});
        graph->setAntialiasedScatters(!isCrowd);
    };
    fill(addNamed(set.name, xAxis, yAxis), values, 1);
    fill(addNamed({}, stripX(), stripY()), residuals, 0.75);
    return residuals.isEmpty() ? 0 : std::max(widest, residualScale().placeOf(0.01));
}

void Plot::Canvas::addMarks(const PlotData& data) {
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

void Plot::Canvas::styleAxis(QCPAxis& axis, const PlotScale& scale, const QString& title) const {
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

void Plot::Canvas::layOutAxes(const PlotData& data, double widestResidual) {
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

void Plot::Canvas::layOutLegend() {
    legend->setWrap(std::max(2, width() / (isSteered_ ? 85 : 105)));
    legend->setFillOrder(QCPLegend::foColumnsFirst, true);
    legend->simplify();
    legend->setMargins({20, 0, 0, 2});
}

} // namespace forerun
