#include "core/execution/slurm/session.h"

#include "core/base/text.h"
#include "core/execution/slurm/remote/logs.h"

#include <fmt/format.h>

namespace forerun::slurm {
namespace {

/// How long a cancel waits for the results of tasks that had finished.
constexpr double fetchPatience = 10;

// However much news there is, a long run asks the controller only every few seconds.
double leastPollPause(double age) {
    return std::min(5.0, age / 120);
}

} // namespace

void tellNotSubmitted(const RunContext& run, AttemptId attempt, const std::string& cause,
                      Retry retry) {
    appendToLog(run, attempt, "forerun: " + cause + '\n');
    run.inbox.tell(unmeasuredEnd(run, attempt, Outcome::Failed, cause, retry));
}

void tellCancelled(const RunContext& run, AttemptId attempt) {
    run.inbox.tell(
        unmeasuredEnd(run, attempt, Outcome::Cancelled, "the run was cancelled", Retry::Never));
}

Session::Session(const RunContext& run, ClusterId cluster, const Site& site, Troubles& troubles,
                 const std::stop_token& stop, std::function<void()> wake)
    : run_(run), troubles_(troubles), wake_(std::move(wake)), tracker_(run, cluster, site, stop),
      submitter_(run, cluster, tracker_, troubles), staging_(run, cluster, site), began_(run.now()),
      sender_({std::bind_front(&Session::send, this),
               [this](const Order& order, const std::string& cause) {
                   tellNotSubmitted(run_, order.attempt, "its inputs could not be copied " + cause,
                                    Retry::IfAllowed);
               },
               std::bind_front(&Troubles::set, &troubles, Troubles::Source::Sending)}),
      // The task is not to blame, and must not run again. A resumed run fetches anew.
      fetcher_({std::bind_front(&Session::fetch, this),
                [this](const Finding& finding, const std::string& cause) {
                    const std::string& task = run_.plan.tasks[finding.order.attempt.task].name;
                    run_.inbox.giveUp(
                        {.problem = fmt::format("the results of {} could not be copied {}",
                                                inQuotes(task), cause),
                         .remedy = "mend that, and resume the run",
                         .task = task});
                },
                std::bind_front(&Troubles::set, &troubles, Troubles::Source::Fetching)}) {}

void Session::add(const std::vector<Order>& orders) {
    for (const Order& order : orders) {
        if (known_.insert(order.attempt).second) {
            new_.push_back(order);
        }
    }
}

void Session::cancel(const std::vector<AttemptId>& attempts) {
    for (const AttemptId attempt : attempts) {
        add({{attempt}});
    }
    if (std::exchange(cancelling_, true)) {
        return;
    }
    for (const std::vector<Order>& orders :
         {sender_.recall(), std::exchange(staged_, {}), submitter_.takeAll()}) {
        new_.insert(new_.end(), orders.begin(), orders.end());
    }
    pollTime_ = 0;
    pollBackOff_.reset();
}

void Session::stop(AttemptId attempt) {
    tracker_.stop(attempt);
    pollTime_ = 0;
    pollBackOff_.reset();
}

void Session::exclude(const std::vector<std::string>& nodes) {
    if (tracker_.exclude(nodes)) {
        pollTime_ = 0;
    }
}

void Session::send(const std::vector<Order>& orders, const std::stop_token& stop) {
    staging_.sendInputs(orders, stop);
    const std::scoped_lock lock(mutex_);
    staged_.insert(staged_.end(), orders.begin(), orders.end());
    wake_();
}

void Session::fetch(const std::vector<Finding>& findings, const std::stop_token& stop) {
    const Obstacles obstacles = staging_.fetchResults(findings, stop);
    for (const Finding& finding : findings) {
        const auto obstacle = obstacles.find(finding.order.attempt);
        if (obstacle == obstacles.end()) {
            conclude(finding);
        } else {
            run_.inbox.tell(unmeasuredEnd(run_, obstacle->first, Outcome::Failed, obstacle->second,
                                          Retry::IfAllowed));
        }
    }
}

void Session::conclude(const Finding& finding) {
    const AttemptId attempt = finding.order.attempt;
    const std::string tail = finding.succeeded() ? "" : tailOfLog(run_, attempt);
    const std::string words = std::string(trim(finding.words)) + '\n';
    if (!finding.succeeded() && words.size() > 1 && !tail.ends_with(words)) {
        appendToLog(run_, attempt, words);
    }
    run_.inbox.tell(verdictOn(run_, finding, tail));
}

void Session::placeNewOrders() {
    std::vector<Order> unstaged;
    for (const Order& order : std::exchange(new_, {})) {
        if (tracker_.adopt(order)) {
            pollTime_ = 0;
        } else if (cancelling_) {
            tellCancelled(run_, order.attempt);
        } else if (staging_.hasInputsToSend(order.attempt)) {
            unstaged.push_back(order);
        } else {
            submitter_.add(order);
        }
    }
    sender_.add(std::move(unstaged));
    const std::scoped_lock lock(mutex_);
    for (const Order& order : std::exchange(staged_, {})) {
        submitter_.add(order);
    }
}

void Session::passNewsOn() {
    JobTracker::News news = tracker_.takeNews();
    troubles_.set(Troubles::Source::Jobs, news.holdUp);
    new_.insert(new_.end(), news.unsubmitted.begin(), news.unsubmitted.end());
    if (news.any) {
        pollBackOff_.reset();
    }
    std::vector<Finding> distant;
    for (Finding& finding : news.over) {
        if (staging_.hasResultsToFetch() && finding.state) {
            distant.push_back(std::move(finding));
        } else {
            conclude(finding);
        }
    }
    fetcher_.add(std::move(distant));
}

double Session::nextPollTime() {
    const double now = run_.now();
    return now + std::max(pollBackOff_.next(), cancelling_ ? 0 : leastPollPause(now - began_));
}

void Session::poll() {
    tracker_.poll(cancelling_);
    passNewsOn();
    pollTime_ = nextPollTime();
}

std::optional<double> Session::step() {
    if (tracker_.catchUp()) {
        const std::vector<Order> doubtful = submitter_.takeAll();
        new_.insert(new_.begin(), doubtful.begin(), doubtful.end());
    }
    // The runner leaves once its last attempt has ended, so this must come first.
    if (cancelling_ && !swept_) {
        tracker_.poll(true);
        swept_ = true;
    }
    if (!cancelling_) {
        tracker_.tendHolds();
    }
    placeNewOrders();
    for (const AttemptId attempt : submitter_.take(tracker_.stopping())) {
        tellCancelled(run_, attempt);
    }
    if (tracker_.needsPolls() && pollTime_ <= run_.now()) {
        poll();
    }
    if (submitter_.submitSome()) {
        pollBackOff_.reset();
        pollTime_ = std::min(pollTime_, nextPollTime());
    }
    passNewsOn();
    stepWithoutHost();
    return dueTime();
}

void Session::stepWithoutHost() {
    if (!cancelling_ || !tracker_.hasCaughtUp()) {
        return;
    }
    placeNewOrders();
    passNewsOn();
    if (tracker_.size() > 0) {
        return;
    }
    fetchDeadline_ = fetchDeadline_.value_or(run_.now() + fetchPatience);
    if (*fetchDeadline_ <= run_.now()) {
        for (const Finding& finding : fetcher_.recall()) {
            tellCancelled(run_, finding.order.attempt);
        }
        fetchingEnded_ = true;
    }
}

std::optional<double> Session::dueTime() const {
    if (!new_.empty()) {
        return 0;
    }
    if (cancelling_ ? tracker_.size() > 0 : tracker_.needsPolls()) {
        return std::min(pollTime_, submitter_.dueTime().value_or(pollTime_));
    }
    return cancelling_ && !fetchingEnded_ ? fetchDeadline_ : submitter_.dueTime();
}

} // namespace forerun::slurm
