// A task graph in which all tasks of some kinds count as one vertex, so that a run of ten thousand
// tasks reads as its dozen rules.
#pragma once

#include "core/workflow/layout/layout.h"
#include "core/workflow/task_graph.h"

#include <set>

namespace forerun {

struct FoldedGraph {
    struct Vertex {
        TaskId task; ///< The first of those that it stands for.
        std::size_t count = 0;
    };

    FoldedGraph() = default;
    FoldedGraph(const TaskGraph& graph, const std::set<KindId>& folded);

    std::vector<Vertex> vertices;
    std::vector<LayoutEdge> edges; ///< Distinct, but they may form cycles.
    IdVector<TaskId, int> vertexOf;
};

} // namespace forerun
