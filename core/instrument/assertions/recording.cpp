#include "core/instrument/assertions/recording.h"

#include "core/instrument/assertions/trace_writer.h"
#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <pthread.h>

namespace forerun::ma {
namespace {

enum class Stage : std::uint8_t { Unasked, Waiting, Recording, Over };

std::atomic<Stage> stage = Stage::Unasked;

struct Recording {
    std::string folder;
    Notes notes;
    CallGraph graph{notes};
};

/// It is never destroyed, since other threads may still call while the program exits.
Recording& recording() {
    static Recording* const one = [] {
        auto* made = new Recording;
        if (const char* folder = std::getenv("FORERUN_MA"); folder != nullptr && *folder != '\0') {
            std::error_code unknown;
            made->folder = std::filesystem::absolute(folder, unknown);
        }
        // A forked child would replace its parent's trace.
        ::pthread_atfork(nullptr, nullptr, [] { stage = Stage::Over; });
        stage = made->folder.empty() ? Stage::Over : Stage::Waiting;
        return made;
    }();
    return *one;
}

template <class Change>
void record(const Change& change) noexcept {
    if (stage.load(std::memory_order_relaxed) == Stage::Over) {
        return;
    }
    const Aside aside;
    const int callersError = errno;
    try {
        if (Recording& one = recording(); stage != Stage::Over) {
            change(one);
        }
    } catch (const std::exception&) {
        stage = Stage::Over; // Out of memory. The missing trace will be noticed.
    }
    errno = callersError;
}

void finish(Recording& one) {
    stage = Stage::Over;
    one.graph.abandon();
    writeTrace(one.folder, one.graph, one.notes, stopMeter());
}

[[gnu::destructor]] void finishAtExit() {
    if (isMeteredThread()) {
        record(finish);
    }
}

} // namespace

void declare(const Annotation& call) {
    record([&](Recording& one) { one.notes.declare(call); });
}

void start(const Annotation& call) {
    record([&](Recording& one) {
        if (Stage waiting = Stage::Waiting;
            call.marker == Marker::Program &&
            stage.compare_exchange_strong(waiting, Stage::Recording)) {
            startMeter();
        }
        if (isMeteredThread()) {
            one.graph.start(call);
        } else if (stage == Stage::Recording) {
            one.notes.complain(
                {Site(call.site),
                 callText(call.marker, call.name, "_start") + " is passed over on other threads",
                 "put it around the parallel region, where it counts them all", false});
        }
    });
}

void end(const Annotation& call) {
    if (isMeteredThread()) {
        record([&](Recording& one) {
            one.graph.end(call);
            if (!one.graph.isOpen()) {
                finish(one);
            }
        });
    }
}

void count(long long iterations, bool isStep) {
    if (stage.load(std::memory_order_relaxed) == Stage::Recording && iterations > 0) {
        recording().graph.count(iterations, isStep);
    }
}

} // namespace forerun::ma
