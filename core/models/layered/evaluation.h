// What an application comes to on some ranks of a machine.
#pragma once

#include "core/base/cancellation.h"
#include "core/models/layered/exchange.h"
#include "core/models/layered/objects.h"

namespace forerun::layered {

inline constexpr int mostPlayedRanks = 1 << 16;
/// Of statements, over all ranks of one `run`.
inline constexpr std::size_t mostStatements = 20'000'000;

/// A machine, and how much of it the application gets.
struct Setting {
    Allocation allocation;
    double stretch = 1;

    int ranks() const { return allocation.cores * allocation.nodes; }
};

/// The hardware object of the machine's name, if there is one. Else the machine itself if it
/// describes its processor, and else the first hardware object at the machine's speed.
Setting settingFor(const Objects& objects, Allocation allocation);

struct Span {
    int rank = 0;
    Activity activity = Activity::Computing;
    double start = 0;
    double end = 0;
    std::size_t phase = 0;
};

/// One `run` of the application, with all its repeats.
struct Phase {
    std::string name; ///< Of its subtask, or else of its template.
    double count = 0;
    double seconds = 0;
    std::array<double, 3> split{}; ///< Those seconds by `Activity`, as the mean of the ranks.
};

struct Outcome {
    /// If it is not empty, nothing else is known.
    std::string whyNot;
    double seconds = 0;
    std::array<double, 3> split{};
    std::vector<Phase> phases;
    Scope demands;                ///< Of the mean rank.
    std::optional<double> memory; ///< Of one rank.
    /// From the start on, if they were asked for. They may stop before the end.
    std::vector<Span> spans;
};

/// Each `run` starts on all ranks at once, and lasts until the last is done. `arguments` has every
/// input. Throws `InputError` and `Cancelled`.
Outcome evaluate(const Objects& objects, const Application& application, const Scope& arguments,
                 const Setting& setting, std::size_t mostSpans = 0, const Progress& progress = {});

} // namespace forerun::layered
