#include "core/execution/slurm/job_tracker.h"

#include "core/base/text.h"
#include "core/execution/slurm/remote/logs.h"
#include "core/execution/slurm/verdict.h"

#include <fmt/format.h>

namespace forerun::slurm {
namespace {

using Answered = SbatchAnswer::Kind;

/// How long a controller that answers again may take to get to a submission that it had received.
constexpr double controllerDelay = 10;
/// How long a job that a crashed controller has lost may run on, until its node reports it.
constexpr double orphanDelay = 60;
constexpr int logsOfPoll = 64;

bool standsForJobs(const SbatchAnswer& answer) {
    return answer.kind == Answered::Unknown || answer.kind == Answered::Accepted ||
           answer.kind == Answered::Rejected;
}

const ListedJob* anyJobOf(int batch, const Survey& survey) {
    const auto found = survey.jobs.lower_bound({batch, 0});
    return found != survey.jobs.end() && found->first.batch == batch ? &found->second : nullptr;
}

// An allocation that still waits will pass over a stopped attempt, so that is as good as over.
bool isGone(const ListedJob& job, const Batch& batch, bool cancelling) {
    return isOver(job.state) || (cancelling && batch.allocation != 0 && job.state == "PENDING");
}

} // namespace

JobTracker::JobTracker(const RunContext& run, ClusterId cluster, const Site& site,
                       std::stop_token stop)
    : run_(run), cluster_(cluster), site_(site), ledger_(run, cluster, site, stop),
      desk_(run, cluster, ledger_, std::move(stop)) {}

void JobTracker::note(Batch batch) {
    if (batch.hold) {
        desk_.note(batch);
        return;
    }
    if (!standsForJobs(batch.answer) || batches_.contains(batch.number)) {
        return;
    }
    for (std::size_t index = 0; index < batch.attempts.size(); ++index) {
        slots_[batch.attempts[index]] = {batch.number, index};
    }
    const int number = batch.number;
    batches_[number] = std::move(batch);
}

bool JobTracker::catchUp() {
    if (caughtUp_) {
        return false;
    }
    for (Batch& batch : ledger_.read()) {
        note(std::move(batch));
    }
    caughtUp_ = true;
    return true;
}

bool JobTracker::adopt(const Order& order) {
    const auto found = slots_.find(order.attempt);
    if (found == slots_.end()) {
        return false;
    }
    const SbatchAnswer& answer = batches_.at(found->second.batch).answer;
    if (answer.kind == Answered::Rejected) {
        news_.over.push_back({.order = order, .words = answer.words});
    } else {
        const auto added = followed_.try_emplace(order.attempt, Followed{order, found->second});
        tellProgress(added.first->second, {}, 0);
    }
    return true;
}

void JobTracker::tendHolds() {
    caughtUp_ = false;
    desk_.tend();
    caughtUp_ = true;
}

SbatchAnswer JobTracker::submit(const std::vector<Order>& orders) {
    caughtUp_ = false;
    const Batch batch = desk_.submit(orders);
    caughtUp_ = true;
    if (!standsForJobs(batch.answer)) {
        ledger_.withdraw(batch.number);
    }
    note(batch);
    for (const Order& order : orders) {
        adopt(order);
    }
    return batch.answer;
}

// Logs and samples are fetched for a few attempts at a time, in turn.
std::vector<Query> JobTracker::queries() {
    std::vector<Query> queries;
    int logs = 0;
    const AttemptId firstLog = std::exchange(nextLog_, {});
    for (const auto& [attempt, followed] : followed_) {
        queries.push_back({attempt, followed.slot, batches_.at(followed.slot.batch).allocation});
        if (site_.sharesRoot || !followed.startTold || followed.handedOver || attempt < firstLog) {
            continue;
        }
        if (++logs <= logsOfPoll) {
            queries.back().logFrom = bytesHeld(run_.folder.logOf(run_.plan, attempt));
            queries.back().stateFrom = bytesHeld(run_.folder.stateOf(run_.plan, attempt));
        } else if (logs == logsOfPoll + 1) {
            nextLog_ = attempt;
        }
    }
    return queries;
}

// A batch whose answer was lost shows by its name in the queue, or by the note of a job that ran.
void JobTracker::settleDoubts(const std::vector<Query>& queries, const Survey& survey,
                              bool cancelling) {
    for (std::size_t i = 0; i < queries.size(); ++i) {
        Batch& batch = batches_.at(queries[i].slot.batch);
        if (batch.answer.kind != Answered::Unknown) {
            continue;
        }
        const ListedJob* listed = batch.allocation == 0 ? anyJobOf(batch.number, survey) : nullptr;
        const std::string job = listed != nullptr ? listed->id : survey.traces[i].startedJob;
        const double since = doubtedSince_.try_emplace(batch.number, run_.now()).first->second;
        if (!job.empty()) {
            batch.answer = {Answered::Accepted, job};
        } else if (cancelling || run_.now() - since > std::max(controllerDelay, site_.fileDelay)) {
            ledger_.withdraw(batch.number);
            batch.answer.kind = Answered::Withdrawn;
            for (const AttemptId attempt : batch.attempts) {
                slots_.erase(attempt);
            }
        }
    }
}

// With those of attempts that a cut journal no longer holds.
void JobTracker::cancelListed(const Survey& survey) const {
    std::vector<std::string> jobs;
    for (const auto& [slot, job] : survey.jobs) {
        if (!isOver(job.state) && job.state != "COMPLETING" &&
            (jobs.empty() || jobs.back() != job.id)) {
            jobs.push_back(job.id);
        }
    }
    if (!jobs.empty()) {
        ledger_.cancel(jobs);
    }
}

void JobTracker::cancelStopped(const Survey& survey) const {
    std::vector<std::string> jobs;
    for (const AttemptId attempt : stopping_) {
        const auto followed = followed_.find(attempt);
        if (followed == followed_.end()) {
            continue;
        }
        const Slot slot = followed->second.slot;
        const auto listed = survey.jobs.find(slot);
        if (listed == survey.jobs.end() || isOver(listed->second.state) ||
            listed->second.state == "COMPLETING") {
            continue;
        }
        if (const Batch& batch = batches_.at(slot.batch); batch.allocation != 0) {
            ledger_.stop(slot);
        } else {
            jobs.push_back(batch.jobOf(slot.index));
        }
    }
    if (!jobs.empty()) {
        ledger_.cancel(jobs);
    }
}

bool JobTracker::exclude(const std::vector<std::string>& nodes) {
    exclusionsApplied_ = !ledger_.exclude(nodes) && exclusionsApplied_;
    return !exclusionsApplied_;
}

void JobTracker::applyExclusions(const Survey& survey) {
    std::vector<std::string> jobs;
    for (const auto& [slot, job] : survey.jobs) {
        if (job.state == "PENDING" && (jobs.empty() || jobs.back() != job.id)) {
            jobs.push_back(job.id);
        }
    }
    if (!jobs.empty()) {
        ledger_.applyExclusions(jobs);
    }
    exclusionsApplied_ = true;
}

void JobTracker::tellProgress(Followed& followed, const Traces& traces, double skew) {
    const AttemptId attempt = followed.order.attempt;
    const Batch& batch = batches_.at(followed.slot.batch);
    if (batch.answer.kind == Answered::Accepted && !std::exchange(followed.submissionTold, true)) {
        run_.inbox.tell(
            JobSubmitted{run_.now(), cluster_, batch.jobOf(followed.slot.index), {attempt}});
    }
    if (traces.state && !std::exchange(followed.startTold, true)) {
        AttemptStarted start = startOf(run_, attempt, *traces.state, skew);
        start.node = traces.node;
        run_.inbox.tell(std::move(start));
        news_.any = true;
    }
    if (!traces.log.empty()) {
        appendToLog(run_, attempt, traces.log);
    }
    if (!traces.samples.empty()) {
        appendToCopy(run_.folder.stateOf(run_.plan, attempt), traces.samples);
    }
}

bool JobTracker::hasWaitedForFiles(Followed& followed) const {
    followed.missedSince = followed.missedSince.value_or(run_.now());
    const bool mayBeOrphan = followed.startTold && followed.lastState.empty();
    return run_.now() - *followed.missedSince >
           std::max(site_.fileDelay, mayBeOrphan ? orphanDelay : 0);
}

bool JobTracker::advance(Followed& followed, const Traces& traces, const Survey& survey,
                         bool cancelling) {
    const Batch& batch = batches_.at(followed.slot.batch);
    if (batch.answer.kind == Answered::Withdrawn) {
        news_.unsubmitted.push_back(followed.order);
        return true;
    }
    if (batch.answer.kind == Answered::Unknown) {
        return false;
    }
    tellProgress(followed, traces, survey.skew);
    const std::string job = batch.jobOf(followed.slot.index);
    const auto listed = survey.jobs.find(followed.slot);

    const bool gone = listed == survey.jobs.end() || isGone(listed->second, batch, cancelling);
    if (listed != survey.jobs.end()) {
        followed.lastState = listed->second.state;
        if (desk_.isStranded(followed.order, listed->second)) {
            ledger_.cancel({job});
            followed.isStranded = true;
        }
        if (needsAPerson(listed->second.state, listed->second.reason)) {
            news_.holdUp =
                fmt::format("Slurm holds job {} back: {}", job, printable(listed->second.reason));
        }
    } else if (!isOver(followed.lastState)) {
        // A waiting job that is cancelled out of its array leaves no trace.
        const bool dropped = !traces.state && anyJobOf(batch.number, survey) != nullptr;
        followed.lastState = dropped ? "CANCELLED" : "";
    }
    const Finding finding{followed.order,
                          traces.state,
                          job,
                          followed.isStranded ? std::string(lapsedState)
                                              : jobStateFrom(followed.lastState, traces.jobOutput),
                          traces.jobOutput,
                          survey.skew,
                          cancelling};
    const bool recorded = traces.state && traces.state->figures;
    const bool done =
        gone && (recorded || followed.handedOver || cancelling || hasWaitedForFiles(followed));
    if (done && batch.allocation == 0) {
        run_.inbox.tell(JobEnded{run_.now(), cluster_, job, followed.lastState});
    }
    // A success need not wait for a slow epilogue, but one more poll mostly sees its job end.
    if (!followed.handedOver && (done || (followed.successSeen && !cancelling))) {
        news_.over.push_back(finding);
        followed.handedOver = true;
    }
    news_.any = news_.any || (finding.succeeded() && !followed.successSeen);
    followed.successSeen = finding.succeeded();
    return done;
}

void JobTracker::poll(bool cancelling) {
    const std::vector<Query> asked = queries();
    const Survey survey = ledger_.survey(asked);
    if (cancelling) {
        cancelListed(survey);
    }
    desk_.see(survey);
    settleDoubts(asked, survey, cancelling);
    if (!exclusionsApplied_) {
        applyExclusions(survey);
    }
    cancelStopped(survey);
    news_.holdUp.clear();
    for (std::size_t i = 0; i < asked.size(); ++i) {
        const AttemptId attempt = asked[i].attempt;
        if (advance(followed_.at(attempt), survey.traces[i], survey,
                    cancelling || stopping_.contains(attempt))) {
            followed_.erase(attempt);
            news_.any = true;
        }
    }
}

JobTracker::News JobTracker::takeNews() {
    return std::exchange(news_, {.holdUp = news_.holdUp});
}

} // namespace forerun::slurm
