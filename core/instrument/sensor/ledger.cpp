#include "core/instrument/sensor/ledger.h"

#include "core/instrument/sensor/line.h"
#include "core/instrument/sensor/own_usage.h"

#pragma GCC visibility push(default)
#include "core/instrument/include/forerun/sensor.h"
#pragma GCC visibility pop

#include <algorithm>
#include <cerrno>
#include <climits>
#include <cmath>
#include <cstdlib>
#include <mutex>

#include <atomic>
#include <pthread.h>
#include <sys/utsname.h>
#include <unistd.h>

namespace forerun::sensor {
namespace {

/// What a launcher tells its ranks, for a program that runs without the MPI wrappers.
int fromLauncher(std::initializer_list<const char*> variables, int otherwise) {
    for (const char* variable : variables) {
        if (const char* value = std::getenv(variable)) {
            return static_cast<int>(std::strtol(value, nullptr, 10));
        }
    }
    return otherwise;
}

template <std::size_t Size>
void keep(std::array<char, Size>& place, const char* text) {
    place = {};
    std::string_view(text != nullptr ? text : "").copy(place.data(), Size - 1);
}

/// It has nothing to destroy, so it still works while the program exits.
struct Ledger {
    std::mutex mutex;
    std::array<char, PATH_MAX> file{};
    int rank = fromLauncher({"OMPI_COMM_WORLD_RANK", "PMI_RANK", "PMIX_RANK", "SLURM_PROCID"}, 0);
    int size = fromLauncher({"OMPI_COMM_WORLD_SIZE", "PMI_SIZE", "SLURM_STEP_NUM_TASKS"}, 1);
    double began = secondsOn(CLOCK_MONOTONIC);
    double nextReport = 0;

    std::array<char, 64> phase{};
    std::uint64_t iterations = 0;
    std::optional<double> total;
    double expectedOfEach = 0;
    double expected = 0;
    std::optional<Traffic> traffic;

    Ledger() { keep(file, std::getenv("FORERUN_SENSOR")); }

    Line lineAt(double now) const;
    void reportIfDue(double now);
};

Line Ledger::lineAt(double now) const {
    utsname system{};
    ::uname(&system);
    Line line;
    line.add("rank", rank);
    line.add("host", system.nodename);
    line.add("pid", ::getpid());
    line.add("clock", now - began);
    line.add("phase", phase.data());
    line.add("iteration", iterations > 0 ? std::optional<double>(iterations) : std::nullopt);
    line.add("of", total);
    line.add("expected_total", expected > 0 ? std::optional(expected) : std::nullopt);
    line.add("cpu", secondsOn(CLOCK_PROCESS_CPUTIME_ID));
    line.add("core_wait", ownCoreWait());
    line.add("io_bytes", ownIoBytes());
    if (traffic) {
        line.add("mpi_seconds", traffic->seconds);
        line.add("mpi_cpu", traffic->cpu);
        line.add("messages", static_cast<double>(traffic->messages));
        line.add("message_bytes", traffic->bytes);
    }
    return line;
}

void Ledger::reportIfDue(double now) {
    constexpr double shortestPause = 0.25;
    constexpr double mostLinesOfWorld = 200; // In a second, since they may share a file server.
    if (now >= nextReport) {
        const int callersError = errno;
        lineAt(now).appendTo(file.data());
        errno = callersError;
        nextReport = now + std::max(shortestPause, size / mostLinesOfWorld);
    }
}

// A forked child would report under its parent's rank, and might find the mutex held for ever.
Ledger& ledger() {
    static Ledger one;
    [[maybe_unused]] static const int once =
        ::pthread_atfork(nullptr, nullptr, [] { one.file.front() = '\0'; });
    return one;
}

std::atomic<const MpiListener*> listenerOfMpi = nullptr;

template <class Change>
void change(const Change& apply) {
    if (isWatched()) {
        const std::scoped_lock lock(ledger().mutex);
        apply(ledger());
    }
}

} // namespace

bool isWatched() {
    return ledger().file.front() != '\0';
}

World world() {
    const std::scoped_lock lock(ledger().mutex);
    return {ledger().rank, ledger().size};
}

void joinWorld(World joined) {
    const std::scoped_lock lock(ledger().mutex);
    ledger().rank = joined.rank;
    ledger().size = joined.size;
}

void listenToMpi(const MpiListener* listener) {
    listenerOfMpi = listener;
}

const MpiListener* mpiListener() {
    return listenerOfMpi;
}

// Once there are iterations, only their ends are reported, so that all totals are of whole ones.
void addTraffic(const Traffic& traffic, double now) {
    change([&](Ledger& totals) {
        const Traffic sum = totals.traffic.value_or(Traffic());
        totals.traffic = {sum.seconds + traffic.seconds, sum.cpu + traffic.cpu,
                          sum.messages + traffic.messages, sum.bytes + traffic.bytes};
        if (totals.iterations == 0) {
            totals.reportIfDue(now);
        }
    });
}

} // namespace forerun::sensor

using namespace forerun::sensor;

void forerun_sensor_iteration() {
    change([](Ledger& totals) {
        ++totals.iterations;
        totals.expected += totals.expectedOfEach;
        totals.reportIfDue(secondsOn(CLOCK_MONOTONIC));
    });
}

void forerun_sensor_total(long long iterations) {
    change([&](Ledger& totals) {
        totals.total = iterations > 0 ? std::optional<double>(iterations) : std::nullopt;
    });
}

void forerun_sensor_expect(double seconds) {
    change([&](Ledger& totals) {
        totals.expectedOfEach = std::isfinite(seconds) ? std::max(seconds, 0.0) : 0;
    });
}

void forerun_sensor_phase(const char* name) {
    change([&](Ledger& totals) { keep(totals.phase, name); });
}
