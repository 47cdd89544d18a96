#include "core/project/informed_pool.h"

#include "core/base/text.h"
#include "core/planning/economy/exchange_rates.h"
#include "core/records/queues/queue_replay.h"
#include "core/records/series.h"

#include <fmt/format.h>

#include <algorithm>

namespace forerun {
namespace {

// A project gives a name that is taken a number, as it does to next month's log.
bool isCalled(const RecordSet& set, const std::string& log) {
    const std::string stem = std::filesystem::path(log).stem();
    const auto isNumber = [](std::string_view text) {
        return !text.empty() && std::ranges::all_of(text, isDigit);
    };
    return set.name == log || set.name == stem ||
           (set.name.starts_with(stem + '-') &&
            isNumber(std::string_view(set.name).substr(stem.size() + 1)));
}

bool isOwnRun(const RecordSet& set) {
    return set.format == "forerun-run";
}

std::vector<std::string> queueNamesOf(const Cluster& cluster) {
    if (!cluster.queue.name.empty()) {
        return {cluster.queue.name};
    }
    return cluster.slurm && !cluster.slurm->partition.empty() ? split(cluster.slurm->partition, ',')
                                                              : std::vector<std::string>();
}

bool hasQueueOf(const RecordSet& set, const std::vector<std::string>& names) {
    return std::ranges::any_of(set.records, [&](const Record& record) {
        const std::string* queue = record.label(queueLabel);
        return queue != nullptr && std::ranges::count(names, *queue) > 0;
    });
}

QueueLog jobsFor(const Cluster& cluster, const RecordSets& sets) {
    RecordSets found;
    std::ranges::copy_if(sets, std::back_inserter(found), [&](const auto& set) {
        return cluster.queue.log.empty()
                   ? cluster.slurm && !isOwnRun(*set) && hasQueueOf(*set, queueNamesOf(cluster))
                   : isCalled(*set, cluster.queue.log);
    });
    if (!found.empty() || !cluster.slurm) {
        return queueLogOf(std::move(found));
    }
    std::ranges::copy_if(sets, std::back_inserter(found),
                         [](const auto& set) { return isOwnRun(*set); });
    return queueLogOf(std::move(found), [&](const Record& record) {
        return record.machine == cluster.name && record.label(queueLabel) != nullptr;
    });
}

void learnWaits(Cluster& cluster, const RecordSets& sets, Warnings& warnings,
                const Progress& progress) {
    const auto jobs = clusterLogOf(cluster, sets);
    std::size_t lacking = fewestWaits;
    if (jobs) {
        QueueReplay replay(jobs->log);
        replay.playToPresent(progress);
        lacking = replay.predictor().waitsLacking();
        if (lacking == 0) {
            cluster.queue.rows = waitTableOf(replay.predictor(), jobs->queue,
                                             static_cast<double>(cluster.totalCores()));
        }
    }
    if (!cluster.hasWaits() && !cluster.queue.log.empty()) {
        warnings.push_back(warning(
            {},
            fmt::format("the queue of {} has no bound yet, so the plan counts no wait there",
                        inQuotes(cluster.name)),
            fmt::format("{} must tell the waits of {} more", inQuotes(cluster.queue.log),
                        counted(lacking, "job"))));
    }
}

} // namespace

std::optional<ClusterLog> clusterLogOf(const Cluster& cluster, const RecordSets& sets) {
    ClusterLog found{jobsFor(cluster, sets)};
    if (found.log.jobs.empty()) {
        return std::nullopt;
    }
    const std::vector<std::string>& queues = found.log.queues;
    const auto named = std::ranges::find_first_of(queues, queueNamesOf(cluster));
    if (named == queues.end() && !cluster.queue.name.empty()) {
        throw InputError({},
                         fmt::format("the log of {} has no queue {}", inQuotes(cluster.name),
                                     inQuotes(cluster.queue.name)),
                         suggestion(cluster.queue.name, queues));
    }
    found.queue = named != queues.end() ? named - queues.begin() : found.log.busiestQueue();
    return found;
}

std::set<std::string> kindsInQueueLogs(const Pool& pool, const RecordSets& sets) {
    std::set<std::string> kinds;
    for (const Cluster& cluster : pool.clusters) {
        const QueueLog log = jobsFor(cluster, sets);
        for (const QueuedJob& job : log.jobs) {
            kinds.insert(job.record->kind);
        }
    }
    return kinds;
}

Pool informedPool(Pool pool, const RecordSets& sets, Warnings& warnings, const Progress& progress) {
    for (Cluster& cluster : pool.clusters) {
        if (cluster.available &&
            (!cluster.queue.log.empty() || (cluster.slurm && !cluster.hasWaits()))) {
            learnWaits(cluster, sets, warnings, progress);
        }
    }
    return withForecasts(std::move(pool), gaugeSeriesOf(sets), warnings);
}

Pool poolToPlanOn(const Project& project, const Workflow* workflow, Warnings& warnings,
                  const Progress& progress) {
    const RecordSets sets = project.records.values();
    Pool pool = informedPool(project.pool(), sets, warnings, progress);
    if (workflow == nullptr || !workflow->planning.weighsCost()) {
        return pool;
    }
    const ExchangeRates rates = exchangeRatesOf(pool, sets);
    return withFairPrices(std::move(pool), rates, warnings);
}

} // namespace forerun
