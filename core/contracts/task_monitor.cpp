#include "core/contracts/task_monitor.h"

#include "core/contracts/diagnosis.h"

#include <cmath>
#include <utility>

namespace forerun {
namespace {

constexpr std::size_t stepsKept = 30;
constexpr double evidenceSeconds = 2;
/// What a shell and a program read in order to start, which says nothing of the task.
constexpr double bytesOfStarting = 250e3;

} // namespace

TaskMonitor::TaskMonitor(const Contract& contract, Arbiter& arbiter)
    : contract_(contract), arbiter_(&arbiter), coresPolicy_(contract.sensitivity),
      ranks_(contract, arbiter) {}

bool TaskMonitor::stands(Clause clause) const {
    return std::ranges::count(own_, clause, &Breach::clause) > 0;
}

// A breach of the time takes over from an earlier one with its cause, since time cannot recover.
void TaskMonitor::raise(Breach breach) {
    const auto same = std::ranges::find(own_, breach.cause, &Breach::cause);
    if (same == own_.end()) {
        own_.push_back(std::move(breach));
    } else if (breach.clause == Clause::Time) {
        breach.ranks = same->ranks;
        *same = std::move(breach);
    }
}

// The ranks' own word on a cause is the more exact.
void TaskMonitor::gatherBreaches() {
    breaches_ = own_;
    if (const auto& breach = ranks_.breach()) {
        std::erase_if(breaches_, [&](const Breach& own) { return own.cause == breach->cause; });
        breaches_.push_back(*breach);
    }
}

Exertion TaskMonitor::effortOfLast(double seconds) const {
    Exertion sum;
    for (auto step = steps_.rbegin(); step != steps_.rend() && sum.seconds < seconds; ++step) {
        sum += *step;
    }
    return sum;
}

void TaskMonitor::begin(std::optional<double> inputBytes, std::optional<int> allowedCores) {
    allowedCores_ = allowedCores;
    const auto tolerated = contract_.toleratedSeconds();
    if (!tolerated || !inputBytes || contract_.inputBytes.value_or(0) <= 0 ||
        contract_.inputExponent <= 0) {
        return;
    }
    const double promised = contract_.time->mean();
    const double expected =
        promised * std::pow(*inputBytes / *contract_.inputBytes, contract_.inputExponent);
    const auto output = arbiter_->outputFor(expected, promised, *tolerated);
    note(readings_, {Clause::Input, 0, expected, promised, *tolerated, output});
    if (output && *output < undecidedOutput) {
        raise(diagnoseInput(contract_, *inputBytes, expected));
        stretch_ = expected / promised;
        gatherBreaches();
    }
}

void TaskMonitor::judgeCores(const Exertion& step) {
    const double got = step.cpu / step.seconds;
    const double wanted = got * step.slowdown();
    const auto output = arbiter_->outputFor(step.slowdown());
    note(readings_, {Clause::Cores, last_.time, got, wanted, wanted / undecidedRatio, output});
    if (output) {
        coresPolicy_.add(*output, step.seconds);
    }
    if (!coresPolicy_.isViolated()) {
        std::erase_if(own_, [](const Breach& breach) { return breach.clause == Clause::Cores; });
    } else if (!stands(Clause::Cores)) {
        Breach breach = diagnoseCores(contract_, effortOfLast(evidenceSeconds), allowedCores_);
        breach.ranks = ranks_.contendedRanks();
        if (!breach.ranks.empty()) {
            breach.evidence += " That is so for " + describeRanks(breach.ranks) + ".";
        }
        raise(std::move(breach));
    }
}

void TaskMonitor::add(const Report& report) {
    if (reports_.size() < mostRanks) {
        reports_.push_back(report);
    }
}

void TaskMonitor::judgeRanks() {
    for (const Report& report : std::exchange(reports_, {})) {
        const auto known = ranks_.ranks().find(report.rank);
        const double since = known != ranks_.ranks().end() ? known->second.latest.time : 0;
        ranks_.add(report, effortOfLast(std::max(report.time - since, 0.1)));
    }
    ranks_.conclude(effortOfLast(evidenceSeconds));
}

bool TaskMonitor::add(const UsageSample& sample) {
    if (sample.time <= last_.time) {
        return false;
    }
    Exertion step = effortBetween(last_, sample, contract_.cores);
    if (steps_.empty()) {
        step.bytes = std::max(0.0, step.bytes - bytesOfStarting);
    }
    last_ = sample;
    whole_ += step;
    steps_.push_back(step);
    if (steps_.size() > stepsKept) {
        steps_.pop_front();
    }
    judgeRanks();
    judgeCores(step);
    reach(sample.time);
    gatherBreaches();
    return true;
}

// Time that has passed is cumulative by itself, so it needs no policy.
void TaskMonitor::reach(double elapsed) {
    const auto agreed = contract_.toleratedSeconds();
    if (!agreed) {
        return;
    }
    elapsed_ = std::max(elapsed_, elapsed);
    const double promised = stretch_ * contract_.time->mean();
    const double tolerated = stretch_ * *agreed;
    const auto output = arbiter_->outputFor(elapsed_, promised, tolerated);
    note(readings_, {Clause::Time, elapsed_, elapsed_, promised, tolerated, output});
    if (output && *output < undecidedOutput && !std::exchange(isOverdue_, true)) {
        // What it has done since it should have ended says most of why it has not.
        const Exertion overtime = effortOfLast(std::max((last_.time - promised) / 2, 0.1));
        Breach breach = diagnoseTime(contract_, elapsed_, whole_, overtime);
        // Ranks that spin while they wait for a slowed one would pass for more work.
        if (const auto& lag = ranks_.breach()) {
            breach = {Clause::Time, lag->cause, lag->evidence, lag->ranks, lag->slowdown};
        }
        raise(std::move(breach));
        gatherBreaches();
    }
}

} // namespace forerun
