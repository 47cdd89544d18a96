#include "core/workflow/dag.h"
#include "core/workflow/layout/layered_graph.h"

#include <ranges>

namespace forerun {
namespace {

// A chain in which every task also reads the first has quadratically many waypoints. Past this
// many, the longest edges go without.
constexpr std::size_t mostWaypoints = 500'000;

Dag withCyclesBroken(int vertexCount, const std::vector<LayoutEdge>& edges) {
    IdVector<EdgeId, Arc> arcs;
    for (const auto [from, to] : edges) {
        arcs.add({TaskId(from), TaskId(to)});
    }
    IdVector<TaskId, int> position(vertexCount);
    int next = 0;
    for (const TaskId vertex : depthFirstOrder(vertexCount, arcs)) {
        position[vertex] = next++;
    }
    for (Arc& arc : arcs) {
        if (position[arc.from] > position[arc.to]) {
            std::swap(arc.from, arc.to);
        }
    }
    return {static_cast<std::size_t>(vertexCount), std::move(arcs)};
}

// Each vertex as far left as it can be; then, where that shortens edges, as far right.
IdVector<TaskId, int> layersOf(const Dag& dag) {
    IdVector<TaskId, int> layer(dag.taskCount());
    for (const TaskId vertex : dag.order()) {
        for (const EdgeId edge : dag.incoming(vertex)) {
            layer[vertex] = std::max(layer[vertex], layer[dag.arcs()[edge].from] + 1);
        }
    }
    for (const TaskId vertex : std::views::reverse(dag.order())) {
        const std::span<const EdgeId> outgoing = dag.outgoing(vertex);
        if (outgoing.size() > dag.incoming(vertex).size()) {
            const auto layerOfHead = [&](EdgeId edge) { return layer[dag.arcs()[edge].to]; };
            layer[vertex] = layerOfHead(std::ranges::min(outgoing, {}, layerOfHead)) - 1;
        }
    }
    return layer;
}

int longestRoutedSpan(const Dag& dag, const IdVector<TaskId, int>& layer) {
    std::vector<int> spans;
    for (const Arc& arc : dag.arcs()) {
        spans.push_back(layer[arc.to] - layer[arc.from]);
    }
    std::ranges::sort(spans);
    std::size_t waypoints = 0;
    for (const int span : spans) {
        waypoints += span - 1;
        if (waypoints > mostWaypoints) {
            return span - 1;
        }
    }
    return static_cast<int>(dag.taskCount());
}

// A walk along the links puts related items side by side, which is a good first order.
void fillLayers(LayeredGraph& graph) {
    std::vector<bool> seen(graph.items.size());
    std::vector<int> pending;
    for (int vertex = 0; vertex < graph.vertexCount; ++vertex) {
        pending.push_back(vertex);
        while (!pending.empty()) {
            const int id = pending.back();
            pending.pop_back();
            if (seen[id]) {
                continue;
            }
            seen[id] = true;
            const LayeredGraph::Item& item = graph.items[id];
            graph.layers.resize(std::max<std::size_t>(graph.layers.size(), item.layer + 1));
            graph.layers[item.layer].push_back(id);
            pending.insert(pending.end(), item.after.rbegin(), item.after.rend());
            pending.insert(pending.end(), item.before.rbegin(), item.before.rend());
        }
    }
}

} // namespace

LayeredGraph layeredGraphOf(int vertexCount, const std::vector<LayoutEdge>& edges) {
    const Dag dag = withCyclesBroken(vertexCount, edges);
    const IdVector<TaskId, int> layer = layersOf(dag);
    LayeredGraph graph{vertexCount};
    for (const int own : layer) {
        graph.items.push_back({own});
    }
    const auto link = [&](int left, int right) {
        graph.items[left].after.push_back(right);
        graph.items[right].before.push_back(left);
    };
    const int longest = longestRoutedSpan(dag, layer);
    for (const auto [from, to] : dag.arcs()) {
        std::vector<int>& waypoints = graph.waypoints.emplace_back();
        if (layer[to] - layer[from] > longest) {
            continue;
        }
        int previous = static_cast<int>(from.index());
        for (int passed = layer[from] + 1; passed < layer[to]; ++passed) {
            waypoints.push_back(static_cast<int>(graph.items.size()));
            graph.items.push_back({passed});
            link(previous, waypoints.back());
            previous = waypoints.back();
        }
        link(previous, static_cast<int>(to.index()));
    }
    fillLayers(graph);
    return graph;
}

} // namespace forerun
