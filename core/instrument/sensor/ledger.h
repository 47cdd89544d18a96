// The totals of this process, which the sensor's functions and the MPI wrappers both add to. It
// reports them now and then, on the thread that happens to call. Not for users' programs.
#pragma once

#include <cstdint>
#include <optional>

namespace forerun::sensor {

/// What some calls of MPI have added.
struct Traffic {
    double seconds = 0;
    double cpu = 0;
    std::uint64_t messages = 0;
    double bytes = 0;
};

/// Whether this process is part of a run.
[[gnu::visibility("default")]] bool isWatched();

struct World {
    int rank = 0;
    int size = 1;
};

/// As MPI has told, or else its launcher.
[[gnu::visibility("default")]] World world();
[[gnu::visibility("default")]] void joinWorld(World joined);

/// Hears of each call that passes the wrappers, on the calling thread.
struct MpiListener {
    void (*enter)();
    void (*leave)(std::optional<double> bytes); ///< Nothing for a call that is no message.
};

[[gnu::visibility("default")]] void listenToMpi(const MpiListener* listener);
[[gnu::visibility("default")]] const MpiListener* mpiListener();

/// `now` is on the monotonic clock.
[[gnu::visibility("default")]] void addTraffic(const Traffic& traffic, double now);

} // namespace forerun::sensor
