#include "core/planning/needs.h"

#include "core/math/distribution.h"
#include "core/planning/core_choice.h"
#include "core/workflow/workflow.h"

#include <algorithm>
#include <cmath>

namespace forerun {
namespace {

std::optional<Need> needOf(const Record& record, Resource resource) {
    std::optional<double> used = record.time;
    std::optional<double> granted = record.timeLimit;
    Outcome shortage = Outcome::TimedOut;
    if (resource == Resource::Memory) {
        // The peak is that of the largest task, and the request that of all nodes.
        used = record.peakMemory ? std::optional(*record.peakMemory * tasksPerNodeOf(record))
                                 : std::nullopt;
        granted = record.memoryRequest ? std::optional(*record.memoryRequest / nodesOf(record))
                                       : std::nullopt;
        shortage = Outcome::OutOfMemory;
    }
    if (const auto had = std::max(used, granted); had && record.outcome == shortage) {
        return Need{&record, *had, Need::Known::MoreThan};
    }
    if (!used || record.outcome == Outcome::Failed) {
        return std::nullopt;
    }
    return Need{&record, *used,
                record.outcome == Outcome::Succeeded ? Need::Known::Exactly : Need::Known::AtLeast};
}

} // namespace

std::vector<Need> needsOf(std::span<const Record* const> records, Resource resource) {
    std::vector<Need> needs;
    std::vector<double> telling;
    for (const Record* record : records) {
        if (const auto need = needOf(*record, resource)) {
            needs.push_back(*need);
            if (need->known != Need::Known::AtLeast) {
                telling.push_back(need->amount);
            }
        }
    }
    // Jobs that were cancelled at once would otherwise pass for jobs that need little.
    const double usual = telling.empty() ? 0 : rangeOf(std::move(telling)).median;
    std::erase_if(needs, [&](const Need& need) {
        return need.known == Need::Known::AtLeast && need.amount <= usual;
    });
    return needs;
}

double tasksPerNodeOf(const Record& record) {
    const double tasks = std::ceil(record.values.find("tasks").value_or(1) / nodesOf(record));
    // With more tasks than cores, the column counts something else.
    return tasks >= 1 && tasks <= record.values.find(builtin::cores).value_or(1) ? tasks : 1;
}

} // namespace forerun
