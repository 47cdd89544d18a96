#include "core/models/pepa/exact/transient.h"

#include "core/models/pepa/exact/balance.h"
#include "core/models/pepa/exact/steady.h"

#include <boost/math/tools/roots.hpp>

namespace forerun::pepa {
namespace {

/// The chances of so many ticks, where they are not negligible (after Fox and Glynn).
struct TickCounts {
    explicit TickCounts(double mean)
        : first(static_cast<std::size_t>(std::max(0.0, mean - (8 * std::sqrt(mean))))),
          chances(static_cast<std::size_t>(mean + (8 * std::sqrt(mean)) + 20) - first) {
        const std::size_t mode = static_cast<std::size_t>(mean) - first;
        chances[mode] = 1;
        for (std::size_t i = mode; i > 0; --i) {
            chances[i - 1] = chances[i] * (first + i) / mean;
        }
        for (std::size_t i = mode + 1; i < chances.size(); ++i) {
            chances[i] = chances[i - 1] * mean / (first + i);
        }
        chances = normalised(std::move(chances));
    }

    std::size_t first;
    std::vector<double> chances;
};

// A little above the largest, so that every state may also stay, and the jumps have no period.
double tickRateOf(const Chain& chain) {
    double largest = 0;
    for (std::size_t state = 0; state < chain.size(); ++state) {
        largest = std::max(largest, chain.exitRate(state));
    }
    return largest > 0 ? 1.02 * largest : 1;
}

class Ticker {
public:
    Ticker(const System& system, const StateSpace& space, double mostWork, const Progress& progress)
        : chances(space.start), rate(tickRateOf(space.chain)), system_(system), chain_(space.chain),
          progress_(progress),
          ticksLeft_(std::min(5e7, mostWork / (chain_.size() + chain_.arcCount()))) {
        chances.resize(chain_.size());
    }

    /// Returns how much of the probability has shifted.
    double tick() {
        constexpr double negligible = 1e-200; // And slow to compute with, further down.
        progress_.check();
        if (--ticksLeft_ < 0) {
            throw TooLarge({system_.file},
                           "the exact solution over so long a time would take too many steps",
                           "use the fluid analysis (--fluid) or the simulation");
        }
        change_.assign(chances.size(), 0);
        for (std::size_t state = 0; state < chances.size(); ++state) {
            if (chances[state] > negligible) {
                change_[state] -= chances[state] / rate * chain_.exitRate(state);
                chain_.spread(state, chances[state] / rate, change_.data());
            }
        }
        double shifted = 0;
        for (std::size_t state = 0; state < chances.size(); ++state) {
            chances[state] += change_[state];
            shifted += std::abs(change_[state]);
        }
        return shifted;
    }

    /// It stops early where the ticks that are left could hardly change anything.
    void pass(double time) {
        const double mean = rate * time;
        const double certain = std::max(0.0, std::floor(mean - (8 * std::sqrt(mean))));
        for (double done = 0; done < certain; ++done) {
            if (const double shifted = tick(); shifted * (mean - done) < 1e-10 || shifted < 1e-15) {
                return;
            }
        }
        std::vector<double> mixed(chances.size());
        for (const double weight : TickCounts(mean).chances) {
            for (std::size_t state = 0; state < mixed.size(); ++state) {
                mixed[state] += weight * chances[state];
            }
            tick();
        }
        chances = std::move(mixed);
    }

    std::vector<double> chances;
    double rate;

private:
    const System& system_;
    const Chain& chain_;
    const Progress& progress_;
    double ticksLeft_;
    std::vector<double> change_;
};

} // namespace

std::vector<std::vector<double>> transientOf(const System& system, const StateSpace& space,
                                             std::span<const double> times,
                                             const Progress& progress) {
    Ticker ticker(system, space, usualWorkLimit, progress);
    std::vector<std::vector<double>> rows;
    for (double now = 0; const double time : times) {
        progress.advance(rows.size(), times.size());
        ticker.pass(time - std::exchange(now, time));
        rows.push_back(measuresOf(system, space, ticker.chances, progress).populations);
    }
    return rows;
}

Passage::Passage(const System& system, const StateSpace& space, double mostWork,
                 const Progress& progress) {
    Ticker ticker(system, space, mostWork, progress);
    tickRate_ = ticker.rate;
    const ClosedClasses closed = closedClassesOf(space.chain, progress);
    for (double reached = 0;; ticker.tick()) {
        for (const Index goal : space.goals) {
            reached += std::exchange(ticker.chances[goal], 0);
        }
        reached_.push_back(reached);
        double undecided = 0;
        for (std::size_t state = 0; state < ticker.chances.size(); ++state) {
            undecided += closed.holds[state] ? 0 : ticker.chances[state];
        }
        if (space.goals.empty() || undecided <= 1e-12 * std::max(reached, 1e-100)) {
            return;
        }
    }
}

// After k ticks the time is Erlang, with the moments k / rate and k (k + 1) / rate^2.
double Passage::momentOf(int order) const {
    double sum = 0;
    for (std::size_t ticks = 1; ticks < reached_.size(); ++ticks) {
        sum += (reached_[ticks] - reached_[ticks - 1]) * ticks * (order == 1 ? 1 : ticks + 1);
    }
    return sum / chance() / std::pow(tickRate_, order);
}

double Passage::mean() const {
    return momentOf(1);
}

double Passage::spread() const {
    return mean() > 0 ? std::sqrt(std::max(0.0, (momentOf(2) / (mean() * mean())) - 1)) : 0;
}

double Passage::chanceBy(double time) const {
    if (tickRate_ * time > (2.0 * reached_.size()) + 1000) {
        return chance();
    }
    const TickCounts ticks(tickRate_ * time);
    double sum = 0;
    for (std::size_t count = ticks.first; const double weight : ticks.chances) {
        sum += weight * reached_[std::min(count++, reached_.size() - 1)];
    }
    return sum;
}

double Passage::quantile(double probability) const {
    const auto excess = [&](double time) { return chanceBy(time) - (probability * chance()); };
    // By Markov's inequality it is no later than this.
    return excess(0) >= 0
               ? 0
               : boost::math::tools::bisect(excess, 0.0, 2 * mean() / (1 - probability),
                                            boost::math::tools::eps_tolerance<double>(36))
                     .first;
}

Range Passage::range() const {
    return {quantile(0.5), quantile(0.05), quantile(0.95)};
}

} // namespace forerun::pepa
