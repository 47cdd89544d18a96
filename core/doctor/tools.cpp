#include "core/doctor/tools.h"

#include "core/analysis/source/reader.h"
#include "core/execution/program_file.h"
#include "core/execution/sensors.h"
#include "core/fftw/helper/library.h"

#include <fmt/format.h>

#include <dlfcn.h>

namespace forerun {
namespace {

struct Need {
    std::string_view name;
    std::string_view package;
    std::string_view enables;
    bool (*isInstalled)();
    bool (*isBuiltFor)() = [] { return true; };
};

bool hasProgram(std::string_view name) {
    return programFile(name).has_value();
}

bool hasOwnPart(std::string_view file) {
    std::error_code no;
    return exists(sensorLibraryFolder() / file, no);
}

bool canLoad(const std::string& library) {
    void* handle = ::dlopen(library.c_str(), RTLD_LAZY);
    return handle != nullptr && ::dlclose(handle) == 0;
}

const auto needs = std::to_array<Need>({
    {"Slurm", "slurm-client", "Runs on a cluster whose commands work here",
     [] { return hasProgram("sbatch") && hasProgram("squeue"); }},
    {"ssh", "openssh-client", "Runs on a remote cluster, and probing links",
     [] { return hasProgram("ssh"); }},
    {"Valgrind", "valgrind", "`profile`, and counting flops for `validate`",
     [] { return hasProgram("valgrind"); }, [] { return hasOwnPart("forerun-amd64-linux"); }},
    {"binutils", "binutils", "Functions and lines in a profile",
     [] { return hasProgram("addr2line") && hasProgram("objdump"); }},
    {"llvm-mca", "llvm-19", "Closer times from a profile",
     [] { return hasProgram("llvm-mca-19") || hasProgram("llvm-mca"); }},
    {"libclang", "libclang-19-dev", "`analyze`: models from C source", analysis::canReadSource,
     analysis::isBuiltToReadSource},
    {"MPI", "libopenmpi-dev", "Sensors in MPI programs, and timing messages",
     [] { return hasProgram("mpirun"); }, [] { return hasOwnPart("libforerun-mpi.so"); }},
    {"PAPI", "libpapi-dev", "Hardware counters, where the processor has them",
     [] { return canLoad(sensorLibraryFolder() / "libforerun-ma.so"); },
     [] { return hasOwnPart("forerun-counters"); }},
    {"FFTW", "libfftw3-dev", "`fftw`: plans by prediction",
     [] { return canLoad(fftw::libraryFile()); }},
    {"C compiler", "gcc", "The examples that compile, and exported C",
     [] { return hasProgram("cc"); }},
    {"notify-send", "libnotify-bin", "Desktop alerts of violations",
     [] { return hasProgram("notify-send"); }},
});

} // namespace

std::vector<OptionalTool> optionalTools() {
    std::vector<OptionalTool> tools;
    for (const auto& [name, package, enables, isInstalled, isBuiltFor] : needs) {
        tools.push_back({std::string(name), std::string(enables),
                         !isBuiltFor() ? fmt::format("install {}, and build Forerun again", package)
                         : !isInstalled() ? fmt::format("install {}", package)
                                          : ""});
    }
    return tools;
}

} // namespace forerun
