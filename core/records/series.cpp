#include "core/records/series.h"

#include "core/base/text.h"
#include "core/base/units.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace forerun {
namespace {

std::vector<ClusterId> clustersCalled(const std::string& name, const Pool& pool) {
    if (const auto id = pool.find(name)) {
        return {*id};
    }
    std::vector<ClusterId> local;
    for (const ClusterId id : pool.clusters.ids()) {
        if (name == hereName && pool.clusters[id].local) {
            local.push_back(id);
        }
    }
    return local;
}

void takeForecast(Channel& channel, const GaugeSeries& series) {
    if (series.gauge == Gauge::Latency) {
        channel.latency = series.next.value;
        return;
    }
    channel.bandwidth = series.next.value;
    if (series.next.error) {
        channel.spread = std::min(*series.next.error / series.next.value, largestSpread);
    }
}

Channel& ownChannelOf(Pool& pool, ClusterId first, ClusterId second) {
    const auto link = std::ranges::find_if(pool.links, [&](const Link& one) {
        return std::minmax(one.first, one.second) == std::minmax(first, second);
    });
    return (link != pool.links.end() ? *link : pool.links.emplace_back(Link{first, second}))
        .channel;
}

void relayThroughHere(Pool& pool, const std::map<ClusterId, Channel>& fromHere) {
    for (auto first = fromHere.begin(); first != fromHere.end(); ++first) {
        for (auto second = std::next(first); second != fromHere.end(); ++second) {
            const Channel& one = first->second;
            const Channel& other = second->second;
            Channel& relayed = ownChannelOf(pool, first->first, second->first);
            if (one.bandwidth && other.bandwidth) {
                relayed.bandwidth = 1 / ((1 / *one.bandwidth) + (1 / *other.bandwidth));
                relayed.spread = std::max(one.spread, other.spread);
            }
            if (one.latency && other.latency) {
                relayed.latency = *one.latency + *other.latency;
            }
        }
    }
}

std::map<ClusterId, Channel> channelsFromHere(const Pool& pool,
                                              const std::vector<GaugeSeries>& all) {
    std::map<ClusterId, Channel> channels;
    for (const GaugeSeries& series : all) {
        const auto other = pool.find(series.from == hereName ? series.to : series.from);
        if (other && !pool.clusters[*other].local &&
            (series.from == hereName || series.to == hereName)) {
            takeForecast(channels[*other], series);
        }
    }
    return channels;
}

} // namespace

std::string_view nameOf(Gauge gauge) {
    constexpr std::array names{"bandwidth", "latency", "load"};
    return names[static_cast<std::size_t>(gauge)];
}

std::string formatReading(Gauge gauge, double value) {
    constexpr std::array formats{formatRate, formatDuration, formatPercent};
    return formats[static_cast<std::size_t>(gauge)](value);
}

RecordSet seriesSetOf(std::string name, const std::vector<Sounding>& soundings) {
    RecordSet set{.name = std::move(name), .format = "series"};
    std::map<std::string, int> repeats;
    for (const Sounding& sounding : soundings) {
        Record& record = set.records.emplace_back(
            Record{.name = sounding.from, .kind = "sounding", .start = sounding.time});
        std::string identity = fmt::format("{}|{}|{}", sounding.time, sounding.from, sounding.to);
        for (const Gauge gauge : allGauges) {
            record.values.set(nameOf(gauge), sounding[gauge]);
            identity += fmt::format("|{}", sounding[gauge].value_or(-1));
        }
        record.labels = {{"to", sounding.to}};
        record.key = digestOf({identity, std::to_string(++repeats[identity])});
    }
    return set;
}

std::vector<GaugeSeries> gaugeSeriesOf(const RecordSets& sets) {
    std::map<std::tuple<std::string, std::string, Gauge>, std::multimap<double, double>> readings;
    for (const auto& set : sets) {
        if (set->format != "series") {
            continue;
        }
        for (const Record& record : set->records) {
            const std::string* label = record.label("to");
            const std::string& to = label != nullptr && !label->empty() ? *label : record.name;
            for (const Gauge gauge : allGauges) {
                if (const auto value = record.values.find(nameOf(gauge))) {
                    readings[gauge == Gauge::Load ? std::tuple(record.name, std::string(), gauge)
                                                  : std::tuple(std::min(record.name, to),
                                                               std::max(record.name, to), gauge)]
                        .emplace(record.start.value_or(0), *value);
                }
            }
        }
    }
    std::vector<GaugeSeries> all;
    for (const auto& [key, byTime] : readings) {
        const auto& [from, to, gauge] = key;
        GaugeSeries& series = all.emplace_back(GaugeSeries{gauge, from, to});
        for (const auto& [time, value] : byTime) {
            series.times.push_back(time);
            series.values.push_back(value);
        }
        series.next = nextValueOf(series.values);
    }
    return all;
}

Pool withForecasts(Pool pool, const std::vector<GaugeSeries>& series, Warnings& warnings) {
    constexpr double fullest = 0.95; // A machine that is full still gives a newcomer a share.
    relayThroughHere(pool, channelsFromHere(pool, series));
    std::vector<std::string> strangers;
    for (const GaugeSeries& one : series) {
        for (const std::string& name : {one.from, one.to}) {
            if (!name.empty() && name != hereName && !pool.find(name)) {
                addOnce(strangers, name);
            }
        }
        for (const ClusterId from : clustersCalled(one.from, pool)) {
            if (one.gauge == Gauge::Load) {
                pool.clusters[from].load = std::min(one.next.value, fullest);
            }
            for (const ClusterId to : clustersCalled(one.to, pool)) {
                takeForecast(ownChannelOf(pool, from, to), one);
            }
        }
    }
    if (!strangers.empty() && std::ranges::any_of(pool.clusters, std::not_fn(&Cluster::local))) {
        warnings.push_back(warning(
            {},
            fmt::format("the measurements of {} are not used, as the pool has no such cluster",
                        listOf(strangers)),
            suggestion(strangers.front(), pool.clusterNames())));
    }
    return pool;
}

} // namespace forerun
