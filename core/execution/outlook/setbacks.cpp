#include "core/execution/outlook/setbacks.h"

namespace forerun {
namespace {

Interval spanOf(const ViolationFacts& violation, const AttemptFacts& attempt, double now) {
    const double end = violation.recovered.value_or(attempt.end ? attempt.end->time : now);
    return {violation.time, std::max(violation.time, end)};
}

const AttemptFacts* violatorOf(const ViolationFacts& violation, const RunHistory& history) {
    return violation.attempt ? history.find(*violation.attempt) : nullptr;
}

// Slurm chooses its nodes, so there only their names tell.
bool areOnOneNode(const AttemptFacts& first, const AttemptFacts& second, const RunPlan& plan) {
    const NodeRef one = placeOf(plan, first).firstNode();
    const NodeRef other = placeOf(plan, second).firstNode();
    return one.cluster == other.cluster && first.node == second.node &&
           (!first.node.empty() || one == other);
}

} // namespace

std::map<AttemptId, Setback> setbacksOf(const RunHistory& history, double now) {
    constexpr double largestSlowdown = 1000;
    std::map<AttemptId, Setback> setbacks;
    for (const ViolationFacts& violation : history.violations()) {
        const AttemptFacts* attempt = violatorOf(violation, history);
        const double factor = std::min(violation.breach.slowdown.value_or(1), largestSlowdown);
        if (attempt == nullptr || factor <= 1) {
            continue;
        }
        Setback& setback = setbacks[attempt->id];
        if (violation.breach.clause == Clause::Input) {
            setback.work = factor;
            continue;
        }
        const bool isContention = violation.breach.cause == Cause::CpuContention;
        const double lost = spanOf(violation, *attempt, now).length() * (1 - (1 / factor));
        setback.lostSeconds += lost;
        setback.lostToContention += isContention ? lost : 0;
        if (!violation.recovered && !attempt->end) {
            setback.slowdown = std::max(setback.slowdown, factor);
            setback.contention = isContention ? factor : setback.contention;
        }
    }
    return setbacks;
}

// Violations are in order of time, so overlaps can be left out as they come.
double contendedSecondsOn(const AttemptFacts& attempt, const RunPlan& plan,
                          const RunHistory& history, double now) {
    double seconds = 0;
    double counted = 0;
    for (const ViolationFacts& violation : history.violations()) {
        const AttemptFacts* other = violatorOf(violation, history);
        if (other != nullptr && violation.breach.cause == Cause::CpuContention &&
            areOnOneNode(attempt, *other, plan)) {
            const auto [start, end] = spanOf(violation, *other, now);
            seconds += std::max(0.0, end - std::max(start, counted));
            counted = std::max(counted, end);
        }
    }
    return seconds;
}

} // namespace forerun
