#include "core/prediction/hazard.h"

#include <cmath>

namespace forerun {
namespace {

/// The logarithm of the chance that no failure comes, for a gamma distribution of the time.
double logChanceUnharmed(double rate, double mean, double spread) {
    const double variance = spread * spread;
    return variance > 0 ? -std::log1p(rate * mean * variance) / variance : -rate * mean;
}

/// None is taken at the very end.
double checkpointsIn(double work, double interval) {
    return interval > 0 ? std::max(0.0, std::ceil(work / interval) - 1) : 0;
}

// A draw far out in the tail must not take for ever.
constexpr int mostDrawnFailures = 20'000;

} // namespace

double Hazard::undisturbed(double work) const {
    return work + (checkpointsIn(work, interval) * saving);
}

// Work that starts again until it passes unharmed, with the chance p, takes
// (1 / rate + repair) * (1 / p - 1) on average (Duda's formula).
double Hazard::meanSeconds(const Distribution& time, double assumedSpread) const {
    if (rate == 0) {
        return time.mean();
    }
    const double cycle = (1 / rate) + repair;
    const double spread = time.spread().value_or(assumedSpread);
    if (const double checkpoints = checkpointsIn(time.mean(), interval); checkpoints > 0) {
        return cycle * ((checkpoints * std::expm1(rate * (interval + saving))) +
                        std::expm1(rate * (time.mean() - (checkpoints * interval))));
    }
    return cycle * std::exp(rate * earlier) *
           std::expm1(-logChanceUnharmed(rate, time.mean(), spread));
}

double Hazard::drawSeconds(double work, const std::function<double()>& anew, Random& random) const {
    double seconds = 0;
    for (int failures = 0; failures < mostDrawnFailures; ++failures) {
        const double untilFailure = random.exponential() / rate;
        if (untilFailure >= undisturbed(work)) {
            break;
        }
        seconds += untilFailure + (repair * random.exponential());
        const double saved =
            interval > 0 ? interval * std::floor(untilFailure / (interval + saving)) : 0;
        work = interval > 0 ? work - saved : earlier + anew();
    }
    return seconds + undisturbed(work);
}

Hazard hazardOf(const Cluster& cluster, int nodes, const FailureRecovery& recovery,
                double earlier) {
    if (!cluster.failures) {
        return {};
    }
    Hazard hazard{nodes / cluster.failures->between, cluster.failures->repair,
                  earlier / (cluster.speed * (1 - cluster.load))};
    if (recovery.kind == FailureRecovery::Kind::Checkpoint) {
        // Young's interval.
        hazard.interval = recovery.every.value_or(std::sqrt(2 * recovery.cost / hazard.rate));
        hazard.saving = recovery.cost;
    }
    return hazard;
}

} // namespace forerun
