#include "core/records/queues/queue_replay.h"

#include <algorithm>

namespace forerun {

void QueueReplay::changeUpTo(double time) {
    while (!changes_.empty() && changes_.top().time <= time) {
        const Change change = changes_.top();
        changes_.pop();
        predictor_.advanceTo(change.time);
        if (change.isEnd) {
            predictor_.end(change.ticket);
            continue;
        }
        predictor_.start(change.ticket);
        if (const auto run = log_.jobs[change.job].run) {
            changes_.push({change.time + *run, true, change.ticket, change.job});
        }
    }
    predictor_.advanceTo(time);
}

void QueueReplay::playTo(double time, const Progress& progress) {
    play(log_.jobs.size(), time, progress);
}

void QueueReplay::play(std::size_t jobs, double time, const Progress& progress) {
    for (std::size_t next = bounds_.size(); next < jobs && log_.jobs[next].submitted <= time;
         ++next) {
        progress.advance(next, log_.jobs.size());
        const QueuedJob& job = log_.jobs[next];
        changeUpTo(job.submitted);
        if (!job.wait && !job.isWaiting()) { // No log says when such a job left the queue.
            bounds_.push_back(predictor_.boundOf(job.ask));
            continue;
        }
        const WaitPredictor::Ticket ticket = predictor_.submit(job.ask);
        bounds_.push_back(predictor_.boundOf(ticket));
        if (job.wait) {
            changes_.push({job.submitted + *job.wait, false, ticket, next});
        }
    }
    changeUpTo(time);
}

void QueueReplay::playToPresent(const Progress& progress) {
    if (log_.jobs.empty()) {
        return;
    }
    double last = 0;
    bool isOpen = false;
    for (const QueuedJob& job : log_.jobs) {
        last = std::max(last, job.submitted + job.wait.value_or(0) + job.record->time.value_or(0));
        isOpen = isOpen || job.record->outcome == Outcome::Unfinished;
    }
    play(log_.jobs.size() - 1, log_.jobs.back().submitted, progress);
    if (isOpen || predictor_.waitsLacking() > 0) {
        playTo(last);
    } else if (bounds_.size() < log_.jobs.size()) {
        bounds_.push_back(predictor_.boundOf(log_.jobs.back().ask));
    }
}

void BoundScore::add(std::optional<double> wait, std::optional<double> bound) {
    constexpr double level = 0.95;
    waits += wait ? 1 : 0;
    if (wait && bound) {
        ++bounded;
        covered += *wait <= *bound ? 1 : 0;
        losses += (*wait - *bound) * (*wait > *bound ? level : level - 1);
    }
}

std::optional<double> BoundScore::coverage() const {
    return bounded > 0 ? std::optional(static_cast<double>(covered) / static_cast<double>(bounded))
                       : std::nullopt;
}

std::optional<double> BoundScore::loss() const {
    return bounded > 0 ? std::optional(losses / static_cast<double>(bounded)) : std::nullopt;
}

std::vector<Queue::Row> waitTableOf(const WaitPredictor& predictor, std::uint32_t queue,
                                    double cores) {
    constexpr double minute = 60;
    constexpr std::array minutes{5, 15, 60, 240, 720, 1'440, 4'320, 10'080};
    std::vector<Queue::Row> rows;
    for (std::size_t size = 1; predictor.waitsLacking() == 0; size *= 2) {
        const double asked = std::min(static_cast<double>(size), cores);
        for (const int limit : minutes) {
            rows.push_back({asked, limit * minute,
                            predictor.lawOf({queue, {}, asked, limit * minute}).value()});
        }
        if (asked == cores) {
            break;
        }
    }
    return rows;
}

} // namespace forerun
