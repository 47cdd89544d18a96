#include "core/scheduling/problem.h"

#include "core/base/text.h"
#include "core/scheduling/allotment.h"
#include "core/scheduling/holds.h"

#include <fmt/format.h>

#include <chrono>
#include <cmath>
#include <set>

namespace forerun {
namespace {

bool hasNode(const Pool& pool, NodeRef node) {
    return node.cluster.index() < pool.clusters.size() && node.index >= 0 &&
           node.index < pool.clusters[node.cluster].nodes;
}

std::string pinText(const Pool& pool, const StartState::Pin& pin) {
    const std::string cluster = inQuotes(pool.clusters[pin.cluster].name);
    return pin.node ? fmt::format("node {} of {}", *pin.node, cluster) : cluster;
}

std::string whyNotOn(const Step& step, const Cluster& cluster) {
    if (!cluster.available) {
        return "that is unavailable";
    }
    if (!step.clusters.empty() && std::ranges::count(step.clusters, cluster.name) == 0) {
        return fmt::format("its 'clusters' are {}", listOf(step.clusters));
    }
    const auto lack = [](int needed, std::string_view noun, int held) {
        return fmt::format("it needs {}, of which there are {}", counted(needed, noun), held);
    };
    if (step.gpus > cluster.gpus) {
        return lack(step.gpus, "GPU", cluster.gpus);
    }
    if (step.cores.least > cluster.cores) {
        return lack(step.cores.least, "core", cluster.cores);
    }
    if (step.nodes.least > cluster.nodes) {
        return lack(step.nodes.least, "node", cluster.nodes);
    }
    return "it has no time for that cluster, or exceeds its memory or its time limit";
}

// The task of that name, or else all tasks of that step.
std::vector<TaskId> tasksNamed(const TaskGraph& graph, const std::string& name) {
    const std::optional<TaskId> first = graph.find(name);
    if (!first || graph.tasks[*first].name == name) {
        return first ? std::vector{*first} : std::vector<TaskId>();
    }
    std::vector<TaskId> tasks;
    for (const TaskId task : graph.tasks.ids()) {
        if (graph.tasks[task].step == graph.tasks[*first].step) {
            tasks.push_back(task);
        }
    }
    return tasks;
}

} // namespace

Problem::Problem(const Workload& workload, Pool pool, StartState state, Warnings& warnings,
                 const Progress& progress, Aim aim)
    : graph_(workload.graph), pool_(std::move(pool)),
      costs_(workload, pool_, warnings, progress, aim), state_(std::move(state)) {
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
    findSharedClusters();
    indexPins();
    findHeldInputs(workload);
    widths_ = allotWidths(*this, progress);
}

Problem Problem::withKindScaled(KindId kind, double factor) const {
    std::vector<TaskId> tasks = openTasks_;
    std::erase_if(tasks, [&](TaskId task) { return graph_->tasks[task].kind != kind; });
    Problem scaled = *this;
    scaled.costs_.scale(tasks, factor);
    scaled.widths_ = allotWidths(scaled, {});
    return scaled;
}

Problem Problem::withWidths(IdVector<TaskId, int> widths) const {
    Problem other = *this;
    other.widths_ = std::move(widths);
    return other;
}

Problem Problem::withHolds(IdVector<HoldId, Hold> holds) const {
    Problem other = *this;
    other.state_.holds = std::move(holds);
    other.findSharedClusters();
    return other;
}

Problem Problem::withAhead(std::set<TaskId> tasks) const {
    Problem other = *this;
    other.state_.ahead = std::move(tasks);
    return other;
}

void Problem::findSharedClusters() {
    isShared_ = {};
    for (const Cluster& cluster : pool_.clusters) {
        isShared_.add(cluster.available && cluster.hasWaits());
    }
    for (const Hold& hold : state_.holds) {
        isShared_[hold.cluster] = true;
    }
}

void Problem::refuse(TaskId task, std::string_view problem, std::string remedy, int line) const {
    const std::string& name = graph_->tasks[task].name;
    throw InputError(line > 0 ? graph_->workflow->at(line) : graph_->locationOf(task),
                     fmt::format("task {} {}", inQuotes(name), problem), std::move(remedy), name);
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
            refuse(pin.task, "is pinned to a node that the pool lacks",
                   "remove the pin; nodes count from 0", pin.line);
        }
        if (isOpen(pin.task) && costs_.on(pin.task, pin.cluster) == nullptr) {
            refuse(pin.task,
                   fmt::format("is pinned to {}, a cluster that it cannot run on: {}",
                               inQuotes(pool_.clusters[pin.cluster].name),
                               whyNotOn(graph_->stepOf(pin.task), pool_.clusters[pin.cluster])),
                   "move the pin", pin.line);
        }
        // A pin to a cluster and one to a node of it agree.
        StartState::Pin& held = pins_.try_emplace(pin.task, pin).first->second;
        if (held.cluster != pin.cluster || (held.node && pin.node && held.node != pin.node)) {
            refuse(pin.task,
                   fmt::format("is pinned twice, to {} and to {}", pinText(pool_, held),
                               pinText(pool_, pin)),
                   "remove one of the pins", pin.line);
        }
        held.node = held.node ? held.node : pin.node;
    }
}

