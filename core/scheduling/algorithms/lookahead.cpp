// HEFT with lookahead (Bittencourt, Sakellariou and Madeira, PDP 2010): each task goes where its
// children, placed on trial, finish first.
#include "core/scheduling/algorithms/algorithms.h"
#include "core/scheduling/algorithms/list_scheduling.h"

namespace forerun {
namespace {

// Limits that keep the time linear in the tasks.
constexpr std::size_t mostChildren = 8;
constexpr int mostNodesTried = 8; ///< Of each cluster, besides the one that is free first.

std::vector<TaskId> urgentChildren(const Problem& problem, TaskId task, const Ranks& ranks) {
    std::vector<TaskId> children;
    for (const EdgeId edge : problem.dag().outgoing(task)) {
        if (const TaskId child = problem.dag().arcs()[edge].to; problem.isOpen(child)) {
            children.push_back(child);
        }
    }
    std::ranges::sort(children, {}, [&](TaskId child) { return std::pair(-ranks[child], child); });
    children.resize(std::min(children.size(), mostChildren));
    return children;
}

std::vector<Offer> offersWorthTrying(const PlanBuilder& builder, TaskId task) {
    std::vector<Offer> offers;
    for (const ClusterId cluster : builder.problem().pool().clusters.ids()) {
        const Offer earliest = builder.earliestIn(task, cluster);
        if (!earliest) {
            continue;
        }
        offers.push_back(earliest);
        for (int node = 0; node < std::min(mostNodesTried, builder.usage().nodesInUse(cluster));
             ++node) {
            if (node != earliest.node.index) {
                offers.push_back(builder.earliestOn(task, {cluster, node}));
            }
        }
    }
    return offers;
}

double endOfChildren(PlanBuilder& builder, TaskId task, const Offer& offer,
                     const std::vector<TaskId>& children) {
    builder.beginTrial();
    builder.place(task, offer);
    double end = offer.time.end;
    for (const TaskId child : children) {
        const Offer next = builder.earliestFinish(child);
        end = std::max(end, next.time.end);
        if (child != children.back()) {
            builder.place(child, next);
        }
    }
    builder.rollBack();
    return end;
}

} // namespace

Plan scheduleLookahead(const Problem& problem, const Progress& progress) {
    const Ranks ranks = upwardRanks(problem, MeanCosts(problem));
    const auto choose = [&](PlanBuilder& builder, TaskId task) {
        const std::vector<TaskId> children = urgentChildren(problem, task, ranks);
        std::vector<Offer> offers = offersWorthTrying(builder, task);
        std::ranges::stable_sort(offers, {}, [](const Offer& offer) { return offer.time.end; });
        Offer chosen;
        double least = infinite;
        for (const Offer& offer : offers) {
            if (offer.time.end >= least) {
                break;
            }
            if (const double end = endOfChildren(builder, task, offer, children); end < least) {
                least = end;
                chosen = offer;
            }
        }
        return chosen;
    };
    return listSchedule(problem, ranks, choose, progress);
}

} // namespace forerun
