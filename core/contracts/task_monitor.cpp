#include "core/contracts/task_monitor.h"

#include "core/contracts/diagnosis.h"

#include <cmath>
#include <utility>

namespace forerun {
namespace {

constexpr std::size_t stepsKept = 30;

} // namespace

TaskMonitor::TaskMonitor(const Contract& contract, Arbiter& arbiter)
    : contract_(contract), arbiter_(&arbiter), coresPolicy_(contract.sensitivity) {}

void TaskMonitor::note(const Reading& reading) {
    const auto known = std::ranges::find(readings_, reading.clause, &Reading::clause);
    (known != readings_.end() ? *known : readings_.emplace_back()) = reading;
}

bool TaskMonitor::stands(Clause clause) const {
    return std::ranges::count(breaches_, clause, &Breach::clause) > 0;
}

// A breach of the time takes over from an earlier one with its cause, since time cannot recover.
void TaskMonitor::raise(Breach breach) {
    const auto same = std::ranges::find(breaches_, breach.cause, &Breach::cause);
    if (same == breaches_.end()) {
        breaches_.push_back(std::move(breach));
    } else if (breach.clause == Clause::Time) {
        *same = std::move(breach);
    }
}

Effort TaskMonitor::effortOfLast(double seconds) const {
    Effort sum;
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
    note({Clause::Input, 0, expected, promised, *tolerated, output});
    if (output && *output < undecidedOutput) {
        raise(diagnoseInput(contract_, *inputBytes, expected));
    }
}

void TaskMonitor::judgeCores(const Effort& step) {
    constexpr double toleratedSlowdown = 1.5;
    constexpr double evidenceSeconds = 2;
    const double got = step.cpu / step.seconds;
    const double wanted = got * step.slowdown();
    const auto output = arbiter_->outputFor(step.slowdown());
    note({Clause::Cores, last_.time, got, wanted, wanted / toleratedSlowdown, output});
    if (output) {
        coresPolicy_.add(*output, step.seconds);
    }
    if (!coresPolicy_.isViolated()) {
        std::erase_if(breaches_,
                      [](const Breach& breach) { return breach.clause == Clause::Cores; });
    } else if (!stands(Clause::Cores)) {
        raise(diagnoseCores(contract_, effortOfLast(evidenceSeconds), allowedCores_));
    }
}

bool TaskMonitor::add(const UsageSample& sample) {
    if (sample.time <= last_.time) {
        return false;
    }
    const Effort step = effortBetween(last_, sample, contract_.cores);
    last_ = sample;
    whole_ += step;
    steps_.push_back(step);
    if (steps_.size() > stepsKept) {
        steps_.pop_front();
    }
    judgeCores(step);
    reach(sample.time);
    return true;
}

// Time that has passed is cumulative by itself, so it needs no policy.
void TaskMonitor::reach(double elapsed) {
    const auto tolerated = contract_.toleratedSeconds();
    if (!tolerated) {
        return;
    }
    elapsed_ = std::max(elapsed_, elapsed);
    const double promised = contract_.time->mean();
    const auto output = arbiter_->outputFor(elapsed_, promised, *tolerated);
    note({Clause::Time, elapsed_, elapsed_, promised, *tolerated, output});
    if (output && *output < undecidedOutput && !std::exchange(isOverdue_, true)) {
        // What it has done since it should have ended says most of why it has not.
        const Effort overtime = effortOfLast(std::max((last_.time - promised) / 2, 0.1));
        raise(diagnoseTime(contract_, elapsed_, whole_, overtime));
    }
}

} // namespace forerun
