// Plays a log to a predictor in the order in which things happened.
#pragma once

#include "core/base/cancellation.h"
#include "core/records/queues/wait_predictor.h"

namespace forerun {

class QueueReplay {
public:
    /// `log` must outlive it.
    explicit QueueReplay(const QueueLog& log) : log_(log) {}

    /// Tells all that had happened by then.
    void playTo(double time, const Progress& progress = {});

    /// Up to the moment that the log stands for. That is its last event if it has unfinished jobs.
    /// A log that was closed drains at its end, so there it is the queue that the last job found.
    void playToPresent(const Progress& progress = {});

    const WaitPredictor& predictor() const { return predictor_; }
    /// For each job that has been submitted, its bound as known then.
    const std::vector<std::optional<double>>& bounds() const { return bounds_; }

private:
    struct Change {
        double time = 0;
        bool isEnd = false;
        WaitPredictor::Ticket ticket = 0;
        std::size_t job = 0;

        auto operator<=>(const Change&) const = default;
    };

    void play(std::size_t jobs, double time, const Progress& progress);
    void changeUpTo(double time);

    const QueueLog& log_;
    WaitPredictor predictor_;
    std::priority_queue<Change, std::vector<Change>, std::greater<>> changes_;
    std::vector<std::optional<double>> bounds_;
};

/// How well some bounds held.
struct BoundScore {
    std::size_t waits = 0;   ///< The jobs whose wait is known.
    std::size_t bounded = 0; ///< Those of them that had a bound.
    std::size_t covered = 0; ///< Those that started within it.
    double losses = 0;

    void add(std::optional<double> wait, std::optional<double> bound);
    std::optional<double> coverage() const;
    /// The mean pinball loss at 0.95, in seconds.
    std::optional<double> loss() const;
};

/// The waits of jobs in that queue, for sizes up to `cores` and times up to a week. None while the
/// predictor lacks waits.
std::vector<Queue::Row> waitTableOf(const WaitPredictor& predictor, std::uint32_t queue,
                                    double cores);

} // namespace forerun
