// What to ask of a scheduler for a kind of task, so that few of its jobs are killed and little is
// reserved in vain.
#pragma once

#include "core/prediction/model.h"
#include "core/records/record.h"

namespace forerun {

inline constexpr double defaultRisk = 0.05;
inline constexpr double leastRisk = 0.0001;
inline constexpr double mostRisk = 0.5;

/// All that is known of one kind of task.
struct KindHistory {
    std::string kind;
    std::vector<const Record*> records;
    ModelPointer model; ///< May be null.
    Machine machine;    ///< The one to ask the model about.
};

/// Past requests less the advised ones, summed over the recorded jobs. Negative where the past ones
/// were too small, and unknown where no record tells of one.
struct Savings {
    std::optional<double> limitSeconds;
    std::optional<double> byteSeconds; ///< Memory, times how long it was held.
    std::optional<double> coreSeconds;

    void add(const Savings& more);
};

/// What is absent is unknown, and is not to be requested.
struct Request {
    std::string kind;
    std::optional<double> time;   ///< Whole minutes, in seconds.
    std::optional<double> memory; ///< Whole mebibytes, in bytes, on each node.
    std::optional<int> cores;     ///< On each node.
    bool severalTasks = false;    ///< Its jobs share their cores among tasks, as under MPI.
    std::size_t records = 0;      ///< Those that say something of the time or the memory.
    /// There are enough records to bear out the risk without assuming a distribution.
    bool supported = false;
    bool extrapolated = false;
    Savings savings;
    std::vector<std::string> notes; ///< They hold none of the user's text.
};

struct Advice {
    double risk = defaultRisk;
    std::vector<Request> requests;

    Savings savings() const;
};

/// `risk` is that a job is killed by either limit. The request covers each of `inputs`, or without
/// any, jobs like the recorded ones. An input that names `cores` settles them.
Request requestFor(const KindHistory& history, const std::vector<Scope>& inputs, double risk);

} // namespace forerun
