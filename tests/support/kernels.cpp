#include "tests/support/kernels.h"

#include "core/base/files.h"
#include "tests/support/process.h"

#include <fmt/format.h>

#include <sstream>

namespace forerun::test {

void runInShell(const Scratch& folder, const std::string& line) {
    if (const Exited exited = runProgram({"bash", "-ec", line}, folder.path());
        exited.status != 0) {
        throw std::runtime_error(line + ": " + exited.out + exited.err);
    }
}

void compileKernel(const Scratch& folder, const std::string& name, const std::string& flags) {
    folder.write(name + ".c", readFile(examplePath("kernels/" + name + ".c")));
    runInShell(folder, fmt::format("cc {0}.c {1} -o {0}", name, flags));
}

std::string withClockAsCounter(const Scratch& folder, const std::string& line) {
    folder.write("clock.c", R"(
#define _GNU_SOURCE
#include <dlfcn.h>
#include <linux/perf_event.h>
#include <sys/syscall.h>
long syscall(long number, long a, long b, long c, long d, long e, long f) {
    struct perf_event_attr* event = (void*)a;
    if (number == SYS_perf_event_open && event->type != PERF_TYPE_SOFTWARE) {
        event->type = PERF_TYPE_SOFTWARE;
        event->config = PERF_COUNT_SW_TASK_CLOCK;
    }
    return ((long (*)(long, ...))dlsym(RTLD_NEXT, "syscall"))(number, a, b, c, d, e, f);
})");
    runInShell(folder, "cc -shared -fPIC clock.c -o clock.so");
    // PAPI turns itself off on a processor that it does not know.
    return "export LD_PRELOAD=$PWD/clock.so LIBPFM_FORCE_PMU=amd64_fam17h_zen2; " + line;
}

CachegrindCounts cachegrindOf(const Scratch& folder, const std::string& command,
                              const std::string& first, const std::string& last) {
    runInShell(folder, fmt::format("valgrind -q --tool=cachegrind --cache-sim=yes --D1={} --LL={} "
                                   "--cachegrind-out-file=cachegrind.out {}",
                                   first, last, command));
    const std::string text = readFile(folder.path("cachegrind.out"));
    // Instructions, reads and writes, each with its misses in the first and the last cache.
    std::istringstream summary(text.substr(text.rfind("summary:") + 8));
    std::array<double, 9> counts{};
    for (double& count : counts) {
        summary >> count;
    }
    return {counts[0], counts[3] + counts[6], counts[4] + counts[7], counts[5] + counts[8]};
}

} // namespace forerun::test
