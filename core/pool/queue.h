// How long jobs wait in a cluster's batch queue, and the time slots in which they need not.
#pragma once

#include "core/math/distribution.h"

#include <array>
#include <limits>
#include <optional>
#include <string>
#include <vector>

namespace forerun {

/// The distribution of one job's wait. Real waits span five orders of magnitude, and a log-normal
/// through their middle has a tail that no queue has shown, so a measured one is kept as quantiles.
class WaitLaw {
public:
    static constexpr std::array levels{0.05, 0.25, 0.5, 0.75, 0.9, 0.95, 0.99};
    using Quantiles = std::array<double, levels.size()>;

    /// No wait at all.
    WaitLaw() = default;
    explicit WaitLaw(const Distribution& declared) : declared_(declared) {}
    /// They must not descend. It is linear between them, and flat beyond.
    explicit WaitLaw(const Quantiles& measured) : quantiles_(measured) {}

    const std::optional<Distribution>& declared() const { return declared_; }
    bool isSpreadAssumed() const { return declared_ && !declared_->spread(); }

    double mean() const;
    double quantile(double probability, double assumedSpread = defaultSpread) const;
    /// A standard normal `score` makes this a random draw.
    double atScore(double score, double assumedSpread = defaultSpread) const;
    /// What is left for a job that has waited so long already.
    WaitLaw after(double waited) const;

    bool operator==(const WaitLaw&) const = default;

private:
    std::optional<Distribution> declared_;
    Quantiles quantiles_{};
};

struct Queue {
    /// For the jobs that ask for at most so many cores in all, and for at most so long.
    struct Row {
        double cores = std::numeric_limits<double>::infinity();
        double time = std::numeric_limits<double>::infinity();
        WaitLaw wait;

        bool operator==(const Row&) const = default;
    };

    std::string log;       ///< The file whose jobs tell the waits.
    std::string name;      ///< Of the queue in that file. Empty means the cluster's partition.
    std::vector<Row> rows; ///< By cores, and then by time.

    /// That of the first row that holds the job, or else of the nearest. There must be rows.
    const WaitLaw& waitOf(double cores, double time) const;

    bool operator==(const Queue&) const = default;
};

/// Slurm's clock also runs while a job is set up, and it may warn a job before its limit.
inline constexpr double jobSlack = 30;

/// The time limit that a job asks for, if its task takes that long.
double timeToAskFor(const Distribution& time, double assumedSpread);

/// Whole nodes that are set aside for us.
struct Reservation {
    std::string name; ///< Slurm's. Without one, a run asks for the slot.
    int nodes = 1;
    double start = 0; ///< Unix time if `isDated`, or else seconds from the start of a run.
    bool isDated = false;
    double length = 0;

    bool operator==(const Reservation&) const = default;
};

} // namespace forerun
