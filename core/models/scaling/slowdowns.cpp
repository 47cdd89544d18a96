#include "core/models/scaling/slowdowns.h"

#include "core/models/scaling/fit.h"
#include "core/models/scaling/points.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace forerun::scaling {
namespace {

// Standard deviations of the logarithm of a slowdown.
constexpr double betweenKinds = 0.15;
/// A probe is not the real input, however often it is repeated.
constexpr double ofProbe = 0.1;
/// A probe of this many seconds shows as much of a program's start as of its work.
constexpr double startUp = 5;

struct Comparison {
    double logRatio = 0;
    double variance = 0;
};

using ByMachine = std::map<std::string, Comparison>;

ByMachine comparedWithLaw(const MetricFit& part, const Law& law) {
    std::map<std::string, std::vector<double>> ratios;
    std::map<std::string, double> doubts;
    for (const auto& [record, sample, use] : part.observations.all) {
        if (use != Use::OtherMachine || sample.censored || sample.value == 0 || record->disturbed) {
            continue;
        }
        if (const Estimate home = law.estimate(positionOf(sample)); home.median > 0) {
            ratios[record->machine].push_back(std::log(sample.value / home.median));
            doubts[record->machine] +=
                home.spreadKnown ? std::hypot(home.noise, home.doubt) : defaultSpread;
        }
    }
    ByMachine result;
    for (const auto& [machine, logs] : ratios) {
        const auto count = static_cast<double>(logs.size());
        result[machine] = {medianOf(logs), (std::pow(doubts[machine] / count, 2) / count) + 1e-6};
    }
    return result;
}

ByMachine comparedProbes(const GroupFit& fit, const std::set<std::string>& excluded) {
    const std::vector<std::string>& parameters = fit.metrics.front().observations.parameters;
    std::map<std::string, std::vector<double>> times;
    for (const Record* record : fit.group.records) {
        const bool isProbe = !parameters.empty() && !record->values.find(parameters.front());
        if (isProbe && record->outcome == Outcome::Succeeded && record->time > 0.0 &&
            !excluded.contains(record->key)) {
            times[record->machine].push_back(record->time.value_or(0));
        }
    }
    ByMachine result;
    const auto atHome = times.extract(fit.transfer.home.name);
    for (const auto& [machine, seconds] : atHome ? times : decltype(times)()) {
        const double home = medianOf(atHome.mapped());
        result[machine] = {std::log(medianOf(seconds) / home),
                           ofProbe * ofProbe * (1 + (startUp / home))};
    }
    return result;
}

ByMachine comparisonsOf(const GroupFit& fit, const std::set<std::string>& excluded) {
    if (fit.metrics.empty()) {
        return {};
    }
    const MetricFit& first = fit.metrics.front();
    ByMachine result = first.law ? comparedWithLaw(first, *first.law) : ByMachine();
    result.merge(comparedProbes(fit, excluded));
    result.erase("");
    return result;
}

// The normal posterior of a kind's slowdown, with the machine's usual one as the prior.
Comparison combined(const Comparison& first, const Comparison& second) {
    const double share = first.variance / (first.variance + second.variance);
    return {std::lerp(first.logRatio, second.logRatio, share), first.variance * (1 - share)};
}

std::optional<Comparison> usualOf(const std::vector<std::pair<std::size_t, Comparison>>& kinds,
                                  std::size_t leftOut) {
    double sum = 0;
    double weights = 0;
    for (const auto& [kind, comparison] : kinds) {
        const double weight =
            kind == leftOut ? 0 : 1 / (comparison.variance + (betweenKinds * betweenKinds));
        sum += weight * comparison.logRatio;
        weights += weight;
    }
    if (weights == 0) {
        return std::nullopt;
    }
    return Comparison{sum / weights, (1 / weights) + (betweenKinds * betweenKinds)};
}

} // namespace

void measureSlowdowns(std::vector<GroupFit>& fits, const std::set<std::string>& excluded) {
    std::vector<ByMachine> own;
    // From home, to another machine, to what each kind shows.
    std::map<std::string, std::map<std::string, std::vector<std::pair<std::size_t, Comparison>>>>
        all;
    for (std::size_t kind = 0; kind < fits.size(); ++kind) {
        for (const auto& [machine, comparison] :
             own.emplace_back(comparisonsOf(fits[kind], excluded))) {
            all[fits[kind].transfer.home.name][machine].emplace_back(kind, comparison);
        }
    }
    for (std::size_t kind = 0; kind < fits.size(); ++kind) {
        for (const auto& [machine, kinds] : all[fits[kind].transfer.home.name]) {
            const auto usual = usualOf(kinds, kind);
            const auto mine = own[kind].find(machine);
            Comparison best = usual.value_or(Comparison());
            if (mine != own[kind].end()) {
                best = usual ? combined(*usual, mine->second) : mine->second;
            }
            fits[kind].transfer.measured.push_back(
                {machine, std::exp(best.logRatio), std::sqrt(best.variance)});
        }
    }
}

} // namespace forerun::scaling
