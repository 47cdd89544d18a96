#include "core/planning/deadline/deadline.h"

#include "core/base/text.h"
#include "core/planning/deadline/bidding.h"
#include "core/scheduling/margins.h"

#include <fmt/format.h>

namespace forerun {
namespace {

Problem wholeProblem(const Workload& workload, const Pool& pool, const DeadlineQuestion& question,
                     Warnings& warnings, const Progress& progress) {
    const TaskGraph& graph = *workload.graph;
    Problem problem(workload, pool, pinnedState(graph, pool, warnings), warnings, progress,
                    {.assumedSpread = question.sampling.assumedSpread});
    if (graph.tasks.empty()) {
        throw InputError(graph.workflow->at(0), "the workflow has no tasks", "add some");
    }
    if (!problem.unknownTasks().empty()) {
        const TaskId task = problem.unknownTasks().front();
        throw InputError(graph.locationOf(task),
                         fmt::format("no deadline can be promised, since the time of task {} is "
                                     "unknown: {}",
                                     inQuotes(graph.tasks[task].name),
                                     problem.costs().whyUnknown(task)),
                         "give it a time or a model", graph.tasks[task].name);
    }
    return problem;
}

void warnOfMissingPrices(const Pool& pool, const NodeCounts& most, Warnings& warnings) {
    std::vector<std::string> unpriced;
    for (const ClusterId id : most.ids()) {
        if (most[id] > 0 && !pool.clusters[id].price) {
            unpriced.push_back(pool.clusters[id].name);
        }
    }
    const auto isPriced = [](const Cluster& cluster) { return cluster.price.has_value(); };
    if (!unpriced.empty() && std::ranges::any_of(pool.clusters, isPriced)) {
        warnings.push_back(warning(
            {}, fmt::format("{} has no price, and is taken to be as dear as any", listOf(unpriced)),
            "give it one, which may be 0"));
    }
}

void findChain(const Problem& problem, DeadlineAnswer& answer) {
    const TaskGraph& graph = problem.graph();
    IdVector<TaskId, double> ends(graph.tasks.size());
    IdVector<TaskId, std::optional<TaskId>> before(ends.size());
    for (const TaskId task : problem.openTasks()) {
        for (const EdgeId edge : graph.dag.incoming(task)) {
            if (const TaskId parent = graph.dag.arcs()[edge].from; ends[parent] > ends[task]) {
                ends[task] = ends[parent];
                before[task] = parent;
            }
        }
        ends[task] += leastOver(problem, task,
                                [](const Cluster&, const Cost& cost) { return cost.time.mean(); });
    }
    const TaskId last(std::ranges::max_element(ends) - ends.begin());
    IdVector<KindId, double> shares(graph.kinds.size());
    for (std::optional task = last; task; task = before[*task]) {
        shares[graph.tasks[*task].kind] += ends[*task] - (before[*task] ? ends[*before[*task]] : 0);
    }
    answer.chainSeconds = ends[last];
    answer.heaviestKind = graph.kinds[KindId(std::ranges::max_element(shares) - shares.begin())];
}

// The point furthest below the line between the curve's ends (Satopää and others, ICDCSW 2011).
std::optional<std::size_t> kneeOf(const std::vector<Tender>& curve) {
    if (curve.size() < 3) {
        return std::nullopt;
    }
    const auto depthAt = [&](const Tender& point) {
        const double along = 1.0 * (point.totalNodes() - curve.front().totalNodes()) /
                             (curve.back().totalNodes() - curve.front().totalNodes());
        return std::lerp(curve.front().makespan, curve.back().makespan, along) - point.makespan;
    };
    const auto deepest = std::ranges::max_element(curve, {}, depthAt);
    const bool bends = depthAt(*deepest) > 0.02 * curve.front().makespan;
    return bends ? std::optional<std::size_t>(deepest - curve.begin()) : std::nullopt;
}

// Closer together at the start, where the curve is steep.
void drawCurve(Bidding& bidding, DeadlineAnswer& answer, const Progress& progress) {
    constexpr int points = 20;
    const Ladder& ladder = bidding.bestLadder();
    const int top = std::min(ladder.height(), std::max(points, 3 * answer.tender.totalNodes()));
    int rung = 0;
    for (int point = 1; rung < top; ++point) {
        progress.advance(point, points);
        rung = std::max(rung + 1, static_cast<int>(1.0 * top * point * point / (points * points)));
        if (const auto& tender = bidding.screened(ladder.at(rung))) {
            answer.curve.push_back(*tender);
        }
    }
    answer.knee = kneeOf(answer.curve);
}

// Slow nodes can make a run less sure, so all of the pool need not be the soonest.
Tender soonestOf(const Estimator& estimator, Bidding& bidding, const NodeCounts& most,
                 const Progress& progress) {
    Tender soonest = estimator.confirm(bidding.screened(most).value(), progress);
    if (const Tender other = bidding.soonestScreened(); other.nodes != most) {
        const Tender confirmed = estimator.confirm(other, progress);
        soonest = confirmed.odds->sureBy <= soonest.odds->sureBy ? confirmed : soonest;
    }
    return soonest;
}

} // namespace

void check(const DeadlineQuestion& question) {
    if (question.confidence <= 0 || question.confidence >= 1) {
        throw InputError({}, fmt::format("the confidence is {}", exactNumber(question.confidence)),
                         "give a probability above 0 and below 1, such as 0.95");
    }
    if (question.deadline <= 0) {
        throw InputError({}, "the deadline is in the past", "give a time to come, such as 2h");
    }
}

DeadlineAnswer answerDeadline(const Workload& workload, const Pool& pool,
                              const DeadlineQuestion& question, Warnings& warnings,
                              const Progress& progress) {
    check(question);
    const Problem whole = wholeProblem(workload, pool, question, warnings, progress.part(0, 0.05));
    const NodeCounts most = usefulNodes(whole);
    warnOfMissingPrices(pool, most, warnings);
    DeadlineAnswer answer;
    findChain(whole, answer);

    // In all, which takes a few seconds. With queues, each try weighs allocations as well.
    const std::size_t tasksPlanned = whole.hasSharedClusters() ? 6'000 : 300'000;
    const Estimator estimator(workload, pool, question);
    Bidding bidding(estimator, question, pool, most,
                    std::clamp<std::size_t>(tasksPlanned / whole.openTasks().size(), 16,
                                            whole.hasSharedClusters() ? 100 : 1'500),
                    progress.part(0.05, 0.85));
    const auto cheapest = bidding.cheapest();
    answer.tender = cheapest ? *cheapest : soonestOf(estimator, bidding, most, progress.silent());
    if (!estimator.meets(answer.tender)) {
        using enum DeadlineAnswer::Obstacle;
        answer.obstacle = answer.chainSeconds > question.deadline      ? Chain
                          : answer.tender.makespan > question.deadline ? Capacity
                                                                       : Spread;
    }
    drawCurve(bidding, answer, progress.part(0.85, 1));
    return answer;
}

bool seemsReachable(const Workload& workload, const Pool& pool, const DeadlineQuestion& question,
                    const Progress& progress) {
    Warnings toldWithTheAnswer;
    const Estimator estimator(workload, pool, question);
    const auto tender = estimator.screen(
        usefulNodes(wholeProblem(workload, pool, question, toldWithTheAnswer, progress)), progress);
    return tender && estimator.meets(*tender);
}

} // namespace forerun
