#include "core/execution/keeper/task_files.h"

#include <algorithm>
#include <thread>

#include <sys/stat.h>

namespace forerun {
namespace {

std::optional<double> bytesAt(const std::filesystem::path& path) {
    std::error_code error;
    if (const auto bytes = std::filesystem::file_size(path, error); !error) {
        return static_cast<double>(bytes);
    }
    double sum = 0;
    std::filesystem::recursive_directory_iterator entry(path, error);
    for (; !error && entry != std::filesystem::end(entry); entry.increment(error)) {
        std::error_code noFile;
        const auto bytes = entry->file_size(noFile);
        sum += noFile ? 0 : static_cast<double>(bytes);
    }
    return error ? std::nullopt : std::optional(sum);
}

// The working folder itself is not made: if it is gone, so are the inputs.
void makeOutputFolders(const AttemptSpec& spec) {
    std::error_code ignored;
    for (const std::string& output : spec.outputs) {
        const std::filesystem::path folder =
            std::filesystem::path(output.substr(0, output.find_last_not_of('/') + 1)).parent_path();
        if (!folder.empty() && std::filesystem::is_directory(spec.workdir, ignored)) {
            std::filesystem::create_directories(spec.workdir / folder, ignored);
        }
    }
}

// A file's clock ticks every few milliseconds, or on some file systems every second. A change
// within the same tick would not show.
void awaitTickAfter(std::chrono::nanoseconds stamp) {
    using namespace std::chrono_literals;
    const std::chrono::nanoseconds tick = stamp % 1s == 0s ? 1020ms : 20ms;
    const auto age = std::chrono::system_clock::now().time_since_epoch() - stamp;
    std::this_thread::sleep_for(std::min(tick, tick - age));
}

} // namespace

std::optional<double> bytesOfFiles(const std::filesystem::path& workdir,
                                   const std::vector<std::string>& files) {
    std::optional<double> sum;
    for (const std::string& file : files) {
        const auto bytes = bytesAt(workdir / file);
        if (!bytes) {
            return std::nullopt;
        }
        sum = sum.value_or(0) + *bytes;
    }
    return sum;
}

OutputCheck::Stamp OutputCheck::stampOf(const std::filesystem::path& path) {
    struct stat status{};
    if (::lstat(path.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) {
        return std::nullopt;
    }
    return std::chrono::seconds(status.st_ctim.tv_sec) +
           std::chrono::nanoseconds(status.st_ctim.tv_nsec);
}

// A file that is an input too may rightly need no change.
OutputCheck::OutputCheck(const AttemptSpec& spec) : spec_(spec) {
    makeOutputFolders(spec);
    Stamp newest;
    for (const std::string& output : spec.outputs) {
        const Stamp stamp = stampOf(spec.workdir / output);
        before_.push_back(stamp && std::ranges::count(spec.inputs, output) == 0 ? stamp
                                                                                : std::nullopt);
        newest = std::max(newest, before_.back());
    }
    if (newest) {
        awaitTickAfter(*newest);
    }
}

std::optional<std::size_t> OutputCheck::firstNotMade() const {
    for (std::size_t i = 0; i < before_.size(); ++i) {
        const std::filesystem::path path = spec_.workdir / spec_.outputs[i];
        std::error_code ignored;
        if (!std::filesystem::exists(path, ignored) ||
            (before_[i] && before_[i] == stampOf(path))) {
            return i;
        }
    }
    return std::nullopt;
}

} // namespace forerun
