// valgrind --tool=forerun --into=FOLDER --line=64 [--line=4096] PROGRAM
//
// Each process leaves FOLDER/NAME.counts as it ends, which core/execution/profile/counts_file.h
// describes. Meanwhile, FOLDER/NAME.progress holds how many accesses it has made.
//
// Without a --line it writes nothing, and keeps the tally that annotations are checked against.
#include "core/instrument/valgrind/tally.h"
#include "core/instrument/valgrind/translation.h"

namespace forerun::reuse {
namespace {

Recorder* recorder = nullptr;
const HChar* folder = ".";
bool hasThreads = false;
std::array<HChar, 48> ownName{};

// After `exec`, the same process is another program.
void takeName() {
    vki_timeval now{};
    VG_(gettimeofday)(&now, nullptr);
    VG_(sprintf)(ownName.data(), "%d-%ld-%ld", VG_(getpid)(), now.tv_sec, now.tv_usec);
}

VgFile* openOwn(const HChar* suffix) {
    std::array<HChar, VKI_PATH_MAX> path{};
    VG_(snprintf)(path.data(), path.size(), "%s/%s.%s", folder, ownName.data(), suffix);
    return VG_(fopen)(path.data(), VKI_O_CREAT | VKI_O_TRUNC | VKI_O_WRONLY, 0600);
}

void drainAndTell() {
    constexpr ULong accessesBetweenTellings = 1U << 24U;
    const ULong before = recorder->accesses() / accessesBetweenTellings;
    recorder->drain();
    if (recorder->accesses() / accessesBetweenTellings != before) {
        if (VgFile* file = openOwn("progress")) {
            VG_(fprintf)(file, "%llu\n", recorder->accesses());
            VG_(fclose)(file);
        }
    }
}

void writeHistogram(VgFile* file, const Histogram& histogram) {
    VG_(fprintf)(file, "h %lu %lu %lu", histogram.firstTouches, histogram.sequential,
                 histogram.strided);
    histogram.forEachBin([&](std::uint64_t count, double sum) {
        const double sixteenths = 16 * sum / static_cast<double>(count);
        VG_(fprintf)(file, " %lu %llu", count, static_cast<ULong>(sixteenths));
    });
    VG_(fprintf)(file, "\n");
}

void writeCounts() {
    if (recorder->levels().empty()) {
        return;
    }
    VgFile* file = openOwn("counts");
    if (file == nullptr) {
        VG_(umsg)("cannot write into %s\n", folder);
        return;
    }
    for (const HChar* variable : {"OMPI_COMM_WORLD_RANK", "PMI_RANK", "PMIX_RANK"}) {
        if (const HChar* rank = VG_(getenv)(variable)) {
            VG_(fprintf)(file, "rank %lld\n", VG_(strtoll10)(rank, nullptr));
        }
    }
    VG_(fprintf)(file, "%s", hasThreads ? "threads\n" : "");
    VgHashTable* instructions = recorder->settle();
    const HChar* object = ownName.data();
    while (const auto* one = static_cast<const Instruction*>(VG_(HT_Next)(instructions))) {
        if (one->count == 0) {
            continue;
        }
        if (std::exchange(object, one->object) != one->object) {
            VG_(fprintf)(file, "object %s\n", object != nullptr ? object : "");
        }
        VG_(fprintf)(file, "i %llu %u %llu %u %u\n", one->offset, one->length, one->count,
                     one->flops, one->backJump);
        for (const Recorder::Level* level : recorder->levels()) {
            if (one->reference != 0) {
                writeHistogram(file, level->histograms.of(one->reference));
            }
        }
    }
    VG_(fprintf)(file, "end\n");
    VG_(fclose)(file);
}

Bool takeOption(const HChar* option) {
    constexpr std::size_t nameLength = 7;
    if (VG_(strncmp)(option, "--into=", nameLength) == 0) {
        folder = option + nameLength;
        return True;
    }
    const auto bytes = VG_(strncmp)(option, "--line=", nameLength) == 0
                           ? static_cast<UInt>(VG_(strtoll10)(option + nameLength, nullptr))
                           : 0;
    if (!std::has_single_bit(bytes) || recorder->levels().size() == Recorder::mostLevels) {
        return False;
    }
    recorder->addLineSize(bytes);
    return True;
}

void printUsage() {
    VG_(printf)("    This is a part of Forerun; see `forerun profile --help`.\n");
}

void afterOptions() {
    // Chasing runs both arms of short branches, which would count instructions that did not run.
    VG_(clo_vex_control).guest_chase = False;
    VG_(clo_vex_control).iropt_unroll_thresh = 400; // The most; each block checks the buffer once.
    takeName();
    if (recorder->levels().empty()) {
        ma::startTally();
    }
}

IRSB* instrument(VgCallbackClosure* /*closure*/, IRSB* block, const VexGuestLayout* /*layout*/,
                 const VexGuestExtents* /*extents*/, const VexArchInfo* /*host*/,
                 IRType /*guestWord*/, IRType /*hostWord*/) {
    return recorder->levels().empty() ? ma::withTally(*block)
                                      : withCounting(*block, *recorder, drainAndTell);
}

void beforeSystemCall(ThreadId /*thread*/, UInt number, UWord* /*arguments*/, UInt /*count*/) {
    if (number == __NR_execve || number == __NR_execveat) {
        writeCounts();
    }
}

void introduce() {
    recorder = make<Recorder>();
    VG_(details_name)("Forerun");
    VG_(details_description)("reuse distances for each memory reference");
    VG_(details_copyright_author)("A part of Forerun, under the GNU GPL, version 3.");
    VG_(details_bug_reports_to)("the Forerun project");
    VG_(details_avg_translation_sizeB)(400);
    // Nothing here unwinds a stack, so registers need not be stored before each access.
    VG_(clo_vex_control).iropt_register_updates_default = VG_(clo_px_file_backed) =
        VexRegUpdSpAtMemAccess;
    VG_(basic_tool_funcs)(afterOptions, instrument, [](Int) { writeCounts(); });
    VG_(needs_command_line_options)(takeOption, printUsage, printUsage);
    ma::offerTally();
    VG_(needs_syscall_wrapper)(beforeSystemCall, [](ThreadId, UInt, UWord*, UInt, SysRes) {});
    VG_(track_pre_thread_ll_create)(
        [](ThreadId parent, ThreadId) { hasThreads = parent != VG_INVALID_THREADID; });
    VG_(atfork)(nullptr, nullptr, [](ThreadId) {
        recorder->forgetCounts();
        takeName();
    });
}

} // namespace
} // namespace forerun::reuse

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

// The linker puts this in the place of Valgrind's reader of debug information, which takes longer
// than a small run does, and aborts on what Clang writes. Lines are looked up afterwards.
ULong __wrap_vgPlain_di_notify_mmap(Addr /*address*/, Bool /*allowsOwn*/, Int /*file*/) {
    return 0;
}

VG_DETERMINE_INTERFACE_VERSION(forerun::reuse::introduce)
}
// NOLINTEND(readability-identifier-naming)
