#include "core/project/runs/run_chart.h"

#include "core/project/runs/observed_lanes.h"
#include "core/records/past_run.h"

#include <algorithm>

namespace forerun {
namespace {

void addAttemptTo(Timeline& timeline, Attempt attempt) {
    if (attempt.wait > 0) {
        const double start = attempt.time.start;
        timeline.waits.push_back(
            {attempt.task, attempt.place.cluster, {start - attempt.wait, start}});
    }
    timeline.end = std::max(timeline.end, attempt.time.end);
    timeline.attempts.push_back(std::move(attempt));
}

std::optional<EdgeId> edgeBetween(const Dag& dag, TaskId parent, TaskId child) {
    // One end may have thousands of edges, but seldom both.
    const auto edges = std::ranges::min(dag.outgoing(parent), dag.incoming(child), {},
                                        [](const auto& some) { return some.size(); });
    const auto found =
        std::ranges::find(edges, Arc{parent, child}, [&](EdgeId edge) { return dag.arcs()[edge]; });
    return found == edges.end() ? std::nullopt : std::optional(*found);
}

void addTransferTo(Timeline& timeline, const RunPlan& plan, const Dag& dag, Arc arc,
                   Interval time) {
    if (const auto edge = edgeBetween(dag, arc.from, arc.to)) {
        const auto& legs = plan.itinerary.legs;
        timeline.transfers.push_back(
            {*edge, legs[arc.from].place.firstNode(), legs[arc.to].place.firstNode(), time});
    }
}

IdVector<TaskId, bool> tasksWithKnownTimes(const RunPlan& plan, const Dag& dag) {
    IdVector<TaskId, bool> known(plan.tasks.size());
    for (const TaskId task : dag.order()) {
        known[task] = plan.engine.empty() && plan.tasks[task].timeKnown &&
                      std::ranges::all_of(dag.incoming(task), [&](EdgeId edge) -> bool {
                          return known[dag.arcs()[edge].from];
                      });
    }
    return known;
}

/// Numbers each cluster's hosts in the order in which they first appear.
class HostNumbers {
public:
    explicit HostNumbers(std::size_t clusters) : names(clusters) {}

    std::vector<int> of(ClusterId cluster, const std::string& hostList) {
        std::vector<int>& nodes = byList_[{cluster, hostList}];
        if (nodes.empty()) {
            for (const std::string& name :
                 hostList.empty() ? std::vector{hostList} : namesOfHosts(hostList)) {
                const auto [entry, isNew] =
                    byName_.try_emplace({cluster, name}, static_cast<int>(names[cluster].size()));
                if (isNew) {
                    names[cluster].push_back(name);
                }
                nodes.push_back(entry->second);
            }
        }
        return nodes;
    }

    IdVector<ClusterId, std::vector<std::string>> names;

private:
    using Key = std::pair<ClusterId, std::string>;

