// The working form of a layout, and the phases that fill it in.
#pragma once

#include "core/workflow/dag.h"
#include "core/workflow/layout/layout.h"

namespace forerun {

/// Neighbouring layers from left to right, each with its items from top to bottom.
using Layers = std::vector<std::vector<int>>;

/// Every link joins neighbouring layers: an edge gets a waypoint in each layer that it passes.
struct LayeredGraph {
    struct Item {
        int layer = 0;
        std::vector<int> before; ///< The items that it is linked to in the layer before.
        std::vector<int> after;
    };

    int vertexCount = 0; ///< The first items are the vertices; the rest are waypoints.
    int layerCount = 0;
    std::size_t linkCount = 0;
    std::vector<Item> items;
    std::vector<Layers> components;          ///< Each is ordered and placed on its own.
    std::vector<std::vector<int>> waypoints; ///< For each edge, from left to right.

    bool isWaypoint(int item) const { return item >= vertexCount; }
};

/// The layer of each vertex: as few layers as can be, and short edges.
IdVector<TaskId, int> rankVertices(const Dag& dag, const Progress& progress);
LayeredGraph layeredGraphOf(int vertexCount, const std::vector<LayoutEdge>& edges,
                            const Progress& progress);

/// Reorders each layer so that few links cross.
void reduceCrossings(LayeredGraph& graph, const Progress& progress);
/// Moves each item by up to `reach` places, to where its links cross the fewest others. Among equal
/// places it takes the furthest if `restless`, which lets a long edge slip past one layer at a
/// time.
void siftLayer(const LayeredGraph& graph, std::vector<int>& layer, std::vector<int>& position,
               int reach, bool restless);

/// The y of each item's centre: in order, clear of each other, and with links as level as can be.
std::vector<double> placeInLayers(const LayeredGraph& graph, const LayoutStyle& style,
                                  const Progress& progress);
/// Changes `y` so that long edges are level wherever they do not cross one another.
void straightenEdges(const LayeredGraph& graph, const LayoutStyle& style, std::vector<double>& y,
                     const Progress& progress);

/// The height that an item takes in its layer, with its share of the gaps.
inline double roomFor(const LayeredGraph& graph, int item, const LayoutStyle& style) {
    return graph.isWaypoint(item) ? style.edgeGap : style.vertexHeight + style.vertexGap;
}

} // namespace forerun
