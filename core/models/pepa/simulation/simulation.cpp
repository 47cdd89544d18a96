#include "core/models/pepa/simulation/simulation.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/models/pepa/simulation/walker.h"

#include <fmt/format.h>

#include <thread>

namespace forerun::pepa {
namespace {

/// What some runs add up to. Counts are taken from the first run's, which keeps their squares
/// exact.
struct Sums {
    std::vector<double> plain;
    std::vector<double> squared;
    std::vector<double> finishes;
    double events = 0;
};

class Simulation {
public:
    Simulation(const System& system, const Experiment& experiment)
        : system_(system), experiment_(experiment),
          cells_(experiment.times.size() * system.populations.size()),
          keptRuns_(
              std::min(experiment.runs, std::max<std::size_t>(200, mostKept / (cells_ + 1)))) {
        if (cells_ > mostKept / 200) {
            throw TooLarge({system.file},
                           fmt::format("the times and populations make more than {}",
                                       counted(mostKept / 200, "figure")),
                           "ask for fewer times");
        }
        kept_.resize(keptRuns_ * cells_);
    }

    // The shares are the same for any number of threads.
    Simulated run(const Progress& progress) {
        std::vector<Sums> shares(std::min<std::size_t>(experiment_.runs, 64),
                                 {std::vector<double>(cells_), std::vector<double>(cells_)});
        Walker first(system_);
        play(first, 0, shares.front(), progress);
        const std::thread::id caller = std::this_thread::get_id();
        inParallel(shares.size(), threadCount(experiment_.threads), [&](std::size_t share) {
            const Progress told =
                std::this_thread::get_id() == caller ? progress : progress.silent();
            told.advance(share, shares.size());
            Walker walker(system_);
            for (std::size_t run = share > 0 ? share : shares.size(); run < experiment_.runs;
                 run += shares.size()) {
                play(walker, run, shares[share], told);
            }
        });
        return summary(shares);
    }

private:
    static constexpr std::size_t mostKept = 20'000'000;

    void note(const Walker& walker, std::size_t run, std::size_t time, Sums& sums) {
        for (std::size_t cell = time * system_.populations.size();
             const Population& population : system_.populations) {
            const double count = population.countIn(walker.counts());
            if (run < keptRuns_) {
                kept_[(run * cells_) + cell] = count;
            }
            const double excess = count - kept_[cell];
            sums.plain[cell] += excess;
            sums.squared[cell++] += excess * excess;
        }
    }

    void play(Walker& walker, std::size_t run, Sums& sums, const Progress& progress) {
        const std::vector<double>& times = experiment_.times;
        const Goal* goal = experiment_.goal ? &*experiment_.goal : nullptr;
        walker.restart(Random(experiment_.seed, run));
        std::size_t noted = 0;
        double events = 0;
        std::optional<Index> last;
        for (double now = 0;; last = walker.fire()) {
            if (goal != nullptr &&
                (goal->channel ? last == goal->channel : goal->isReachedIn(walker.counts()))) {
                sums.finishes.push_back(now);
                goal = nullptr;
            }
            now += walker.drawDelay();
            for (; noted < times.size() && times[noted] < now; ++noted) {
                note(walker, run, noted, sums);
            }
            if (std::isinf(now) || (noted == times.size() && goal == nullptr)) {
                break;
            }
            progress.check();
            if (++events > experiment_.mostEvents) {
                refuseLength(noted == times.size());
            }
        }
        sums.events += events;
    }

    [[noreturn]] void refuseLength(bool seeksGoal) const {
        throw TooLarge(
            {system_.file},
            fmt::format("a run has had {} and is not over",
                        counted(static_cast<std::size_t>(experiment_.mostEvents), "event")),
            seeksGoal ? "check that the goal can be reached, or use the fluid analysis"
                      : "ask for earlier times, or use the fluid analysis");
    }

    Estimate estimateOf(std::size_t cell, const std::vector<Sums>& shares) const {
        double plain = 0;
        double squared = 0;
        for (const Sums& sums : shares) {
            plain += sums.plain[cell];
            squared += sums.squared[cell];
        }
        std::vector<double> counts;
        for (std::size_t run = 0; run < keptRuns_; ++run) {
            counts.push_back(kept_[(run * cells_) + cell]);
        }
        const auto runs = static_cast<double>(experiment_.runs);
        const double scatter = std::max(0.0, squared - (plain * plain / runs));
        return {kept_[cell] + (plain / runs),
                runs > 1 ? std::optional(std::sqrt(scatter / (runs - 1) / runs)) : std::nullopt,
                rangeOf(std::move(counts))};
    }

    Simulated summary(const std::vector<Sums>& shares) const {
        Simulated simulated{std::vector<std::vector<Estimate>>(experiment_.times.size())};
        for (std::size_t cell = 0; cell < cells_; ++cell) {
            simulated.populations[cell / system_.populations.size()].push_back(
                estimateOf(cell, shares));
        }
        std::vector<double> finishes;
        for (const Sums& sums : shares) {
            finishes.insert(finishes.end(), sums.finishes.begin(), sums.finishes.end());
            simulated.events += sums.events;
        }
        simulated.finishes = Samples(std::move(finishes));
        return simulated;
    }

    const System& system_;
    const Experiment& experiment_;
    std::size_t cells_;
    std::size_t keptRuns_; ///< The first, which give the ranges.
    std::vector<double> kept_;
};

} // namespace

Simulated simulate(const System& system, const Experiment& experiment, const Progress& progress) {
    return Simulation(system, experiment).run(progress);
}

std::size_t affordableRuns(const System& system, Experiment experiment, double events,
                           std::size_t fewest, const Progress& progress) {
    const auto wanted = static_cast<double>(std::exchange(experiment.runs, 1));
    experiment.mostEvents = events / static_cast<double>(fewest);
    try {
        return static_cast<std::size_t>(std::min(
            wanted, events / std::max(1.0, simulate(system, experiment, progress).events)));
    } catch (const TooLarge&) {
        return 0;
    }
}

} // namespace forerun::pepa
