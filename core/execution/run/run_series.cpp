#include "core/execution/run/run_series.h"

#include "core/records/series.h"

#include <map>

namespace forerun {
namespace {

// Results come back as their task ends, and inputs go out before their task starts.
std::optional<ClusterId> farEndOf(const FilesCopied& copy, const Run& run) {
    const auto task = copy.consumer ? copy.consumer : copy.producer;
    const AttemptFacts* attempt = task ? run.history.lastAttempt(*task) : nullptr;
    return attempt != nullptr && clusterOf(*run.plan, *attempt).slurm
               ? std::optional(placeOf(*run.plan, *attempt).cluster)
               : std::nullopt;
}

} // namespace

RecordSet copySeriesOf(const Run& run) {
    constexpr double smallCopy = 100e3;
    constexpr double largeCopy = 10e6;
    // Files that travel together are told one by one, with the same times.
    std::map<std::tuple<double, double, ClusterId>, double> bytesByCopy;
    for (const FilesCopied& copy : run.history.copies()) {
        if (const auto cluster =
                copy.bytes && copy.seconds > 0 ? farEndOf(copy, run) : std::nullopt) {
            bytesByCopy[{copy.time, copy.seconds, *cluster}] += *copy.bytes;
        }
    }
    std::vector<Sounding> soundings;
    for (const auto& [key, bytes] : bytesByCopy) {
        const auto& [time, seconds, cluster] = key;
        if (bytes <= smallCopy || bytes >= largeCopy) {
            Sounding& sounding =
                soundings.emplace_back(Sounding{run.plan->began + time, std::string(hereName),
                                                run.plan->pool.clusters[cluster].name});
            sounding[bytes <= smallCopy ? Gauge::Latency : Gauge::Bandwidth] =
                bytes <= smallCopy ? seconds : bytes / seconds;
        }
    }
    return seriesSetOf(run.folder.root.filename().string() + " copies", soundings);
}

} // namespace forerun
