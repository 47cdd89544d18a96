#include "core/instrument/mpi/call.h"

#include "core/instrument/sensor/ledger.h"
#include "core/instrument/sensor/own_usage.h"

#include <algorithm>
#include <utility>

#include <mpi.h>

namespace forerun::sensor {
namespace {

/// One thread's time, in stretches inside and outside of MPI. The CPU clock costs a system call,
/// so it is read only now and then. A stretch in which the thread lost its core is long enough to
/// bring that about, so all the time that is missing then was lost in the latest one.
struct Stopwatch {
    bool isInside = false;
    double lastTurn = 0;
    double wallAtReading = 0;
    double cpuAtReading = 0;
    Traffic untold;

    void turn() {
        constexpr double secondsBetweenReadings = 200e-6;
        const double now = secondsOn(CLOCK_MONOTONIC);
        const double stretch = now - std::exchange(lastTurn, now);
        const bool wasInside = std::exchange(isInside, !isInside);
        untold.seconds += wasInside ? stretch : 0;
        untold.cpu += wasInside ? stretch : 0;
        if (now < wallAtReading + secondsBetweenReadings) {
            return;
        }
        const double cpu = secondsOn(CLOCK_THREAD_CPUTIME_ID);
        const double missing =
            (now - std::exchange(wallAtReading, now)) - (cpu - std::exchange(cpuAtReading, cpu));
        untold.cpu -= wasInside ? std::clamp(missing, 0.0, stretch) : 0;
        addTraffic(std::exchange(untold, {}), now);
    }
};

[[gnu::tls_model("initial-exec")]] thread_local Stopwatch stopwatch;

[[gnu::tls_model("initial-exec")]] thread_local bool isInsideMpi = false;

bool isTimed() {
    static const bool watched = [] {
        World own;
        PMPI_Comm_rank(MPI_COMM_WORLD, &own.rank);
        PMPI_Comm_size(MPI_COMM_WORLD, &own.size);
        joinWorld(own);
        return isWatched();
    }();
    return watched;
}

} // namespace

MpiCall::MpiCall()
    : listener_(mpiListener()), counts_(!isInsideMpi && (listener_ != nullptr || isTimed())) {
    if (!counts_) {
        return;
    }
    isInsideMpi = true;
    if (listener_ != nullptr) {
        listener_->enter();
    }
    if (isTimed()) {
        stopwatch.turn();
    }
}

MpiCall::~MpiCall() {
    if (!counts_) {
        return;
    }
    if (isTimed()) {
        stopwatch.untold.messages += bytes_ ? 1 : 0;
        stopwatch.untold.bytes += bytes_.value_or(0);
        stopwatch.turn();
    }
    if (listener_ != nullptr) {
        listener_->leave(bytes_);
    }
    isInsideMpi = false;
}

} // namespace forerun::sensor
