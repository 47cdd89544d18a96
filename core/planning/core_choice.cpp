#include "core/planning/core_choice.h"

#include "core/base/units.h"
#include "core/workflow/workflow.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace forerun {
namespace {

/// A runtime's helper threads lift a serial program about this far above one busy core.
constexpr double strayCores = 0.1;

int wholeCount(double count) {
    return static_cast<int>(std::clamp(std::ceil(count), 1.0, 1e6));
}

std::optional<int> coresOf(const Record& record) {
    const auto cores = record.values.find(builtin::cores);
    return cores ? std::optional(wholeCount(*cores)) : std::nullopt;
}

// The CPU time of a job that was killed often lacks that of its children.
std::optional<double> busyCoresOf(const Record& record) {
    if (record.outcome != Outcome::Succeeded || !record.cpuTime || !record.time ||
        *record.time <= 0) {
        return std::nullopt;
    }
    return *record.cpuTime / *record.time / nodesOf(record);
}

} // namespace

int nodesOf(const Record& record) {
    return wholeCount(record.values.find(builtin::nodes).value_or(1));
}

CoreChoice::CoreChoice(const KindHistory& history, std::optional<double> wanted, double risk)
    : history_(history) {
    std::set<int> tried;
    const Record* longest = nullptr;
    for (const Record* record : history.records) {
        if (const auto cores = coresOf(*record)) {
            tried.insert(*cores);
            longest = longest == nullptr || record->time > longest->time ? record : longest;
        }
    }
    tried_.assign(tried.begin(), tried.end());
    byLaw_ = longest != nullptr && lawTellsOfCores(longest->values);
    if (wanted) {
        cores_ = wholeCount(*wanted);
    } else if (byLaw_) {
        cores_ = efficientCores(longest->values);
        reason_ = "by its law, these are the most cores tried that are used well";
    } else {
        chooseByUse(risk);
    }
}

Prediction CoreChoice::predictOn(const Scope& input, int cores) const {
    if (!history_.model) {
        return {};
    }
    const int nodes = wholeCount(input.find(builtin::nodes).value_or(1));
    return history_.model->predict(input, {history_.machine, nodes, cores});
}

double CoreChoice::medianOn(const Scope& input, int cores) const {
    const auto time = predictOn(input, cores).time;
    return time ? time->atScore(0) : 0;
}

// In a cluster's log the jobs on more cores are also other jobs. Only a law that falls, and leaves
// little unexplained, shows what cores do to one job.
bool CoreChoice::lawTellsOfCores(const Scope& input) const {
    constexpr double leastSpeedup = 1.2;
    constexpr double widestSpread = 0.35;
    const auto slowest = predictOn(input, tried_.front()).time;
    if (!slowest || slowest->spread().value_or(largestSpread) > widestSpread) {
        return false;
    }
    return std::ranges::any_of(tried_, [&](int cores) {
        return slowest->atScore(0) > leastSpeedup * medianOn(input, cores);
    });
}

int CoreChoice::efficientCores(const Scope& input) const {
    constexpr double leastEfficiency = 0.7;
    const auto coreSeconds = [&](int cores) { return cores * medianOn(input, cores); };
    int chosen = tried_.front();
    for (const int cores : tried_) {
        if (leastEfficiency * coreSeconds(cores) <= coreSeconds(tried_.front())) {
            chosen = cores;
        }
    }
    return chosen;
}

void CoreChoice::chooseByUse(double risk) {
    if (!tried_.empty()) {
        cores_ = tried_.back();
    }
    if (tried_.size() > 1) {
        reason_ = "its jobs had different cores, and these are the most";
    }
    std::vector<double> busy;
    for (const Record* record : history_.records) {
        if (const auto cores = busyCoresOf(*record)) {
            busy.push_back(*cores);
        }
    }
    if (busy.empty()) {
        return;
    }
    std::ranges::sort(busy, std::greater<>());
    const double most = busy[static_cast<std::size_t>(risk * static_cast<double>(busy.size()))];
    // A small cut would cost about as much in time as it saves in cores.
    if (const int used = wholeCount(most - strayCores); !cores_ || 2 * used <= *cores_) {
        reason_ = cores_
                      ? fmt::format("it kept up to {} of {} cores busy; the time allows for fewer",
                                    formatNumber(most), *cores_)
                      : "";
        cores_ = used;
    }
}

double CoreChoice::stretchOf(const Record& record) const {
    const auto had = coresOf(record);
    if (!cores_ || had == cores_) {
        return 1;
    }
    if (byLaw_ && had) {
        if (const double before = medianOn(record.values, *had); before > 0) {
            return medianOn(record.values, *cores_) / before;
        }
    }
    const auto measured = busyCoresOf(record);
    const double busy = measured.value_or(had.value_or(0));
    if (busy <= 1 + strayCores) {
        return 1;
    }
    // Brent's bound: at worst, all its work came in bursts that filled every core that it had.
    // Where those are unknown, they are taken for twice what it kept busy.
    const double slower = (1.0 / *cores_) - (1.0 / had.value_or(wholeCount(2 * busy)));
    return 1 + (busy * std::max(slower, 0.0));
}

Prediction CoreChoice::predict(const Scope& input) const {
    const int cores = cores_.value_or(1);
    return predictOn(
        input, byLaw_ || tried_.empty() ? cores : std::clamp(cores, tried_.front(), tried_.back()));
}

} // namespace forerun
