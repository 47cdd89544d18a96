#include "core/contracts/signatures/signature.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace forerun {
namespace {

/// Below this rate, a trait is noise.
double negligibleRate(Trait trait, ComputeUnit unit) {
    constexpr Traits rates{{0.05, 2, 10e3, 100e3}};
    constexpr double operations = 5e6;
    return trait == Trait::Compute && unit != ComputeUnit::CpuSeconds ? operations : rates[trait];
}

bool areAlike(double first, double second, double slack = 0) {
    constexpr double widestRatio = 1.35;
    return std::max(first, second) <= (widestRatio * std::min(first, second)) + slack;
}

/// Strides in the course of being averaged.
class Gathering {
public:
    const Behaviour& mean() const { return mean_; }
    int count() const { return count_; }

    void add(const Stride& stride) {
        ++count_;
        const auto pull = [&](double& mean, double value) { mean += (value - mean) / count_; };
        mean_.phase = stride.phase;
        mean_.unit = stride.unit;
        for (double StepTime::* part :
             {&StepTime::seconds, &StepTime::cpu, &StepTime::mpi, &StepTime::waitRatio}) {
            pull(mean_.step.*part, stride.step.*part);
        }
        const Traits rates = stride.rates();
        for (const Trait trait : allTraits) {
            pull(mean_.demand[trait], stride.demand[trait]);
            pull(rates_[trait], rates[trait]);
            pull(squares_[trait], rates[trait] * rates[trait]);
        }
        const auto place = std::ranges::lower_bound(mean_.ranks, stride.rank);
        if (place == mean_.ranks.end() || *place != stride.rank) {
            mean_.ranks.insert(place, stride.rank);
        }
    }

    Behaviour result() const {
        Behaviour behaviour = mean_;
        for (const Trait trait : allTraits) {
            const double mean = rates_[trait];
            const double variance = (squares_[trait] - (mean * mean)) * count_ / (count_ - 1);
            behaviour.scatter[trait] = mean > 0 ? std::sqrt(std::max(variance, 0.0)) / mean : 0;
        }
        return behaviour;
    }

private:
    Behaviour mean_;
    Traits rates_;
    Traits squares_;
    int count_ = 0;
};

double paceGap(const Behaviour& behaviour, const Stride& stride) {
    return std::abs(std::log(stride.step.seconds / behaviour.step.seconds));
}

/// The position of the gathering that it fits best, or the end.
std::size_t fittest(const std::vector<Gathering>& gatherings, const Stride& stride) {
    std::size_t best = gatherings.size();
    for (std::size_t at = 0; at < gatherings.size(); ++at) {
        const Behaviour& mean = gatherings[at].mean();
        if (areAlike(mean.step.seconds, stride.step.seconds) && mean.demandsLike(stride) &&
            (best == gatherings.size() ||
             paceGap(mean, stride) < paceGap(gatherings[best].mean(), stride))) {
            best = at;
        }
    }
    return best;
}

} // namespace

bool Behaviour::uses(Trait trait) const {
    return demand[trait] / step.seconds > 2 * negligibleRate(trait, unit);
}

Traits Behaviour::deviation() const {
    // At two thirds of the pace, each trait that is used is a third short.
    const auto used = std::ranges::count_if(allTraits, [&](Trait m) { return uses(m); });
    const double least = std::sqrt(used) / 9;
    Traits result = centroid();
    for (const Trait trait : allTraits) {
        result[trait] *= uses(trait) ? std::max(scatter[trait], least) : 0;
    }
    return result;
}

bool Behaviour::demandsLike(const Stride& stride) const {
    return stride.unit == unit && stride.phase == phase &&
           std::ranges::all_of(allTraits, [&](Trait trait) {
               return areAlike(demand[trait], stride.demand[trait],
                               negligibleRate(trait, unit) * step.seconds);
           });
}

double Behaviour::distanceOf(const Traits& rates) const {
    const Traits centre = centroid();
    const Traits widths = deviation();
    double squares = 0;
    for (const Trait trait : allTraits) {
        if (widths[trait] > 0) {
            squares += std::pow(std::max(0.0, centre[trait] - rates[trait]) / widths[trait], 2);
        }
    }
    return std::sqrt(squares) * innerRadius / 2;
}

const Behaviour* Signature::nearest(const Stride& stride) const {
    const auto isOwn = [&](const Behaviour& behaviour) {
        return std::ranges::binary_search(behaviour.ranks, stride.rank);
    };
    const bool isKnown = std::ranges::any_of(behaviours, isOwn);
    const Behaviour* best = nullptr;
    std::pair shortest{std::numeric_limits<double>::infinity(), 0.0};
    for (const Behaviour& behaviour : behaviours) {
        if ((!isKnown || isOwn(behaviour)) && behaviour.demandsLike(stride)) {
            const std::pair way{behaviour.distanceOf(stride.rates()), paceGap(behaviour, stride)};
            if (way < shortest) {
                shortest = way;
                best = &behaviour;
            }
        }
    }
    return best;
}

// Leader clustering, which needs no count of clusters.
Signature signatureOf(std::span<const Stride> strides) {
    constexpr std::size_t mostGatherings = 256;
    constexpr int fewestStrides = 3;
    std::vector<Gathering> gatherings;
    for (const Stride& stride : strides) {
        const std::size_t at = fittest(gatherings, stride);
        if (at < gatherings.size()) {
            gatherings[at].add(stride);
        } else if (at < mostGatherings) {
            gatherings.emplace_back().add(stride);
        }
    }
    Signature signature;
    for (const Gathering& gathering : gatherings) {
        if (gathering.count() >= fewestStrides) {
            signature.behaviours.push_back(gathering.result());
        }
    }
    return signature;
}

} // namespace forerun
