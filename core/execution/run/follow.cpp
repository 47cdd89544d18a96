#include "core/execution/run/follow.h"

#include <chrono>
#include <thread>

namespace forerun {

// A short run's end is seen at once. A long run is read five times a second, and a large one less
// often, so that reading it takes at most a tenth of a core from its tasks.
void followRun(Run& run, const std::function<bool(bool changed)>& look, const Progress& progress) {
    using namespace std::chrono_literals;
    using Clock = std::chrono::steady_clock;
    const Clock::time_point began = Clock::now();
    Clock::duration cost{};
    for (bool changed = true; look(changed) && run.state == RunState::Running;) {
        const auto usual = std::clamp<Clock::duration>((Clock::now() - began) / 50, 2ms, 200ms);
        std::this_thread::sleep_for(std::clamp<Clock::duration>(10 * cost, usual, 500ms));
        progress.check();
        const Clock::time_point before = Clock::now();
        changed = refresh(run);
        cost = Clock::now() - before;
    }
}

bool awaitRunEnd(Run& run, double patience) {
    const auto limit = std::chrono::steady_clock::now() + std::chrono::duration<double>(patience);
    followRun(run, [&](bool) { return std::chrono::steady_clock::now() < limit; });
    return run.state != RunState::Running;
}

} // namespace forerun
