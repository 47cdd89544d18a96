#include "core/workflow/layout/layered_graph.h"

#include <algorithm>
#include <cmath>

namespace forerun {
namespace {

// Very tall layers are set further apart, or their edges would all look vertical.
double layerPitch(const LayeredGraph& graph, double height, const LayoutStyle& style) {
    constexpr double steepest = 8;
    const double roomy = height / std::max(steepest, static_cast<double>(graph.layerCount));
    return std::round(std::max(style.vertexWidth + style.layerGap, roomy));
}

} // namespace

GraphLayout layOut(int vertexCount, const std::vector<LayoutEdge>& edges, const LayoutStyle& style,
                   const Progress& progress) {
    if (vertexCount == 0) {
        return {};
    }
    LayeredGraph graph = layeredGraphOf(vertexCount, edges, progress);
    reduceCrossings(graph, progress.part(0, 0.7));
    const std::vector<double> y = placeInLayers(graph, style, progress.part(0.7, 1));

    const auto [top, bottom] = std::ranges::minmax(y);
    const double pitch = layerPitch(graph, bottom - top, style);
    const auto boxOf = [&](int item) {
        return Box{graph.items[item].layer * pitch, std::round(y[item] - top), style.vertexWidth,
                   style.vertexHeight};
    };

    GraphLayout layout;
    for (int vertex = 0; vertex < vertexCount; ++vertex) {
        layout.vertices.push_back(boxOf(vertex));
    }
    for (std::size_t edge = 0; edge < edges.size(); ++edge) {
        const Box tail = layout.vertices[edges[edge].from];
        const Box head = layout.vertices[edges[edge].to];
        const auto [left, right] = tail.x < head.x ? std::pair(tail, head) : std::pair(head, tail);
        std::vector<Point> route{{left.right(), left.centre().y}};
        for (const int waypoint : graph.waypoints[edge]) {
            const Box box = boxOf(waypoint);
            route.insert(route.end(), {{box.x, box.centre().y}, {box.right(), box.centre().y}});
        }
        route.push_back({right.x, right.centre().y});
        if (head.x < tail.x) {
            std::ranges::reverse(route);
        }
        layout.routes.push_back(std::move(route));
    }
    layout.bounds = {0, 0, (static_cast<double>(graph.layerCount - 1) * pitch) + style.vertexWidth,
                     std::round(bottom - top) + style.vertexHeight};
    return layout;
}

} // namespace forerun
