// What a log says of one job: its wait now, and how its bound moved and the others' held.
#pragma once

#include "core/records/queues/queue_replay.h"

namespace forerun {

struct QueueStudy {
    struct Moment {
        double time = 0; ///< Unix time.
        double bound = 0;
        std::optional<double> coverage; ///< Of the queue's jobs so far.
    };
    struct Sample {
        double time = 0;
        double wait = 0;
        bool isCovered = false;
    };

    BoundScore score; ///< Of the jobs in the same queue.
    std::size_t waitsLacking = 0;
    std::size_t jobsWaiting = 0;
    std::optional<WaitLaw> law;
    std::vector<Moment> moments;
    std::vector<Sample> samples;    ///< Evenly from the queue's jobs that had a bound.
    std::vector<Queue::Row> bySize; ///< Up to the largest job in the log.
};

/// The log must have jobs.
QueueStudy studyQueue(const QueueLog& log, const JobAsk& ask, const Progress& progress = {});

} // namespace forerun
