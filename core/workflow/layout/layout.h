// Draws a directed graph in layers from left to right, after Sugiyama, Tagawa and Toda (1981).
#pragma once

#include "core/base/cancellation.h"
#include "core/base/geometry.h"

#include <compare>
#include <vector>

namespace forerun {

struct LayoutEdge {
    int from = 0;
    int to = 0;

    auto operator<=>(const LayoutEdge&) const = default;
};

struct LayoutStyle {
    double vertexWidth = 132;
    double vertexHeight = 40;
    double layerGap = 44;
    double vertexGap = 14;
    double edgeGap = 7;
};

struct GraphLayout {
    std::vector<Box> vertices;
    /// For each edge, from its tail to its head: where it enters and leaves each layer. Between
    /// one layer and the next, it may be drawn as any curve.
    std::vector<std::vector<Point>> routes;
    Box bounds;
};

/// An edge that closes a cycle is routed from right to left. Loops on one vertex are not allowed.
GraphLayout layOut(int vertexCount, const std::vector<LayoutEdge>& edges, const LayoutStyle& style,
                   const Progress& progress = {});

} // namespace forerun
