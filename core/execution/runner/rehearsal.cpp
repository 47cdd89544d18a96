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
    simulator.forEachTransfer([&](TaskId parent, TaskId child, Interval time) {
        script.emplace_back(FilesCopied{time.end, time.length(), parent, child});
    });
    for (const TaskId task : plan.itinerary.order) {
        const auto [start, end] = simulator.timeOf(task);
        const Place& planned = plan.itinerary.legs[task].place;
        const Place place = plan.itinerary.legs[task].placeFrom(simulator.nodeOf(task));
        script.emplace_back(AttemptQueued{plan.itinerary.isQueued(plan.itinerary.legs[task])
                                              ? simulator.readyTimeOf(task)
                                              : start,
                                          {task},
                                          {},
                                          place != planned ? std::optional(place) : std::nullopt});
        script.emplace_back(AttemptStarted{start, {task}});
        script.emplace_back(AttemptEnded{end, {task}, {Outcome::Succeeded}, false});
    }
    std::ranges::stable_sort(script, {}, timeOf);
    return script;
}

/// Keeps to the wall clock. Even while it lags, it lets readers and a cancel in.
class Metronome {
public:
    explicit Metronome(Chronicle& chronicle) : chronicle_(chronicle) {}

    /// Returns false if the rehearsal is cancelled first.
    bool waitUntil(double clock) {
        constexpr double beat = 0.05;
        for (double now = unixTime(); now < clock || now > lastBeat_ + beat; now = unixTime()) {
            lastBeat_ = now;
            chronicle_.flush();
            if (chronicle_.isCancelAsked()) {
                return false;
            }
            std::this_thread::sleep_for(std::chrono::duration<double>(std::min(clock - now, beat)));
            if (clock <= now) {
                break;
            }
        }
        return true;
    }

private:
    Chronicle& chronicle_;
    double lastBeat_ = 0;
};

} // namespace

void rehearse(Run run) {
    const double resumedAt = run.history.latestTime();
    std::size_t copiesTold = run.history.copies().size();
    const std::vector<JournalEntry> script = scriptOf(*run.plan);
    Chronicle chronicle(std::move(run), resumedAt);
    Metronome metronome(chronicle);
    const double clock = chronicle.history().runner()->clock;
    const auto speed = chronicle.plan().options.rehearsal->speed;
    for (const JournalEntry& entry : script) {
        if (speed && !metronome.waitUntil(clock + ((timeOf(entry) - resumedAt) / *speed))) {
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
