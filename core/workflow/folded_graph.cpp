#include "core/workflow/folded_graph.h"

namespace forerun {

FoldedGraph::FoldedGraph(const TaskGraph& graph, const std::set<KindId>& folded) {
    std::map<KindId, int> vertexOfKind;
    for (const TaskId task : graph.tasks.ids()) {
        const KindId kind = graph.tasks[task].kind;
        const int next = static_cast<int>(vertices.size());
        const int vertex =
            folded.contains(kind) ? vertexOfKind.try_emplace(kind, next).first->second : next;
        if (vertex == next) {
            vertices.push_back({task});
        }
        ++vertices[vertex].count;
        vertexOf.add(vertex);
    }
    for (const auto [from, to] : graph.dag.arcs()) {
        if (vertexOf[from] != vertexOf[to]) {
            edges.push_back({vertexOf[from], vertexOf[to]});
        }
    }
    std::ranges::sort(edges);
    edges.erase(std::ranges::unique(edges).begin(), edges.end());
}

} // namespace forerun
