// Gives every vertex a layer and every long edge its waypoints, and finds the components.
#include "core/workflow/layout/layered_graph.h"

#include <algorithm>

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
Layers componentOf(const LayeredGraph& graph, int start, std::vector<bool>& seen) {
    std::vector<int> members;
    for (std::vector<int> pending{start}; !pending.empty();) {
        const int id = pending.back();
        pending.pop_back();
        if (!seen[id]) {
            seen[id] = true;
            members.push_back(id);
            const LayeredGraph::Item& item = graph.items[id];
            pending.insert(pending.end(), item.after.rbegin(), item.after.rend());
            pending.insert(pending.end(), item.before.rbegin(), item.before.rend());
        }
    }
    const auto layerOf = [&](int item) { return graph.items[item].layer; };
    const auto [first, last] = std::ranges::minmax(members, {}, layerOf);
    Layers layers(layerOf(last) - layerOf(first) + 1);
    for (const int member : members) {
        layers[layerOf(member) - layerOf(first)].push_back(member);
    }
    return layers;
}

} // namespace

LayeredGraph layeredGraphOf(int vertexCount, const std::vector<LayoutEdge>& edges,
                            const Progress& progress) {
    const Dag dag = withCyclesBroken(vertexCount, edges);
    const IdVector<TaskId, int> layer = rankVertices(dag, progress);
    LayeredGraph graph{vertexCount};
    for (const int own : layer) {
        graph.items.push_back({own});
        graph.layerCount = std::max(graph.layerCount, own + 1);
    }
    const auto link = [&](int left, int right) {
        graph.items[left].after.push_back(right);
        graph.items[right].before.push_back(left);
        ++graph.linkCount;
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
    std::vector<bool> seen(graph.items.size());
    for (int vertex = 0; vertex < vertexCount; ++vertex) {
        if (!seen[vertex]) {
            graph.components.push_back(componentOf(graph, vertex, seen));
        }
    }
    return graph;
}

} // namespace forerun
