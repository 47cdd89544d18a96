#include "core/workflow/dag.h"

#define BOOST_ALLOW_DEPRECATED_HEADERS // Boost.Graph 1.74 includes some itself.
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/depth_first_search.hpp>

#include <numeric>

namespace forerun {
namespace {

using Graph = boost::compressed_sparse_row_graph<boost::directedS>;

struct Search {
    std::vector<TaskId> path;
    std::vector<TaskId> finished;
    std::vector<TaskId> firstCycle;
};

// Walks from children to parents, so that tasks finish in an order close to the author's.
class Visitor : public boost::default_dfs_visitor {
public:
    explicit Visitor(Search& search) : search_(&search) {}

    // NOLINTBEGIN(readability-identifier-naming): Boost.Graph calls these by name.
    void discover_vertex(std::size_t vertex, const Graph& /*graph*/) {
        search_->path.emplace_back(vertex);
    }
    void finish_vertex(std::size_t vertex, const Graph& /*graph*/) {
        search_->path.pop_back();
        search_->finished.emplace_back(vertex);
    }
    void back_edge(Graph::edge_descriptor edge, const Graph& graph) {
        std::vector<TaskId>& cycle = search_->firstCycle;
        if (cycle.empty()) {
            const TaskId first(boost::target(edge, graph));
            cycle.assign(std::ranges::find(search_->path, first), search_->path.end());
            std::reverse(cycle.begin() + 1, cycle.end());
        }
    }
    // NOLINTEND(readability-identifier-naming)

private:
    Search* search_;
};

Search searchUpstream(std::size_t taskCount, const IdVector<EdgeId, Arc>& arcs) {
    std::vector<std::pair<std::size_t, std::size_t>> reversed;
    reversed.reserve(arcs.size());
    for (const Arc& arc : arcs) {
        reversed.emplace_back(arc.to.index(), arc.from.index());
    }
    const Graph graph(boost::edges_are_unsorted_multi_pass, reversed.begin(), reversed.end(),
                      taskCount);
    Search search;
    boost::depth_first_search(graph, boost::visitor(Visitor(search)));
    return search;
}

} // namespace

Dag::Adjacency::Adjacency(std::size_t taskCount, const IdVector<EdgeId, Arc>& arcs,
                          TaskId Arc::* end)
    : first_(taskCount + 1), edges_(arcs.size()) {
    for (const Arc& arc : arcs) {
        ++first_[(arc.*end).index() + 1];
    }
    std::partial_sum(first_.begin(), first_.end(), first_.begin());
    std::vector<std::uint32_t> next = first_;
    for (const EdgeId edge : arcs.ids()) {
        edges_[next[(arcs[edge].*end).index()]++] = edge;
    }
}

Dag::Dag(std::size_t taskCount, IdVector<EdgeId, Arc> arcs)
    : arcs_(std::move(arcs)), incoming_(taskCount, arcs_, &Arc::to),
      outgoing_(taskCount, arcs_, &Arc::from) {
    Search search = searchUpstream(taskCount, arcs_);
    if (!search.firstCycle.empty()) {
        throw CycleError(std::move(search.firstCycle));
    }
    order_ = std::move(search.finished);
}

std::optional<TaskId> Dag::feederOf(TaskId task) const {
    std::optional<TaskId> feeder;
    for (const EdgeId edge : incoming(task)) {
        const TaskId parent = arcs_[edge].from;
        if (outgoing(parent).size() == 1 && std::exchange(feeder, parent)) {
            return std::nullopt;
        }
    }
    return feeder;
}

std::vector<TaskId> depthFirstOrder(std::size_t taskCount, const IdVector<EdgeId, Arc>& arcs) {
    return searchUpstream(taskCount, arcs).finished;
}

} // namespace forerun
