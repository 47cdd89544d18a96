// What a run's violations say of the pace of its attempts and its nodes.
#pragma once

#include "core/execution/run/history.h"

namespace forerun {

/// Only violations whose slowdown is known count.
struct Setback {
    double work = 1;       ///< As a multiple of the promised, for a larger input.
    double slowdown = 1;   ///< Now.
    double contention = 1; ///< The same, as far as other load on its node causes it.
    double lostSeconds = 0;
    double lostToContention = 0;
};

/// Of the attempts that have any.
std::map<AttemptId, Setback> setbacksOf(const RunHistory& history, double now);

/// For how long so far any attempt on this one's node has lacked its cores.
double contendedSecondsOn(const AttemptFacts& attempt, const RunPlan& plan,
                          const RunHistory& history, double now);

} // namespace forerun
