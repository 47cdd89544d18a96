#include "core/records/node_failures.h"

#include "core/base/text.h"
#include "core/workflow/workflow.h"

#include <boost/math/special_functions/gamma.hpp>

#include <numeric>

namespace forerun {
namespace {

const Label nodeFailureLabel{"ending", "node-failure"};

bool lostItsNode(const Record& record) {
    return std::ranges::count(record.labels, nodeFailureLabel) > 0;
}

std::vector<double> repairsIn(std::vector<const Record*> records) {
    std::erase_if(records, [](const Record* record) { return !record->start; });
    std::ranges::sort(records, {}, [](const Record* record) {
        return std::tie(record->kind, record->name, record->start);
    });
    std::vector<double> repairs;
    for (std::size_t i = 1; i < records.size(); ++i) {
        const Record& lost = *records[i - 1];
        const Record& next = *records[i];
        if (lostItsNode(lost) && lost.time && lost.kind == next.kind && lost.name == next.name) {
            repairs.push_back(std::max(0.0, *next.start - *lost.start - *lost.time));
        }
    }
    return repairs;
}

} // namespace

// Slurm marks a word that it cut off with '+'.
void noteNodeFailure(Record& record, std::string_view state) {
    if (lowerCase(state).starts_with("node_f")) {
        record.labels.push_back(nodeFailureLabel);
    }
}

std::optional<double> FailureCount::meanBetween() const {
    return failures > 0 && nodeSeconds > 0 ? std::optional(nodeSeconds / failures) : std::nullopt;
}

// The exact bounds on the mean of a Poisson count (Garwood's).
double FailureCount::leastBetween() const {
    return nodeSeconds / boost::math::gamma_p_inv(failures + 1.0, 0.95);
}

std::optional<double> FailureCount::mostBetween() const {
    return failures > 0
               ? std::optional(nodeSeconds / boost::math::gamma_p_inv(1.0 * failures, 0.05))
               : std::nullopt;
}

std::optional<double> FailureCount::meanRepair() const {
    return repairs.empty()
               ? std::nullopt
               : std::optional(std::reduce(repairs.begin(), repairs.end()) / repairs.size());
}

FailureCount countFailures(std::span<const Record* const> records) {
    FailureCount count{.repairs = repairsIn({records.begin(), records.end()})};
    for (const Record* record : records) {
        if (record->time) {
            ++count.attempts;
            count.nodeSeconds += *record->time * record->values.find(builtin::nodes).value_or(1);
            count.failures += lostItsNode(*record) ? 1 : 0;
        }
    }
    return count;
}

} // namespace forerun
