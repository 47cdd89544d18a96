#include "core/instrument/assertions/meter.h"

#include "core/instrument/assertions/heap.h"
#include "core/instrument/assertions/work_counters.h"
#include "core/instrument/sensor/ledger.h"
#include <atomic>

namespace forerun::ma {
namespace {

struct Meter {
    WorkCounters counters;
    Work whenAside{}; ///< The counters, as the metered thread last stood aside.
    Work leftOut{};
    bool readsMemory = false;
    std::atomic<bool> hasSeenMpi = false;
    std::atomic<std::uint64_t> messages = 0;
    std::atomic<std::uint64_t> bytes = 0;
};

constinit Meter meter;
[[gnu::tls_model("initial-exec")]] thread_local bool isMetered = false;
[[gnu::tls_model("initial-exec")]] thread_local int timesAside = 0;

void enterMpi() {
    standAside();
    if (isMetered) {
        overlookHeapOfAll(true);
    }
}

void leaveMpi(std::optional<double> bytes) {
    meter.hasSeenMpi.store(true, std::memory_order_relaxed);
    if (bytes && timesAside == 1) {
        ++meter.messages;
        meter.bytes += static_cast<std::uint64_t>(*bytes);
    }
    if (isMetered) {
        overlookHeapOfAll(false);
    }
    stepBack();
}

constexpr sensor::MpiListener mpiListener{enterMpi, leaveMpi};

} // namespace

void startMeter() {
    meter.counters.start();
    meter.readsMemory = watchHeap();
    meter.whenAside = meter.counters.read();
    isMetered = true;
    sensor::listenToMpi(&mpiListener);
}

Instruments stopMeter() {
    sensor::listenToMpi(nullptr);
    stopWatchingHeap();
    isMetered = false;
    const WorkCounters& counters = meter.counters;
    return {counters.source(),
            {counters.counts(0), counters.counts(1), counters.counts(2), meter.hasSeenMpi,
             meter.hasSeenMpi},
            meter.readsMemory};
}

bool isMeteredThread() {
    return isMetered;
}

Readings readings() {
    Readings now{0, 0, 0, meter.messages, meter.bytes};
    for (std::size_t place = 0; place < meter.whenAside.size(); ++place) {
        now[place] = meter.whenAside[place] - meter.leftOut[place];
    }
    return now;
}

void standAside() {
    if (timesAside++ == 0) {
        overlookHeap(true);
        if (isMetered && !meter.counters.source().empty()) {
            meter.whenAside = meter.counters.read();
        }
    }
}

void stepBack() {
    if (--timesAside > 0) {
        return;
    }
    if (isMetered && !meter.counters.source().empty()) {
        const Work now = meter.counters.read();
        for (std::size_t place = 0; place < now.size(); ++place) {
            meter.leftOut[place] += now[place] - meter.whenAside[place];
        }
    }
    overlookHeap(false);
}

} // namespace forerun::ma
