#include "core/models/pepa/fluid/fluid.h"

#include "core/base/text.h"
#include "core/models/pepa/fluid/integrator.h"

#include <fmt/format.h>

#include <cmath>

namespace forerun::pepa {
namespace {

/// Compares the system with how it was when it was a fifth younger.
class SettlingWatch {
public:
    /// Settled is within that share of each component.
    SettlingWatch(const System& system, double share)
        : system_(system), share_(share), earlier_(system.start) {}

    bool hasSettled(Integrator& integrator) {
        constexpr double forEver = 1e30;
        if (integrator.now() < 1.25 * since_) {
            return false;
        }
        const std::vector<double> counts = integrator.countsAt(integrator.now());
        double change = 0;
        for (std::size_t slot = 0; slot < counts.size(); ++slot) {
            const double size =
                std::max(1.0, system_.components[system_.allSlots[slot].component].size);
            change = std::max(change, std::abs(counts[slot] - earlier_[slot]) / size);
        }
        // While the change still grows, a slow process is only getting under way.
        calm_ = change < share_ && (change < 0.99 * lastChange_ || change < 1e-4 * share_)
                    ? calm_ + 1
                    : 0;
        calmSince_ = change >= share_ ? integrator.now() : calmSince_;
        lastChange_ = change;
        earlier_ = counts;
        since_ = integrator.now();
        return (calm_ >= 3 && since_ > 10 * slowestTime()) || since_ > forEver;
    }

    double calmSince() const { return calmSince_; }

private:
    double slowestTime() const {
        double longest = 0;
        for (std::size_t move = 0; move < system_.moves.size(); ++move) {
            const bool counts = !system_.moves[move].isPassive && system_.rates[move] > 0;
            longest = std::max(longest, counts ? 1 / system_.rates[move] : 0);
        }
        return longest;
    }

    const System& system_;
    double share_;
    std::vector<double> earlier_;
    double since_ = 0;
    double lastChange_ = 0;
    double calmSince_ = 0;
    int calm_ = 0;
};

} // namespace

std::vector<std::vector<double>> fluidOf(const System& system, std::span<const double> times,
                                         const Progress& progress) {
    Integrator integrator(system);
    std::vector<std::vector<double>> rows;
    for (const double time : times) {
        progress.advance(rows.size(), times.size());
        while (integrator.now() < time) {
            progress.check();
            integrator.step();
        }
        const std::vector<double> counts = integrator.countsAt(time);
        std::vector<double>& row = rows.emplace_back();
        for (const Population& population : system.populations) {
            row.push_back(population.countIn(counts));
        }
    }
    return rows;
}

std::optional<double> fluidTimeUntil(const System& system, const Goal& goal,
                                     const Progress& progress) {
    constexpr double finestShare = 1e-8; // That the integration can tell.
    const double wanted = goal.count - std::max(0.5, finestShare * goal.count);
    Integrator integrator(system);
    const auto isReached = [&](double time) {
        return goal.population.countIn(integrator.countsAt(time)) >= wanted;
    };
    for (SettlingWatch watch(system, finestShare); !isReached(integrator.now());
         integrator.step()) {
        progress.check();
        if (integrator.now() > 0 && watch.hasSettled(integrator)) {
            return std::nullopt;
        }
    }
    double early = integrator.before();
    double late = integrator.now();
    for (int halving = 0; halving < 40; ++halving) {
        const double middle = (early + late) / 2;
        (isReached(middle) ? late : early) = middle;
    }
    return late;
}

double horizonOf(const System& system, const Progress& progress) {
    constexpr int mostSteps = 20'000; // An oscillation never settles.
    Integrator integrator(system);
    SettlingWatch watch(system, 2e-3);
    int steps = 0;
    do {
        progress.check();
        integrator.step();
    } while (!watch.hasSettled(integrator) && ++steps < mostSteps);
    const double time = watch.calmSince() > 0 && watch.calmSince() < 1e29 ? watch.calmSince() : 1;
    const double unit = std::pow(10, std::floor(std::log10(time))) / 2;
    return unit * std::ceil(time / unit);
}

std::vector<double> evenTimes(double end, int steps) {
    std::vector<double> times;
    for (int step = 0; step <= steps; ++step) {
        times.push_back(end * step / steps);
    }
    return times;
}

std::optional<Diagnostic> smallPopulationsOf(const System& system) {
    constexpr double fewest = 20;
    std::vector<std::string> names;
    for (const Channel& channel : system.channels) {
        for (std::size_t place = 0; const Index move : channel.offer.allMoves()) {
            const Component& component =
                system.components[system.allSlots[system.moves[move].from].component];
            // What happens alone is linear, and so exact for any size.
            const bool isAlone = place++ < channel.offer.moves.size() && system.changeable.empty();
            if (!isAlone && component.size > 0 && component.size < fewest) {
                addOnce(names, component.name);
            }
        }
    }
    if (names.empty()) {
        return std::nullopt;
    }
    return warning({system.file},
                   fmt::format("there are fewer than {} of {}, which is too few for the fluid "
                               "answer to be near the mean",
                               fewest, listOf(names, 4)),
                   "check it with the simulation or the exact analysis");
}

} // namespace forerun::pepa
