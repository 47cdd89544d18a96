// Paints a picture's cards and edges, with less detail the smaller the painter's scale is.
#pragma once

#include "widgets/dag/graph_style.h"

#include <QPen>
#include <QPixmap>

class QPainter;

namespace forerun {

class GraphPainter {
public:
    /// Below this scale, cards are plain boxes without text or ports.
    static constexpr double smallestCardScale = 0.35;

    /// While cards are dragged, the rest is painted once and only these again and again.
    enum class Part : std::uint8_t { All, Unselected, Selected };

    /// The painter's transform leads from the picture to the device.
    GraphPainter(QPainter& painter, const GraphPicture& picture, const GraphStyle& style,
                 const ChartTheme& theme);

    /// With `Part::Selected`, the selected cards are moved by `offset`.
    void paint(const QRectF& visible, Part part = Part::All, QPointF offset = {});
    void paintArrow(const std::vector<Point>& route, const QPen& pen);
    void paintPorts(int card);

private:
    using Routes = std::vector<const std::vector<Point>*>;

    void paintEdges(const QRectF& visible, Part part, QPointF offset);
    void paintRoutes(const Routes& routes, const QPen& pen, bool curved);
    void paintCard(int card, const QRectF& box);
    void paintStates(int card, const QRectF& box);
    void paintUrgentState(int card, const QRectF& box);
    void paintStateMark(TaskState state, const QRectF& box);

    QPainter& painter_;
    const GraphPicture& picture_;
    const GraphStyle& style_;
    ChartTheme theme_;
    double scale_;
    QRectF dirty_;
    std::map<TaskState, QPixmap> marks_;
};

} // namespace forerun
