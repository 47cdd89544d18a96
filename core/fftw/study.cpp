#include "core/fftw/study.h"

#include "core/base/text.h"
#include "core/execution/file_descriptor.h"
#include "core/execution/host.h"
#include "core/execution/sensors.h"
#include "core/execution/spawn.h"
#include "core/fftw/messages.h"
#include "core/formats/text/tree_syntax.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <csignal>

#include <sys/mman.h>
#include <unistd.h>

namespace forerun::fftw {
namespace {

const std::string helperName = "forerun-fftw";

/// Passes on the lines that tell of progress, and returns the rest.
std::string listenTo(const FileDescriptor& helper, const Progress& progress) {
    std::string text;
    while (helper.readSome(text)) {
        for (std::size_t end = text.find('\n'); end != std::string::npos && isDigit(text.front());
             end = text.find('\n')) {
            const double percent = parseNumber(text.substr(0, end)).value_or(0);
            text.erase(0, end + 1);
            try {
                progress.advance(static_cast<std::size_t>(percent), 100);
            } catch (const Cancelled&) {
                return {};
            }
        }
    }
    return text;
}

Tree askHelper(const std::string& task, const Tree& request, const Progress& progress) {
    const std::string program = sensorLibraryFolder() / helperName;
    const FileDescriptor question(::memfd_create("question", MFD_CLOEXEC));
    Pipe answer = makePipe();
    if (!answer.readEnd.isOpen() || !question.writeAll(toJson(request)) ||
        ::lseek(question.number(), 0, SEEK_SET) != 0) {
        throw InputError({program}, "cannot start it: " + systemMessage(errno),
                         "close some programs");
    }
    const Spawned helper =
        spawn({program, task}, {question.number(), answer.writeEnd.number(), STDERR_FILENO});
    if (helper.error != 0) {
        throw InputError({program}, "cannot start it: " + systemMessage(helper.error),
                         "install Forerun again");
    }
    answer.writeEnd.close();
    std::string text;
    {
        // Its number cannot pass to another process before it is waited for.
        const std::stop_callback stop(progress.stopToken(), [&] { ::kill(helper.pid, SIGKILL); });
        text = listenTo(answer.readEnd, progress);
    }
    const int status = awaitExit(helper.pid);
    progress.check();
    if (status != 0) {
        throw InputError({},
                         status > 128
                             ? fmt::format("{} died of signal {}", helperName, status - 128)
                             : fmt::format("{} ended with status {}", helperName, status),
                         "try smaller sizes if memory is short, or else another build of FFTW");
    }
    Tree reply = parseJson(text, helperName);
    if (const auto refusal = Field(reply, helperName).find("refusal")) {
        throw InputError(diagnosticFrom(*refusal, Severity::Error));
    }
    return reply;
}

} // namespace

const Candidate* PlannedTransform::chosen() const {
    const auto found = std::ranges::find(candidates, plan, &Candidate::plan);
    return found == candidates.end() ? nullptr : &*found;
}

std::filesystem::path usualCodeletFile() {
    const auto folderIn = [](const char* variable) {
        const char* value = std::getenv(variable);
        return std::filesystem::path(value != nullptr ? value : "");
    };
    const std::filesystem::path cache = folderIn("XDG_CACHE_HOME");
    return (cache.is_absolute() ? cache : folderIn("HOME") / ".cache") / "forerun" /
           fmt::format("fftw-codelets-{}.json", hostName());
}

int transformSizeOf(std::string_view text) {
    const std::string lower = lowerCase(text);
    const int shift = lower.ends_with('k') ? 10 : (lower.ends_with('m') ? 20 : 0);
    const auto number = parseNumber(text.substr(0, text.size() - (shift > 0 ? 1 : 0)));
    const double size = std::ldexp(number.value_or(0), shift);
    if (size < 2 || size > largestTransform || size != std::floor(size)) {
        throw InputError({}, fmt::format("{} is not the size of a transform", inQuotes(text)),
                         fmt::format("give a whole number from 2 to {}M, as in 1000 or 128K",
                                     largestTransform >> 20));
    }
    return static_cast<int>(size);
}

std::vector<int> transformSizesOf(std::string text) {
    std::vector<int> sizes;
    std::ranges::replace_if(text, isSpace, ' ');
    for (const std::string& word : split(text, ' ')) {
        if (word.empty()) {
            continue;
        }
        // A comma within a word may part thousands, so that is refused.
        const int size =
            transformSizeOf(word.substr(0, word.size() - (word.ends_with(',') ? 1 : 0)));
        if (std::ranges::count(sizes, size) == 0) {
            sizes.push_back(size);
        }
    }
    if (sizes.empty()) {
        throw InputError({}, "no size is given", "write some, as in 2048 128K 44100");
    }
    return sizes;
}

Calibration calibrateCodelets(const CalibrationRequest& request, const Progress& progress) {
    const Tree reply = askHelper("calibrate", treeOf(request), progress);
    return calibrationFrom(Field(reply, helperName));
}

Study planTransforms(const PlanRequest& request, const Progress& progress) {
    const Tree reply = askHelper("plan", treeOf(request), progress);
    return studyFrom(Field(reply, helperName));
}

} // namespace forerun::fftw