    std::map<Key, std::vector<int>> byList_;
    std::map<Key, int> byName_;
};

/// An attempt that has not started takes no time: it stands at its end, or at the present.
Attempt attemptAsPlanned(const Run& run, const AttemptFacts& facts, double waitingSince) {
    const double end = facts.end ? facts.end->time : run.now;
    const double start = facts.started.value_or(end);
    return {facts.id.task,
            placeOf(*run.plan, facts),
            {start, std::max(start, end)},
            facts.id.number,
            std::max(0.0, start - waitingSince),
            facts.end ? endingOf(facts.end->figures.outcome) : Ending::NotYet};
}

/// When the last of a task's parents finished; nothing until all have.
std::optional<double> timeOfReadiness(const Run& run, const Dag& dag, TaskId task) {
    double ready = 0;
    for (const EdgeId edge : dag.incoming(task)) {
        const TaskId parent = dag.arcs()[edge].from;
        if (run.taskStates[parent] != TaskState::Finished) {
            return std::nullopt;
        }
        ready = std::max(ready, run.history.lastAttempt(parent)->end->time);
    }
    return ready;
}

// As in a plan, a task waits from when it is ready until there is room for it.
void addAttemptsOnOwnCores(Timeline& timeline, const Run& run, const Dag& dag) {
    IdVector<TaskId, std::optional<double>> since;
    for (const TaskId task : run.plan->tasks.ids()) {
        since.add(timeOfReadiness(run, dag, task));
    }
    for (const AttemptFacts& facts : run.history.attempts()) {
        std::optional<double>& ready = since[facts.id.task];
        if (facts.started || facts.end) {
            addAttemptTo(timeline, attemptAsPlanned(run, facts, ready.value_or(facts.queued)));
            ready = timeline.attempts.back().time.end;
        }
    }
    for (const TaskId task : since.ids()) {
        const TaskState state = run.taskStates[task];
        if ((state == TaskState::Pending || state == TaskState::Queued) && since[task] &&
            *since[task] < run.now) {
            timeline.waits.push_back(
                {task, run.plan->itinerary.legs[task].place.cluster, {*since[task], run.now}});
        }
    }
}

// Slurm chooses the nodes, and the wait that matters is the one in its queue.
GanttChart chartOfHosts(Timeline timeline, const Run& run, std::shared_ptr<const TaskGraph> graph) {
    HostNumbers hosts(run.plan->pool.clusters.size());
    for (const AttemptFacts& facts : run.history.attempts()) {
        Attempt attempt = attemptAsPlanned(run, facts, facts.queued);
        attempt.place.nodes =
            hosts.of(attempt.place.cluster, facts.node.empty() ? facts.host : facts.node);
        addAttemptTo(timeline, std::move(attempt));
    }
    const LanePlan lanes = lanesFor(timeline);
    GanttChart chart(std::move(graph), run.plan->pool, std::move(timeline), lanes.blocks);
    chart.fromRecords = true;
    chart.roomForWaits = lanes.roomForWaits;
    for (const ClusterId cluster : hosts.names.ids()) {
        chart.clusters[cluster].nodeNames = std::move(hosts.names[cluster]);
    }
    return chart;
}

GanttChart chartOfCores(Timeline timeline, const Pool& pool,
                        std::shared_ptr<const TaskGraph> graph) {
    const std::vector<CoreBlock> blocks = assignCores(timeline);
    return {std::move(graph), pool, std::move(timeline), blocks};
}

bool goesThroughSlurm(const Run& run) {
    const RunPlan& plan = *run.plan;
    const auto willGo = [&](const Itinerary::Leg& leg) {
        return plan.pool.clusters[leg.place.cluster].slurm.has_value();
    };
    const auto went = [&](const AttemptFacts& attempt) {
        return clusterOf(plan, attempt).slurm.has_value();
    };
    return !run.isRehearsal() && (std::ranges::any_of(plan.itinerary.legs, willGo) ||
                                  std::ranges::any_of(run.history.attempts(), went));
}

} // namespace

std::shared_ptr<const TaskGraph> graphOf(const RunPlan& plan) {
    Workflow steps{.name = plan.workflowName};
    for (const std::string& kind : plan.kinds) {
        steps.steps.add({.id = kind});
    }
    TaskGraph graph{.workflow = std::make_shared<const Workflow>(std::move(steps)),
                    .kinds = plan.kinds,
                    .dag = plan.dag()};
    for (const PlannedTask& task : plan.tasks) {
        graph.taskByName[task.name] =
            graph.tasks.add({task.name, StepId(task.kind.index()), task.kind});
    }
    graph.sources = IdVector<EdgeId, EdgeSource>(graph.dag.arcs().size());
    return std::make_shared<const TaskGraph>(std::move(graph));
}

GanttChart plannedChartOf(const RunPlan& plan, std::shared_ptr<const TaskGraph> graph) {
    const IdVector<TaskId, bool> known = tasksWithKnownTimes(plan, graph->dag);
    Timeline timeline;
    for (const TaskId task : plan.itinerary.order) {
        if (!known[task]) {
            continue;
        }
        const Itinerary::Leg& leg = plan.itinerary.legs[task];
        double ready = 0;
        for (const auto& [parent, cause, delay, spread, delayApart] : leg.constraints) {
            if (cause != Constraint::Cause::Edge) {
                break;
            }
            const double sent = plan.itinerary.legs[parent].planned.end;
            ready = std::max(ready, sent + delay);
            if (delay > 0) {
                addTransferTo(timeline, plan, graph->dag, {parent, task}, {sent, sent + delay});
            }
        }
        addAttemptTo(timeline, {task, leg.place, leg.planned, 1,
                                std::max(0.0, leg.planned.start - ready), Ending::Done});
    }
    return chartOfCores(std::move(timeline), plan.pool, std::move(graph));
}

GanttChart actualChartOf(const Run& run, std::shared_ptr<const TaskGraph> graph) {
    Timeline timeline{.end = run.now};
    std::vector<LoadCurve::Use> copies;
    for (const FilesCopied& copy : run.history.copies()) {
        copies.push_back({{copy.time - copy.seconds, copy.time}});
        if (copy.producer && copy.consumer) {
            addTransferTo(timeline, *run.plan, graph->dag, {*copy.producer, *copy.consumer},
                          copies.back().time);
        }
    }
    const bool byHost = run.attachment || goesThroughSlurm(run);
    if (!byHost) {
        addAttemptsOnOwnCores(timeline, run, graph->dag);
    }
    GanttChart chart = byHost ? chartOfHosts(std::move(timeline), run, std::move(graph))
                              : chartOfCores(std::move(timeline), run.plan->pool, std::move(graph));
    chart.activeTransfers = LoadCurve(copies); // Also those that belong to no edge.
    return chart;
}

} // namespace forerun
