#include "core/scheduling/problem.h"

#include "core/base/text.h"

#include <fmt/format.h>

namespace forerun {
namespace {

bool hasNode(const Pool& pool, NodeRef node) {
    return node.cluster.index() < pool.clusters.size() && node.index >= 0 &&
           node.index < pool.clusters[node.cluster].nodes;
}

} // namespace

Problem::Problem(const Workload& workload, Pool pool, StartState state, Warnings& warnings,
                 const Progress& progress)
    : graph_(workload.graph), pool_(std::move(pool)), costs_(workload, pool_, warnings, progress),
      state_(std::move(state)) {
    for (const Volume& volume : workload.volumes) {
        bytes_.add(volume.atLeast);
    }
    const std::size_t count = pool_.clusters.size();
    channels_ = IdVector<ClusterId, IdVector<ClusterId, Channel>>(
        count, IdVector<ClusterId, Channel>(count, pool_.network));
    for (const Link& link : pool_.links) {
        channels_[link.first][link.second] = pool_.channel(link.first, link.second);
        channels_[link.second][link.first] = channels_[link.first][link.second];
    }
    checkState();
    findOpenTasks();
    indexPins();
}

void Problem::refuse(TaskId task, std::string_view problem, std::string remedy) const {
    const std::string& name = graph_->tasks[task].name;
    throw InputError(graph_->locationOf(task), fmt::format("task {} {}", inQuotes(name), problem),
                     std::move(remedy), name);
}

void Problem::checkState() const {
    for (const auto& [task, placement] : state_.started) {
        const Place& place = placement.place;
        const auto inPool = [&](int node) { return hasNode(pool_, {place.cluster, node}); };
        if (place.nodes.empty() || !std::ranges::all_of(place.nodes, inPool)) {
            refuse(task, "started on a node that the pool lacks", "plan on the pool of its run");
        }
    }
    for (const StartState::BusyNode& busy : state_.busyNodes) {
        if (!hasNode(pool_, busy.node)) {
            throw InputError({}, "a node that the pool lacks is said to be busy",
                             "plan on the pool of the run");
        }
    }
}

void Problem::findOpenTasks() {
    IdVector<TaskId, bool> hasEnd(dag().taskCount());
    for (const StartState::Started& started : state_.started) {
        hasEnd[started.task] = true;
    }
    isOpen_ = IdVector<TaskId, bool>(dag().taskCount());
    for (const TaskId task : dag().order()) {
        if (hasEnd[task]) {
            continue;
        }
        const auto parentHasEnd = [&](EdgeId edge) -> bool {
            return hasEnd[dag().arcs()[edge].from];
        };
        if (!costs_.isKnown(task)) {
            unknownTasks_.push_back(task);
        } else if (std::ranges::all_of(dag().incoming(task), parentHasEnd)) {
            hasEnd[task] = true;
            isOpen_[task] = true;
            openTasks_.push_back(task);
        }
    }
}

void Problem::indexPins() {
    for (const StartState::Pin& pin : state_.pins) {
        if (!hasNode(pool_, {pin.cluster, pin.node.value_or(0)})) {
            refuse(pin.task, "is pinned to a node that the pool lacks", "remove the pin");
        }
        if (isOpen(pin.task) && !costs_.on(pin.task, pin.cluster)) {
            refuse(pin.task, "is pinned to a cluster that it cannot run on", "move the pin");
        }
        if (!pins_.emplace(pin.task, pin).second) {
            refuse(pin.task, "is pinned twice", "remove one of the pins");
        }
    }
}

const StartState::Pin* Problem::pinOf(TaskId task) const {
    const auto found = pins_.find(task);
    return found == pins_.end() ? nullptr : &found->second;
}

const Cost* Problem::costOn(TaskId task, ClusterId cluster) const {
    const std::optional<Cost>& cost = costs_.on(task, cluster);
    const StartState::Pin* pin = pinOf(task);
    return cost && (pin == nullptr || pin->cluster == cluster) ? &*cost : nullptr;
}

} // namespace forerun
