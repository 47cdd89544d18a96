// forerun-fftw calibrate|plan: reads a request as JSON, and prints lines with the percentage done,
// and then the result or a refusal as JSON.
#include "core/execution/file_descriptor.h"
#include "core/fftw/helper/calibrator.h"
#include "core/fftw/helper/planning.h"
#include "core/fftw/messages.h"
#include "core/formats/text/tree_syntax.h"

#include <csignal>
#include <iostream>

#include <sys/prctl.h>
#include <unistd.h>

namespace forerun::fftw {
namespace {

Tree replyTo(std::string_view task) {
    const Progress progress({}, [](double fraction) {
        std::cout << static_cast<int>(100 * fraction) << '\n' << std::flush;
    });
    const auto refusal = [](const InputError& error) {
        return Tree::map().set("refusal", treeOf(error.diagnostic()));
    };
    try {
        const std::string origin = "request";
        const Tree tree = parseJson(FileDescriptor(::dup(STDIN_FILENO)).readAll(), origin);
        const Field request(tree, origin);
        return task == "plan" ? treeOf(planHere(planRequestFrom(request), progress))
                              : treeOf(calibrateHere(calibrationRequestFrom(request), progress));
    } catch (const InputError& error) {
        return refusal(error);
    } catch (const std::bad_alloc&) {
        return refusal({{}, "out of memory", "try smaller sizes"});
    }
}

} // namespace
} // namespace forerun::fftw

int main(int argc, char** argv) {
    const std::string_view task = argc == 2 ? argv[1] : "";
    if (task != "plan" && task != "calibrate") {
        std::cerr << "This program works for `forerun fftw`; see `forerun fftw --help`.\n";
        return 2;
    }
    // It has a session of its own, so Ctrl+C reaches only its parent.
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
    std::cout << forerun::toJson(forerun::fftw::replyTo(task));
    return 0;
}
