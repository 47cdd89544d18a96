#include "core/records/queues/queue_study.h"

#include <algorithm>

namespace forerun {

namespace {

constexpr std::size_t mostMoments = 400;
constexpr std::size_t mostSamples = 3'000;

std::vector<Queue::Row> waitsBySize(const QueueLog& log, const WaitPredictor& predictor,
                                    JobAsk ask) {
    double largest = ask.cores;
    for (const QueuedJob& job : log.jobs) {
        largest = std::max(largest, job.ask.cores);
    }
    std::vector<Queue::Row> rows;
    for (std::size_t size = 1; rows.empty() || rows.back().cores < largest; size *= 2) {
        ask.cores = std::min(static_cast<double>(size), largest);
        rows.push_back({ask.cores, ask.limit, predictor.lawOf(ask).value()});
    }
    return rows;
}

} // namespace

QueueStudy studyQueue(const QueueLog& log, const JobAsk& ask, const Progress& progress) {
    const std::size_t inQueue =
        std::ranges::count(log.jobs, ask.queue, [](const QueuedJob& job) { return job.ask.queue; });
    QueueStudy study;
    QueueReplay replay(log);
    for (std::size_t index = 0; const QueuedJob& job : log.jobs) {
        progress.advance(index, log.jobs.size());
        replay.playTo(job.submitted);
        if (const auto bound = replay.bounds()[index]; job.ask.queue == ask.queue) {
            study.score.add(job.wait, bound);
            if (job.wait && bound && study.score.bounded % (1 + (inQueue / mostSamples)) == 0) {
                study.samples.push_back({job.submitted, *job.wait, *job.wait <= *bound});
            }
        }
        if (index++ % (1 + (log.jobs.size() / mostMoments)) == 0) {
            if (const auto bound = replay.predictor().boundOf(ask)) {
                study.moments.push_back({job.submitted, *bound, study.score.coverage()});
            }
        }
    }
    replay.playToPresent();
    const WaitPredictor& predictor = replay.predictor();
    study.waitsLacking = predictor.waitsLacking();
    study.jobsWaiting = predictor.jobsWaiting();
    study.law = predictor.lawOf(ask);
    if (study.law) {
        study.bySize = waitsBySize(log, predictor, ask);
    }
    return study;
}

} // namespace forerun
