// A small chart of a few curves or bars, with labelled lines across it, one of which can be
// dragged.
#pragma once

#include "core/chart/theme.h"
#include "widgets/common/charts/plot_scale.h"

#include <QWidget>

namespace forerun {

class SummaryChart : public QWidget {
    Q_OBJECT

public:
    struct Axis {
        QString title;
        PlotUnit unit = PlotUnit::Plain;
        double from = 0;
        double to = 1;
    };
    struct Curve {
        enum class Style : std::uint8_t { Line, Dashed, Filled, Dots };

        QString name;
        Colour colour;
        Style style = Style::Line;
        QList<QPointF> points; ///< Each of the dots is labelled with the name.
    };
    struct Bar {
        QString name;
        double value = 0;
        Colour colour;
        QString note;
    };
    struct Rule {
        QString label;
        double at = 0;
        Colour colour;
        Qt::Orientation orientation = Qt::Vertical;
        bool isHandle = false;
    };
    /// With bars, which lie along `across`, there are no curves.
    struct Content {
        Axis across;
        Axis up;
        std::vector<Curve> curves;
        std::vector<Bar> bars;
        std::vector<Rule> rules;
    };

    explicit SummaryChart(const QString& name);

    void draw(Content content);
    const Content& content() const { return content_; }
    /// Where those values are, in this widget.
    QPoint placeOf(QPointF values) const;
    /// As SVG, PNG or CSV by the file's ending.
    void exportTo(const QString& file);
    void askToExport();

signals:
    void handleMoved(double value);
    void handleDropped(double value);
    void barClicked(int index);

private:
    class View;

    Content content_;
    View* view_ = nullptr; ///< Made when it is first needed, which takes some time.
};

} // namespace forerun
