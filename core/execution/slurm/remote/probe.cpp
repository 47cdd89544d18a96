#include "core/execution/slurm/remote/probe.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/execution/host.h"
#include "core/execution/slurm/remote/host.h"
#include "core/formats/table/series_table.h"
#include "core/math/random.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <map>
#include <thread>

namespace forerun {
namespace {

// Random, since ssh may compress.
double secondsToSend(const slurm::Host& host, std::size_t bytes, const std::stop_token& stop) {
    std::string data(bytes, ' ');
    Random random(bytes);
    std::ranges::generate(data, [&] { return static_cast<char>(random.bits()); });
    const auto began = std::chrono::steady_clock::now();
    host.call("cat >/dev/null", stop, data);
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
}

// The load grows until it takes clearly longer than the call itself.
Sounding soundHost(const slurm::Host& host, const std::stop_token& stop) {
    constexpr std::size_t least = 1U << 20U;
    constexpr std::size_t most = 64U << 20U;
    Sounding sounding{unixTime(), std::string(hereName)};
    const double latency = std::min(secondsToSend(host, 0, stop), secondsToSend(host, 0, stop));
    sounding[Gauge::Latency] = latency;
    for (std::size_t bytes = least; !sounding[Gauge::Bandwidth]; bytes *= 4) {
        const double seconds = secondsToSend(host, bytes, stop);
        if (seconds > 3 * latency || bytes >= most) {
            sounding[Gauge::Bandwidth] =
                static_cast<double>(bytes) / std::max(seconds - latency, seconds / 4);
        }
    }
    return sounding;
}

std::optional<double> ownLoad() {
    double running = 0;
    return ::getloadavg(&running, 1) == 1
               ? std::optional(
                     std::min(1.0, running / std::max(1U, std::thread::hardware_concurrency())))
               : std::nullopt;
}

} // namespace

std::vector<Sounding> probePool(const Pool& pool, Warnings& warnings, const std::stop_token& stop) {
    const auto isRemote = [](const Cluster& cluster) {
        return cluster.slurm && !cluster.slurm->host.empty();
    };
    if (std::ranges::none_of(pool.clusters, isRemote) &&
        std::ranges::none_of(pool.clusters, &Cluster::local)) {
        throw InputError({}, fmt::format("pool {} has nothing to probe", inQuotes(pool.name)),
                         "give a cluster `local: true`, or `slurm` with a `host`");
    }
    const auto load = ownLoad(); // Before our own ssh adds to it.
    std::map<std::string, std::optional<Sounding>> byHost;
    std::vector<Sounding> soundings;
    for (const Cluster& cluster : pool.clusters) {
        if (cluster.local) {
            soundings.emplace_back(Sounding{unixTime(), cluster.name})[Gauge::Load] = load;
        }
        if (!isRemote(cluster) || !cluster.available) {
            continue;
        }
        const auto [entry, isNew] = byHost.try_emplace(cluster.slurm->host);
        try {
            entry->second = isNew ? soundHost(slurm::Host(entry->first), stop) : entry->second;
        } catch (const slurm::HostError& error) {
            warnings.push_back(
                warning({}, error.what(), "check that ssh reaches it without a prompt"));
        }
        if (entry->second) {
            soundings.emplace_back(*entry->second).to = cluster.name;
        }
    }
    return soundings;
}

void appendSoundings(const std::filesystem::path& file, const std::vector<Sounding>& soundings) {
    std::error_code absent;
    std::string text = std::filesystem::is_regular_file(file, absent) ? readFile(file) : "";
    text = text.empty() ? seriesHeader : text;
    if (!text.starts_with(seriesHeader)) {
        throw InputError({file.string(), 1}, "this is not a table that `forerun probe` began",
                         "choose another file");
    }
    text += text.ends_with('\n') ? "" : "\n";
    for (const Sounding& sounding : soundings) {
        text += seriesRow(sounding);
    }
    writeFile(file, text);
}

} // namespace forerun
