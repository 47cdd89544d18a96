// The part of a plan that is many like jobs, each a chain of tasks: a wide step, a farm or a
// pipeline. It is what a population model needs to know of the plan.
#pragma once

#include "core/planning/itinerary.h"

namespace forerun {

struct Farm {
    /// The cores of one cluster that the jobs share.
    struct Site {
        std::string name;
        double slotCount = 1; ///< How many of its widest tasks run at once.
        std::optional<Failures> failures;
    };

    /// The tasks of one kind on one site, whose jobs go on in the same way.
    struct Stage {
        std::string name;
        std::size_t site = 0;
        std::size_t position = 0;        ///< In its job.
        std::optional<std::size_t> next; ///< It comes before this one in `stages`.
        std::vector<TaskId> tasks;
        double mean = 0;
        double spread = 0; ///< Of the noise, and of the differences between the tasks.
        int nodes = 1;
        double pace = 1; ///< How many of its tasks fit into one slot.
        Hazard hazard;

        // At the start.
        std::size_t waiting = 0;
        std::vector<double> running; ///< How much of the mean each has behind it.
    };

    std::vector<std::string> kinds; ///< Of one job's tasks.
    std::vector<std::vector<TaskId>> jobs;
    std::vector<Site> sites;
    std::vector<Stage> stages;
    std::size_t done = 0; ///< At the start.
    Interval planned;     ///< From the first of its tasks to the last.
};

struct FarmSource {
    const Itinerary& itinerary;
    const Dag& dag;
    const Pool& pool;
    const IdVector<KindId, std::string>& kinds;
    double assumedSpread = defaultSpread;
};

/// The like jobs that are the most work, among those that have a task of `kind` if that is given.
/// Throws `InputError` if there are no two, or they go too many ways.
Farm farmOf(const FarmSource& source, const std::string& kind = {});

} // namespace forerun
