// Minimises the squared slopes of the links, one layer at a time. Within a layer that is isotonic
// regression, which pooling adjacent violators solves exactly in linear time.
#include "core/workflow/layout/layered_graph.h"

#include <algorithm>
#include <limits>
#include <ranges>

namespace forerun {
namespace {

/// Neighbouring items that press against each other, and so move as one.
struct Clump {
    double weightedSum = 0;
    double weight = 0;
    std::size_t end = 0;

    double shift() const { return weightedSum / weight; }
};

// Each item's centre if the layer were packed tight around zero.
std::vector<double> packedCentres(const LayeredGraph& graph, const LayoutStyle& style) {
    std::vector<double> centres(graph.items.size());
    for (const std::vector<int>& layer : std::views::join(graph.components)) {
        double bottom = 0;
        for (const int item : layer) {
            const double room = roomFor(graph, item, style);
            centres[item] = bottom + (room / 2);
            bottom += room;
        }
        for (const int item : layer) {
            centres[item] -= bottom / 2;
        }
    }
    return centres;
}

// Where the item's links pull it. Long edges pull harder, so that they run straight.
Clump pullOn(const LayeredGraph& graph, int item, const std::vector<double>& y, double packed) {
    constexpr double inertia = 0.01;
    Clump pull{inertia * (y[item] - packed), inertia};
    for (const auto* side : {&graph.items[item].before, &graph.items[item].after}) {
        for (const int neighbour : *side) {
            const double weight = graph.isWaypoint(item) && graph.isWaypoint(neighbour) ? 2 : 1;
            pull.weightedSum += weight * (y[neighbour] - packed);
            pull.weight += weight;
        }
    }
    return pull;
}

void relax(const LayeredGraph& graph, const std::vector<int>& layer,
           const std::vector<double>& packed, std::vector<double>& y) {
    std::vector<Clump> clumps;
    for (std::size_t i = 0; i < layer.size(); ++i) {
        Clump clump = pullOn(graph, layer[i], y, packed[layer[i]]);
        clump.end = i + 1;
        while (!clumps.empty() && clumps.back().shift() > clump.shift()) {
            clump.weightedSum += clumps.back().weightedSum;
            clump.weight += clumps.back().weight;
            clumps.pop_back();
        }
        clumps.push_back(clump);
    }
    std::size_t i = 0;
    for (const Clump& clump : clumps) {
        for (; i < clump.end; ++i) {
            y[layer[i]] = packed[layer[i]] + clump.shift();
        }
    }
}

void stackComponents(const LayeredGraph& graph, const LayoutStyle& style, std::vector<double>& y) {
    double used = 0;
    for (const Layers& layers : graph.components) {
        double top = std::numeric_limits<double>::max();
        double bottom = std::numeric_limits<double>::lowest();
        for (const std::vector<int>& layer : layers) {
            top = std::min(top, y[layer.front()] - (roomFor(graph, layer.front(), style) / 2));
            bottom = std::max(bottom, y[layer.back()] + (roomFor(graph, layer.back(), style) / 2));
        }
        for (const int item : std::views::join(layers)) {
            y[item] += used - top;
        }
        used += bottom - top;
    }
}

} // namespace

std::vector<double> placeInLayers(const LayeredGraph& graph, const LayoutStyle& style,
                                  const Progress& progress) {
    constexpr int sweeps = 24;
    const std::vector<double> packed = packedCentres(graph, style);
    std::vector<double> y = packed;
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        progress.part(0, 0.7).advance(sweep, sweeps);
        for (const Layers& layers : graph.components) {
            for (std::size_t i = 0; i < layers.size(); ++i) {
                relax(graph, layers[sweep % 2 == 0 ? i : layers.size() - 1 - i], packed, y);
            }
        }
    }
    straightenEdges(graph, style, y, progress.part(0.7, 1));
    stackComponents(graph, style, y);
    return y;
}

} // namespace forerun
