// Tells a run that other load slowed from one whose own threads competed for the cores.
#pragma once

#include <algorithm>

namespace forerun {

/// Seconds, over one run.
struct CoreContest {
    int cores = 1;
    double time = 0;
    double cpuTime = 0;
    double coreWait = 0;
    double othersCpuTime = 0; ///< On the cores that the run could use.

    /// How much sooner it would have ended alone.
    double delay() const {
        // Alone, it could have had no more than it waited for, than others took, or than there was.
        const double withheld = std::min({coreWait, othersCpuTime, (cores * time) - cpuTime});
        if (withheld <= 0) {
            return 0;
        }
        return withheld / std::max(1.0, (cpuTime + withheld) / time);
    }

    /// The kernel counts others' time in hundredths of a second, so less than that is noise.
    bool disturbed() const { return delay() > std::max(0.1 * time, 0.01); }
};

} // namespace forerun
