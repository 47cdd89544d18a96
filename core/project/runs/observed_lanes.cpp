#include "core/project/runs/observed_lanes.h"

#include "core/chart/load_curve.h"
#include "core/formats/slurm/notation.h"

namespace forerun {
namespace {

// Beyond these, a lane for each core and room for each wait give no picture of the whole.
constexpr std::size_t mostAttemptsInDetail = 5'000;
constexpr double mostLanesInDetail = 128;

double mostCoresAtOnce(const Timeline& timeline) {
    std::vector<LoadCurve::Use> uses;
    for (const Attempt& attempt : timeline.attempts) {
        if (attempt.place.totalCores() > mostLanesInDetail) {
            return attempt.place.totalCores();
        }
        uses.push_back({attempt.time, attempt.place.totalCores()});
    }
    return LoadCurve(uses).peak();
}

} // namespace

std::vector<std::string> namesOfHosts(const std::string& host) {
    if (host.empty()) {
        return {};
    }
    try {
        return slurm::HostExpander().expand(host, {});
    } catch (const InputError&) {
        return {host}; // It is a name of its own, and no list.
    }
}

LanePlan lanesFor(const Timeline& timeline) {
    if (timeline.attempts.size() > mostAttemptsInDetail) {
        return {assignSlots(timeline)};
    }
    Timeline withWaits = timeline;
    for (Attempt& attempt : withWaits.attempts) {
        attempt.time.start -= attempt.wait;
    }
    if (mostCoresAtOnce(withWaits) <= mostLanesInDetail) {
        return {assignCores(withWaits), true};
    }
    return {mostCoresAtOnce(timeline) <= mostLanesInDetail ? assignCores(timeline)
                                                           : assignSlots(timeline)};
}

} // namespace forerun
