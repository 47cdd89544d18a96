#include "core/scheduling/search/queued_plan.h"

#include "core/scheduling/algorithms/list_scheduling.h"

#include <numeric>
#include <ranges>

namespace forerun {

std::optional<QueuedPlan> QueuedPlan::of(const Problem& problem, const Sketch& sketch) {
    if (!sketch.spans.empty() || problem.hasSharedClusters()) {
        return std::nullopt;
    }
    QueuedPlan plan(problem, sketch);
    const bool fits = plan.layLanes(sketch) && plan.fillLanes(sketch) && plan.retime();
    return fits ? std::optional(std::move(plan)) : std::nullopt;
}

QueuedPlan::QueuedPlan(const Problem& problem, const Sketch& sketch)
    : problem_(&problem), started_(blankSketch(problem)), releases_(problem.openTasks().size()),
      items_(releases_.size()), order_(items_.size() + 1), waits_(items_.size()) {
    for (const TaskId task : problem.openTasks()) {
        widths_.push_back(sketch.tasks[task].cost->width());
    }
    tieTasks();
}

void QueuedPlan::tieTasks() {
    const Dag& dag = problem_->dag();
    IdVector<TaskId, Index> indices(dag.taskCount(), none);
    IdVector<EdgeId, Index> twins(dag.arcs().size());
    for (Index index = 0; const TaskId task : problem_->openTasks()) {
        indices[task] = index++;
        for (const EdgeId edge : dag.incoming(task)) {
            if (const Index parent = indices[dag.arcs()[edge].from]; parent != none) {
                twins[edge] = parents_.ties.size();
                parents_.ties.push_back({parent, 0, 0, problem_->bytesOn(edge)});
            }
        }
        parents_.first.push_back(parents_.ties.size());
    }
    for (const TaskId task : problem_->openTasks()) {
        for (const EdgeId edge : dag.outgoing(task)) {
            if (const Index child = indices[dag.arcs()[edge].to]; child != none) {
                parents_.ties[twins[edge]].twin = children_.ties.size();
                children_.ties.push_back({child, twins[edge], 0, problem_->bytesOn(edge)});
            }
        }
        children_.first.push_back(children_.ties.size());
    }
}

// On the nodes in use, and on one more of each cluster.
bool QueuedPlan::layLanes(const Sketch& sketch) {
    const std::vector<TaskId>& tasks = problem_->openTasks();
    for (const ClusterId id : problem_->pool().clusters.ids()) {
        const Cluster& cluster = problem_->pool().clusters[id];
        int abreast = static_cast<int>(tasks.size());
        int nodes = 1;
        for (Index task = 0; task < tasks.size(); ++task) {
            if (const Cost* cost = problem_->costOn(tasks[task], id, widths_[task])) {
                abreast = std::min(abreast, abreastOn(cluster, *cost));
            }
            if (const NodeRef node = sketch.tasks[tasks[task]].node; node.cluster == id) {
                nodes = std::max(nodes, node.index + 2);
            }
        }
        nodes = std::min(nodes, cluster.nodes);
        if (1.0 * nodes * abreast > 1e3 + (16.0 * static_cast<double>(tasks.size()))) {
            return false;
        }
        for (int node = 0; node < nodes; ++node) {
            lanes_.insert(lanes_.end(), abreast, {{id, node}});
        }
    }
    const auto delay = [&](NodeRef node, double until, std::size_t count) {
        const auto onNode = std::ranges::equal_range(lanes_, node, {}, &Lane::node);
        std::ranges::sort(onNode, {}, &Lane::freeFrom);
        for (Lane& lane : onNode | std::views::take(count)) {
            lane.freeFrom = std::max(lane.freeFrom, until);
        }
    };
    for (const auto& [task, placement] : problem_->state().started) {
        delay(placement.place.firstNode(), placement.time.end, 1);
    }
    for (const auto& [node, until] : problem_->state().busyNodes) {
        delay(node, until, lanes_.size());
    }
    return true;
}

bool QueuedPlan::fillLanes(const Sketch& sketch) {
    const auto slotOf = [&](Index task) { return sketch.tasks[problem_->openTasks()[task]]; };
    std::vector<Index> tasks(items_.size());
    std::iota(tasks.begin(), tasks.end(), 0);
    std::ranges::stable_sort(tasks, {}, [&](Index task) {
        return std::pair(slotOf(task).time.start, slotOf(task).time.end);
    });
    const auto freeFrom = [&](const Lane& lane) {
        return lane.queue.empty() ? lane.freeFrom : slotOf(lane.queue.back()).time.end;
    };
    for (const Index task : tasks) {
        const auto onNode = std::ranges::equal_range(lanes_, slotOf(task).node, {}, &Lane::node);
        const auto lane = std::ranges::min_element(onNode, {}, freeFrom);
        if (freeFrom(*lane) > slotOf(task).time.start) {
            return false;
        }
        items_[task].lane = lane - lanes_.begin();
        lane->queue.push_back(task);
    }
    for (Index lane = 0; lane < lanes_.size(); ++lane) {
        renumber(lane, 0);
    }
    for (const Index task : tasks) {
        settle(task);
    }
    return true;
}

// When the inputs are there that no open task makes.
double QueuedPlan::release(Index task, NodeRef node) const {
    const TaskId id = problem_->openTasks()[task];
    double time = problem_->inputsArrive(id, node.cluster);
    if (problem_->state().started.empty()) {
        return time;
    }
    for (const EdgeId edge : problem_->dag().incoming(id)) {
        if (const Slot& from = started_.tasks[problem_->dag().arcs()[edge].from]; from.isPlaced) {
            const Channel& channel = problem_->channel(from.node.cluster, node.cluster);
            const double transfer =
                from.node == node ? 0 : channel.seconds(problem_->bytesOn(edge));
            time = std::max(time, from.time.end + transfer);
        }
    }
    return time;
}

double QueuedPlan::delay(const Tie& tie, NodeRef node) const {
    const NodeRef other = lanes_[items_[tie.other].lane].node;
    return other == node ? 0 : problem_->channel(other.cluster, node.cluster).seconds(tie.bytes);
}

QueuedPlan::Prospect QueuedPlan::prospect(Index task, NodeRef node) const {
    const TaskId id = problem_->openTasks()[task];
    const Cost* cost = problem_->costOn(id, node.cluster, widths_[task]);
    const StartState::Pin* pin = problem_->pinOf(id);
    if (cost == nullptr || cost->nodes > 1 ||
        (pin != nullptr && pin->node && pin->node != node.index)) {
        return {};
    }
    Prospect prospect{cost->seconds, release(task, node)};
    for (const Tie& tie : parentsOf(task)) {
        prospect.dataReady =
            std::max(prospect.dataReady, items_[tie.other].end() + delay(tie, node));
    }
    for (const Tie& tie : childrenOf(task)) {
        prospect.dataRest = std::max(prospect.dataRest, delay(tie, node) + items_[tie.other].rest);
    }
    return prospect;
}

// Notes all that follows from the task's node.
void QueuedPlan::settle(Index task) {
    const NodeRef node = lanes_[items_[task].lane].node;
    items_[task].seconds =
        problem_->costOn(problem_->openTasks()[task], node.cluster, widths_[task])->seconds;
    releases_[task] = release(task, node);
    for (const auto& [own, twins] : {std::pair(&parents_, &children_), {&children_, &parents_}}) {
        for (Index index = own->first[task]; index < own->first[task + 1]; ++index) {
            Tie& tie = own->ties[index];
            tie.delay = delay(tie, node);
            twins->ties[tie.twin].delay = tie.delay;
        }
    }
}

void QueuedPlan::renumber(Index lane, std::size_t from) {
    const std::vector<Index>& queue = lanes_[lane].queue;
    for (std::size_t position = from > 0 ? from - 1 : 0; position < queue.size(); ++position) {
        Item& item = items_[queue[position]];
        item.position = position;
        item.before = position > 0 ? queue[position - 1] : none;
        item.after = position + 1 < queue.size() ? queue[position + 1] : none;
    }
}

void QueuedPlan::move(Index task, Index lane, Index position) {
    Item& item = items_[task];
    std::vector<Index>& from = lanes_[item.lane].queue;
    from.erase(from.begin() + item.position);
    renumber(item.lane, item.position);
    item.lane = lane;
    lanes_[lane].queue.insert(lanes_[lane].queue.begin() + position, task);
    renumber(lane, position);
    settle(task);
}

// Kahn's order. It counts without branches, since whether a task is ready cannot be foreseen.
bool QueuedPlan::retime() {
    std::size_t ready = 0;
    for (Index task = 0; task < items_.size(); ++task) {
        waits_[task] = parentsOf(task).size() + (items_[task].before == none ? 0 : 1);
        items_[task].dataReady = releases_[task];
        order_[ready] = task;
        ready += waits_[task] == 0 ? 1 : 0;
    }
    const auto pass = [&](Index task) {
        order_[ready] = task;
        ready += --waits_[task] == 0 ? 1 : 0;
    };
    double latest = 0;
    for (std::size_t done = 0; done < ready; ++done) {
        Item& item = items_[order_[done]];
        item.start = std::max(item.dataReady, item.before == none ? lanes_[item.lane].freeFrom
                                                                  : items_[item.before].end());
        const double end = item.end();
        latest = std::max(latest, end);
        for (const Tie& tie : childrenOf(order_[done])) {
            items_[tie.other].dataReady = std::max(items_[tie.other].dataReady, end + tie.delay);
            pass(tie.other);
        }
        if (item.after != none) {
            pass(item.after);
        }
    }
    if (ready < items_.size()) {
        return false;
    }
    end_ = latest;
    findRests();
    return true;
}

void QueuedPlan::findRests() {
    for (const Index task : std::views::reverse(std::span(order_).first(items_.size()))) {
        double dataRest = 0;
        for (const Tie& tie : childrenOf(task)) {
            dataRest = std::max(dataRest, tie.delay + items_[tie.other].rest);
        }
        Item& item = items_[task];
        item.dataRest = dataRest;
        item.rest =
            item.seconds + std::max(dataRest, item.after == none ? 0 : items_[item.after].rest);
    }
}

// The builder has the last word, so a plan's validity does not rest on the lanes.
Sketch QueuedPlan::sketch(const std::vector<Item>& items, const Progress& progress) const {
    PlanBuilder builder(*problem_);
    Ranks priorities(problem_->dag().taskCount());
    IdVector<TaskId, NodeRef> nodes(priorities.size());
    for (Index index = 0; const TaskId task : problem_->openTasks()) {
        // Of tasks that start together, one of no length goes first.
        const Item& item = items[index];
        priorities[task] = -item.start * (item.seconds > 0 ? 1 : 1 - 1e-10);
        nodes[task] = lanes_[item.lane].node;
        builder.allot(task, widths_[index++]);
    }
    placeInOrder(
        builder, priorities,
        [&](const PlanBuilder&, TaskId task) { return builder.earliestOn(task, nodes[task]); },
        progress);
    return builder.sketch();
}

} // namespace forerun