// A file that a parent writes travels on its edge instead.
void Problem::findHeldInputs(const Workload& workload) {
    for (const TaskId task : openTasks_) {
        const std::vector<FileUse>& inputs = graph_->tasks[task].inputs;
        for (std::size_t input = 0; input < inputs.size(); ++input) {
            const auto carriesIt = [&](EdgeId edge) {
                return std::ranges::count(graph_->sources[edge].files, input,
                                          &EdgeSource::Handover::input) > 0;
            };
            const std::string& name = inputs[input].spec->site;
            const auto site = name.empty() ? std::nullopt : pool_.find(name);
            if (site && std::ranges::none_of(dag().incoming(task), carriesIt)) {
                heldInputs_[task].push_back(
                    {*site, workload.sizes[task].inputs[input].value_or(0)});
            }
        }
    }
}

// Files from one site share its channel; sites send side by side.
double Problem::fetchSeconds(TaskId task, ClusterId cluster) const {
    const auto found = heldInputs_.find(task);
    if (found == heldInputs_.end()) {
        return 0;
    }
    std::map<ClusterId, double> bytesBySite;
    for (const auto& [site, bytes] : found->second) {
        bytesBySite[site] += bytes;
    }
    double longest = 0;
    for (const auto& [site, bytes] : bytesBySite) {
        longest = std::max(longest, site == cluster ? 0 : channel(site, cluster).seconds(bytes));
    }
    return longest;
}

const StartState::Pin* Problem::pinOf(TaskId task) const {
    const auto found = pins_.find(task);
    return found == pins_.end() ? nullptr : &found->second;
}

int abreastOn(const Cluster& cluster, const Cost& cost) {
    int abreast = cluster.cores / cost.cores;
    if (cost.gpus > 0) {
        abreast = std::min(abreast, cluster.gpus / cost.gpus);
    }
    if (cluster.memory && cost.memory * abreast > *cluster.memory) {
        abreast = static_cast<int>(*cluster.memory / cost.memory);
    }
    return abreast;
}

StartState pinnedState(const TaskGraph& graph, const Pool& pool, Warnings& warnings) {
    const std::chrono::duration<double> now = std::chrono::system_clock::now().time_since_epoch();
    StartState state{.holds = reservedHolds(pool, std::floor(now.count()), warnings)};
    std::set<std::string> absent;
    for (const Pin& pin : graph.workflow->pins) {
        const auto leaveOut = [&](std::string_view reason, std::string remedy) {
            warnings.push_back(
                warning(graph.workflow->at(pin.line),
                        fmt::format("the pin of {} is left out: {}", inQuotes(pin.task), reason),
                        std::move(remedy), pin.task));
        };
        const auto cluster = pool.find(pin.cluster);
        const std::vector<TaskId> tasks = tasksNamed(graph, pin.task);
        if (tasks.empty()) {
            leaveOut("there is no such task", "correct or remove it");
        } else if (cluster) {
            for (const TaskId task : tasks) {
                state.pins.push_back({task, *cluster, pin.node, pin.line});
            }
        } else if (absent.insert(pin.cluster).second) {
            leaveOut(fmt::format("the pool has no cluster {}", inQuotes(pin.cluster)),
                     suggestion(pin.cluster, pool.clusterNames()));
        }
    }
    return state;
}

} // namespace forerun
