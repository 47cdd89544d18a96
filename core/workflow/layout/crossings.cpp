// Sweeps back and forth, sorting each layer by the mean position of its neighbours in the last,
// and keeps the order with the fewest crossings.
#include "core/workflow/layout/layered_graph.h"

#include <algorithm>

namespace forerun {
namespace {

using Side = std::vector<int> LayeredGraph::Item::*;

void notePositions(const std::vector<int>& layer, std::vector<int>& position) {
    for (int i = 0; i < std::ssize(layer); ++i) {
        position[layer[i]] = i;
    }
}

// An item with no neighbour on that side has no reason to move, and keeps its place.
void sortLayer(const LayeredGraph& graph, std::vector<int>& layer, Side side,
               std::vector<int>& position) {
    std::vector<std::pair<double, int>> movable;
    for (const int item : layer) {
        const std::vector<int>& neighbours = graph.items[item].*side;
        double sum = 0;
        for (const int neighbour : neighbours) {
            sum += position[neighbour];
        }
        if (!neighbours.empty()) {
            movable.emplace_back(sum / static_cast<double>(neighbours.size()), item);
        }
    }
    std::ranges::stable_sort(movable, {}, &std::pair<double, int>::first);
    auto next = movable.begin();
    for (int& item : layer) {
        if (!(graph.items[item].*side).empty()) {
            item = (next++)->second;
        }
    }
    notePositions(layer, position);
}

// Two links cross if their ends are in opposite order. A Fenwick tree counts those pairs.
long long countCrossings(const LayeredGraph& graph, const std::vector<int>& position) {
    long long crossings = 0;
    for (std::size_t layer = 0; layer + 1 < graph.layers.size(); ++layer) {
        const int size = static_cast<int>(graph.layers[layer + 1].size());
        std::vector<int> endsBelow(size + 1);
        for (const int item : graph.layers[layer]) {
            for (const int end : graph.items[item].after) {
                for (int i = size - position[end] - 1; i > 0; i -= i & -i) {
                    crossings += endsBelow[i];
                }
            }
            for (const int end : graph.items[item].after) {
                for (int i = size - position[end]; i <= size; i += i & -i) {
                    ++endsBelow[i];
                }
            }
        }
    }
    return crossings;
}

} // namespace

void reduceCrossings(LayeredGraph& graph, const Progress& progress) {
    constexpr int sweeps = 16;
    std::vector<int> position(graph.items.size());
    for (const std::vector<int>& layer : graph.layers) {
        notePositions(layer, position);
    }
    auto best = graph.layers;
    long long fewest = countCrossings(graph, position);
    for (int sweep = 0; sweep < sweeps && fewest > 0; ++sweep) {
        progress.advance(sweep, sweeps);
        const bool rightwards = sweep % 2 == 0;
        for (std::size_t i = 1; i < graph.layers.size(); ++i) {
            sortLayer(graph, graph.layers[rightwards ? i : graph.layers.size() - 1 - i],
                      rightwards ? &LayeredGraph::Item::before : &LayeredGraph::Item::after,
                      position);
        }
        if (const long long crossings = countCrossings(graph, position); crossings < fewest) {
            fewest = crossings;
            best = graph.layers;
        }
    }
    graph.layers = std::move(best);
}

} // namespace forerun
