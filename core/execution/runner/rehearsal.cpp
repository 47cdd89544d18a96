#include "core/execution/host.h"
#include "core/execution/runner/chronicle.h"
#include "core/execution/runner/runner.h"
#include "core/planning/simulator.h"

#include <thread>

namespace forerun {
namespace {

// The same for the same seed, so that a resumed rehearsal goes on where it was.
std::vector<JournalEntry> scriptOf(const RunPlan& plan) {
    Simulator simulator(plan.itinerary, {.seed = plan.options.rehearsal->seed,
                                         .assumedSpread = plan.options.assumedSpread});
    simulator.play();
    std::vector<JournalEntry> script;
    for (const TaskId task : plan.itinerary.order) {
        for (const auto& [parent, cause, delay] : plan.itinerary.legs[task].constraints) {
            if (delay > 0) {
                script.emplace_back(
                    FilesCopied{simulator.timeOf(parent).end + delay, delay, parent, task});
            }
        }
        const auto [start, end] = simulator.timeOf(task);
        script.emplace_back(AttemptQueued{start, {task}});
        script.emplace_back(AttemptStarted{start, {task}});
        script.emplace_back(AttemptEnded{end, {task}, {Outcome::Succeeded}, false});
    }
    std::ranges::stable_sort(script, {}, timeOf);
    return script;
}

/// Returns false if the rehearsal is cancelled first.
bool waitUntil(double clock, Chronicle& chronicle) {
    constexpr double longestNap = 0.1;
    while (unixTime() < clock) {
        chronicle.flush();
        if (chronicle.isCancelAsked()) {
            return false;
        }
        std::this_thread::sleep_for(
            std::chrono::duration<double>(std::min(clock - unixTime(), longestNap)));
    }
    return true;
}

} // namespace

void rehearse(Run run) {
    const double resumedAt = run.history.latestTime();
    std::size_t copiesTold = run.history.copies().size();
    Chronicle chronicle(std::move(run), resumedAt);
    const double clock = chronicle.history().runner()->clock;
    const auto speed = chronicle.plan().options.rehearsal->speed;
    for (const JournalEntry& entry : scriptOf(chronicle.plan())) {
        if (speed && !waitUntil(clock + ((timeOf(entry) - resumedAt) / *speed), chronicle)) {
            chronicle.end(resumedAt + ((unixTime() - clock) * *speed), RunState::Cancelled);
            return;
        }
        if (std::holds_alternative<FilesCopied>(entry) && copiesTold > 0) {
            --copiesTold;
        } else {
            chronicle.record(entry);
        }
    }
    chronicle.end(resumedAt, RunState::Finished);
}

} // namespace forerun
