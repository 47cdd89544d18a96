// The working form of a layout, and the phases that fill it in.
#pragma once

#include "core/workflow/layout/layout.h"

namespace forerun {

/// Every link joins neighbouring layers: an edge gets a waypoint in each layer that it passes.
struct LayeredGraph {
    struct Item {
        int layer = 0;
        std::vector<int> before; ///< The items that it is linked to in the layer before.
        std::vector<int> after;
    };

    int vertexCount = 0; ///< The first items are the vertices; the rest are waypoints.
    std::vector<Item> items;
    std::vector<std::vector<int>> layers;    ///< Items from top to bottom.
    std::vector<std::vector<int>> waypoints; ///< For each edge, from left to right.

    bool isWaypoint(int item) const { return item >= vertexCount; }
};

LayeredGraph layeredGraphOf(int vertexCount, const std::vector<LayoutEdge>& edges);
/// Reorders each layer so that few links cross.
void reduceCrossings(LayeredGraph& graph, const Progress& progress);
/// The y of each item's centre: in order, clear of each other, and with links as level as can be.
std::vector<double> placeInLayers(const LayeredGraph& graph, const LayoutStyle& style,
                                  const Progress& progress);

} // namespace forerun
