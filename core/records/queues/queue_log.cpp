#include "core/records/queues/queue_log.h"

#include <algorithm>
#include <unordered_map>

namespace forerun {
namespace {

/// Gives each distinct name its position in a list.
class NameNumbers {
public:
    explicit NameNumbers(std::vector<std::string>& names) : names_(names) {}

    std::uint32_t of(const std::string& name) {
        const auto [entry, isNew] = numbers_.try_emplace(name, names_.size());
        if (isNew) {
            names_.push_back(name);
        }
        return entry->second;
    }

private:
    std::vector<std::string>& names_;
    std::unordered_map<std::string, std::uint32_t> numbers_;
};

std::optional<double> submitTimeOf(const Record& record) {
    return record.start && record.wait ? *record.start - *record.wait
                                       : record.values.find(submitTimeName);
}

} // namespace

std::uint32_t QueueLog::busiestQueue() const {
    std::vector<std::size_t> counts(queues.size());
    for (const QueuedJob& job : jobs) {
        ++counts[job.ask.queue];
    }
    return std::ranges::max_element(counts) - counts.begin();
}

QueueLog queueLogOf(RecordSets sets, const std::function<bool(const Record&)>& isWanted) {
    QueueLog log{std::move(sets)};
    NameNumbers queues(log.queues);
    NameNumbers owners(log.owners);
    for (const auto& set : log.sets) {
        for (const Record& record : set->records) {
            const auto submitted = submitTimeOf(record);
            if (!submitted || record.cached || (isWanted && !isWanted(record))) {
                continue;
            }
            const std::string* queue = record.label(queueLabel);
            const std::string* owner = record.label(ownerLabel);
            const JobAsk ask{queues.of(queue != nullptr ? *queue : std::string()),
                             owner != nullptr ? std::optional(owners.of(*owner)) : std::nullopt,
                             std::max(1.0, record.values.find("cores").value_or(1) *
                                               record.values.find("nodes").value_or(1)),
                             record.timeLimit.value_or(0)};
            log.jobs.push_back({&record, ask, *submitted, record.wait,
                                record.outcome == Outcome::Unfinished
                                    ? std::nullopt
                                    : std::optional(record.time.value_or(0))});
        }
    }
    std::ranges::stable_sort(log.jobs, {}, &QueuedJob::submitted);
    return log;
}

} // namespace forerun
