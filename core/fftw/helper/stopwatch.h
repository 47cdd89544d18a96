// Times transforms by this thread's CPU clock, which other programs disturb least.
#pragma once

#include "core/execution/clocks.h"

#include <algorithm>
#include <cmath>

namespace forerun::fftw {

inline double cpuSeconds() {
    return secondsOn(CLOCK_THREAD_CPUTIME_ID);
}

/// The least of `repeats` timings of `run`, after it has warmed the caches.
template <class Run>
double leastSeconds(const Run& run, int repeats) {
    const auto timeOf = [&](int runs) {
        const double start = cpuSeconds();
        for (int done = 0; done < runs; ++done) {
            run();
        }
        return cpuSeconds() - start;
    };
    // Reading the clock is a system call, so short transforms are timed several at once.
    constexpr double shortestTiming = 20e-6;
    int runs = 1;
    while (timeOf(runs) < shortestTiming) {
        runs *= 2;
    }
    double least = INFINITY;
    while (repeats > 0) {
        const double seconds = timeOf(runs);
        // A cold first run can pass for a long one.
        if (seconds < shortestTiming / 2) {
            runs *= 2;
        } else {
            least = std::min(least, seconds / runs);
            --repeats;
        }
    }
    return least;
}

} // namespace forerun::fftw
