// What a `Plot` draws, as plain amounts. Whatever has a name appears in its legend.
#pragma once

#include "widgets/common/charts/plot_scale.h"

#include <QString>

#include <QColor>
#include <algorithm>
#include <cmath>
#include <optional>

namespace forerun {

/// A role in the chart theme.
enum class PlotInk : std::uint8_t { Text, Muted, Accent, Warning, Second, Error };

struct PlotAxis {
    QString title;
    PlotScale scale = PlotScale();
    double least = 0; ///< What is shown until the user zooms.
    double most = 1;
    bool hasLabels = true;

    /// One that shows all of `amounts`, with some room around them. There must be some.
    static PlotAxis around(QString title, const PlotScale& scale, std::span<const double> amounts) {
        const auto [low, high] = std::ranges::minmax(amounts);
        const double from = scale.placeOf(low);
        const double to = scale.placeOf(high);
        const double room = to > from ? 0.06 * (to - from) : std::max(0.1 * std::abs(to), 1e-6);
        return {std::move(title), scale, std::max(scale.amountAt(from - room), std::min(low, 0.0)),
                scale.amountAt(to + room)};
    }
};

struct PlotPoint {
    double x = 0;
    double y = 0;
    std::optional<double> residual; ///< Drawn in a strip below, as a share.
    std::size_t id = 0;             ///< The owner's, by which the plot speaks of the point.
};

struct PlotPoints {
    enum class Shape : std::uint8_t { Disc, Triangle, Cross, Square, Diamond, Circle, Star, Speck };

    QString name;
    Shape shape = Shape::Disc;
    PlotInk ink = PlotInk::Text;
    std::vector<PlotPoint> points;
};

struct PlotLine {
    QString name;
    PlotInk ink = PlotInk::Accent;
    Qt::PenStyle style = Qt::SolidLine;
    std::vector<double> x; ///< Ascending, unless it is a loop.
    std::vector<double> y; ///< On a linear scale, NaN leaves a gap. So it does in a band.
    bool isThin = false;
    bool isLoop = false;
    std::optional<QColor> solid; ///< In place of the ink, for one of many.
};

struct PlotBand {
    QString name;
    bool faint = false;
    std::vector<double> x; ///< Ascending.
    std::vector<double> low;
    std::vector<double> high;
    PlotInk ink = PlotInk::Accent;
    std::optional<QColor> solid; ///< In place of the ink, for a layer of a stack.
};

/// Stretches of the x axis, over the whole height.
struct PlotShade {
    QString name;
    PlotInk ink = PlotInk::Muted;
    bool isHatched = false;
    std::vector<std::pair<double, double>> stretches; ///< Ascending.
};

struct PlotData {
    QString title; ///< Only exported pictures show it.
    PlotAxis x;
    PlotAxis y;
    std::vector<PlotBand> bands;
    std::vector<PlotLine> lines;
    std::vector<PlotPoints> points;
    QString marksName;
    std::vector<double> marks;    ///< Along the lower edge.
    std::optional<double> cursor; ///< An upright line.
    QString residualTitle;
    std::vector<PlotShade> shades;
    bool fadesAfterCursor = false;
};

} // namespace forerun
