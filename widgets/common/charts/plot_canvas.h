// All the drawing of a `Plot`. QCustomPlot's header is slow to compile, so only the plot's two
// source files include this.
#pragma once

#include "widgets/common/appearance.h"
#include "widgets/common/charts/plot.h"

#include <qcustomplot.h>

namespace forerun {

class Plot::Canvas : public QCustomPlot {
public:
    explicit Canvas(bool isSteered);
    void drawData(const PlotData& data, const QPalette& colours, const QFont& text);
    void showRing(const PlotPoint* placed);
    QPointF pixelOf(const PlotPoint& placed) const;
    /// Lets `paint` see the plot with a title, and without what belongs to the pointer.
    void withTitle(const QString& title, const std::function<void()>& paint);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QCPAxis* stripX() const { return strip_->axis(QCPAxis::atBottom); }
    QCPAxis* stripY() const { return strip_->axis(QCPAxis::atLeft); }
    QColor colourOf(PlotInk ink) const;
    QCPGraph* addNamed(const QString& name, QCPAxis* across, QCPAxis* up);
    void addLine(const PlotLine& line, const PlotData& data);
    void addShade(const PlotShade& shade, const QBrush& brush, const PlotData& data);
    void addBand(const PlotBand& band, const PlotData& data);
    /// Returns how far from zero its residuals reach.
    double addPoints(const PlotPoints& set, const PlotData& data);
    void addMarks(const PlotData& data);
    void styleAxis(QCPAxis& axis, const PlotScale& scale, const QString& title) const;
    void layOutAxes(const PlotData& data, double widestResidual);
    void layOutLegend();

    static constexpr int steeredMargin = 68;

    bool isSteered_;
    ChartTheme theme_;
    QColor error_;
    QFont small_;
    QCPAxisRect* strip_ = new QCPAxisRect(this);
    QCPItemTracer* ring_ = new QCPItemTracer(this);
};

} // namespace forerun
