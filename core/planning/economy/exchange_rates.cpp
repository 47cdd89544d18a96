#include "core/planning/economy/exchange_rates.h"

#include "core/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

namespace forerun {
namespace {

/// The records of one job on one cluster.
struct Showing {
    double weight = 0;
    double logSeconds = 0; ///< The weighted sum.
    std::size_t records = 0;
};

using JobShowings = std::map<ClusterId, Showing>;

// Sizes of one input differ a little between runs.
std::string jobKeyOf(const Record& record, const RecordSet& set) {
    std::map<std::string, std::string> values;
    for (const std::string& name : set.parameters) {
        if (const auto value = record.values.find(name)) {
            values[name] = fmt::format("{:.2g}", *value);
        }
    }
    std::string key = record.kind;
    for (const auto& [name, value] : values) {
        key.append("\n").append(name).append("=").append(value);
    }
    return key;
}

double latestStartIn(const RecordSets& sets) {
    double latest = 0;
    for (const auto& set : sets) {
        for (const Record& record : set->records) {
            latest = std::max(latest, record.machine.empty() ? 0 : record.start.value_or(0));
        }
    }
    return latest;
}

std::map<std::string, JobShowings> showingsOf(const Pool& pool, const RecordSets& sets) {
    constexpr double month = 30 * 86400;
    constexpr double mostHalvings = 60;
    const double latest = latestStartIn(sets);
    std::map<std::string, JobShowings> jobs;
    for (const auto& set : sets) {
        for (const Record& record : set->records) {
            const bool counts = !record.machine.empty() && record.outcome == Outcome::Succeeded &&
                                !record.disturbed && record.time > 0;
            if (const auto cluster = counts ? pool.find(record.machine) : std::nullopt) {
                const double weight = std::exp2(
                    -std::min((latest - record.start.value_or(latest)) / month, mostHalvings));
                Showing& showing = jobs[jobKeyOf(record, *set)][*cluster];
                showing = {showing.weight + weight,
                           showing.logSeconds + (weight * std::log(*record.time)),
                           showing.records + 1};
            }
        }
    }
    std::erase_if(jobs, [](const auto& job) { return job.second.size() < 2; });
    return jobs;
}

// Least squares for log time = log work of the job - log rate of the cluster, by turns.
void floatRates(const Pool& pool, const std::map<std::string, JobShowings>& jobs,
                ExchangeRates& rates) {
    constexpr int turns = 100;
    for (int turn = 0; turn < turns && !jobs.empty(); ++turn) {
        IdVector<ClusterId, Showing> sums;
        for (const Cluster& cluster : pool.clusters) {
            sums.add({1, std::log(cluster.speed)});
        }
        for (const auto& [key, showings] : jobs) {
            Showing work;
            for (const auto& [cluster, showing] : showings) {
                work.weight += showing.weight;
                work.logSeconds +=
                    showing.logSeconds + (showing.weight * std::log(rates[cluster].rate));
            }
            for (const auto& [cluster, showing] : showings) {
                sums[cluster].weight += showing.weight;
                sums[cluster].logSeconds +=
                    (showing.weight * work.logSeconds / work.weight) - showing.logSeconds;
                sums[cluster].records += showing.records;
            }
        }
        // Records tell only ratios, so the declared speeds keep setting the level.
        double drift = 0;
        double moved = 0;
        for (const ClusterId id : rates.ids()) {
            rates[id] = {std::exp(sums[id].logSeconds / sums[id].weight), sums[id].records};
            drift += std::log(rates[id].rate / pool.clusters[id].speed);
            moved += sums[id].records > 0 ? 1 : 0;
        }
        for (ExchangeRate& rate : rates) {
            rate.rate /= rate.records > 0 ? std::exp(drift / moved) : 1;
        }
    }
}

} // namespace

ExchangeRates exchangeRatesOf(const Pool& pool, const RecordSets& sets) {
    ExchangeRates rates;
    for (const Cluster& cluster : pool.clusters) {
        rates.add({cluster.speed});
    }
    floatRates(pool, showingsOf(pool, sets), rates);
    double prices = 0;
    double work = 0;
    for (const ClusterId id : rates.ids()) {
        if (const Cluster& cluster = pool.clusters[id]; cluster.price) {
            prices += *cluster.price * static_cast<double>(cluster.totalCores());
            work += rates[id].rate * static_cast<double>(cluster.totalCores());
        }
    }
    for (ExchangeRate& rate : rates) {
        rate.fairPrice = work > 0 ? std::optional(rate.rate * prices / work) : std::nullopt;
    }
    return rates;
}

Pool withFairPrices(Pool pool, const ExchangeRates& rates, Warnings& warnings) {
    std::vector<std::string> unpriced;
    for (const ClusterId id : rates.ids()) {
        if (Cluster& cluster = pool.clusters[id]; !cluster.price) {
            cluster.price = rates[id].fairPrice.value_or(rates[id].rate);
            unpriced.push_back(cluster.name);
        }
    }
    if (!unpriced.empty()) {
        warnings.push_back(
            warning({},
                    unpriced.size() == rates.size()
                        ? "no cluster has a price, so cost is counted in core-hours at speed 1"
                        : fmt::format("{} has no price, and is given one by its exchange rate",
                                      listOf(unpriced)),
                    "give each cluster a price, which may be 0"));
    }
    return pool;
}

} // namespace forerun
