#include "core/execution/run/workdir.h"

#include "core/base/text.h"
#include "core/execution/run/run.h"
#include "core/execution/run/run_files.h"

#include <fmt/chrono.h>

#include <fstream>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace forerun {
namespace {

std::filesystem::path ownFolderIn(const std::filesystem::path& workdir) {
    return workdir / ".forerun";
}

std::filesystem::path runListIn(const std::filesystem::path& workdir) {
    return ownFolderIn(workdir) / "runs";
}

// Whether a job still lives is only to be had from Slurm, so it is taken to.
bool hasTasksAtLarge(const std::filesystem::path& folder) {
    try {
        const Run run = openRun(folder);
        return std::ranges::any_of(run.history.attempts(), [&](const AttemptFacts& attempt) {
            return !attempt.end &&
                   (run.plan->clusterOf(attempt.id.task).slurm ||
                    openDescriptor(run.folder.stateOf(*run.plan, attempt.id), O_RDONLY)
                        .isLockedByAnother());
        });
    } catch (const InputError&) {
        return false; // It is gone.
    }
}

// Whoever may write in a group's folder may run there, so what we make has that folder's
// permissions.
FileDescriptor openWorkdirLock(const std::filesystem::path& workdir) {
    namespace fs = std::filesystem;
    const fs::path folder = ownFolderIn(workdir);
    const fs::path path = folder / "lock";
    std::error_code error;
    const fs::perms shared = fs::status(workdir, error).permissions();
    // Linux may refuse O_CREAT on another's file in a shared folder.
    FileDescriptor lock = openDescriptor(path, O_RDWR);
    if (!lock.isOpen() && errno == ENOENT && !error) {
        fs::create_directories(runListIn(workdir), error);
        std::ofstream(folder / ".gitignore") << "*\n";
        lock = openDescriptor(path, O_RDWR | O_CREAT);
        if (std::error_code notOurs; lock.isOpen()) {
            fs::permissions(folder, shared, notOurs);
            fs::permissions(runListIn(workdir), shared, notOurs);
            fs::permissions(path, shared & static_cast<fs::perms>(DEFFILEMODE), notOurs);
        }
    }
    if (!lock.isOpen()) {
        throw InputError(
            {path.string()},
            "cannot take the working folder's lock: " +
                systemMessage(error ? error.value() : errno),
            "work in a folder that exists and that you may write in; 'workdir' names another");
    }
    return lock;
}

} // namespace

FileDescriptor holdWorkdir(const std::filesystem::path& workdir, const RunFolder& run) {
    FileDescriptor lock = openWorkdirLock(workdir);
    const int error = lock.tryLock() ? 0 : errno;
    const std::string holder = lock.readAt(0, lock.size());
    if (error == EAGAIN) {
        throw InputError({workdir.string()},
                         fmt::format("the run in '{}' holds this working folder", holder),
                         "wait until it has ended, or cancel it");
    }
    if (error != 0) {
        throw InputError({workdir.string()}, "cannot lock the folder: " + systemMessage(error),
                         "use a file system that has locks");
    }
    std::error_code ignored;
    if (!holder.empty() && !std::filesystem::equivalent(holder, run.root, ignored) &&
        hasTasksAtLarge(holder)) {
        throw InputError(
            {workdir.string()},
            fmt::format("tasks of the interrupted run in '{}' may still work here", holder),
            "resume or cancel that run first");
    }
    // The name only serves messages and that check, so a full disk need not stop the run here.
    if (holder != run.root.native() && ::ftruncate(lock.number(), 0) == 0) {
        lock.writeAt(0, run.root.native());
    }
    return lock;
}

std::filesystem::path listedNameOf(const RunHeading& run) {
    return runListIn(run.workdir) / fmt::format("{:%Y-%m-%d-%H%M%S}-{:.4}",
                                                fmt::localtime(static_cast<std::time_t>(run.began)),
                                                run.id);
}

void listRun(const RunHeading& run, const RunFolder& folder) {
    std::error_code ignored; // The run can do without.
    std::filesystem::create_directories(runListIn(run.workdir), ignored);
    std::filesystem::create_directory_symlink(folder.root, listedNameOf(run), ignored);
}

std::vector<std::filesystem::path> runsIn(const std::filesystem::path& workdir) {
    std::vector<std::pair<double, std::filesystem::path>> found;
    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator(runListIn(workdir), error)) {
        try {
            const bool isLink = entry.is_symlink(error);
            const RunFolder folder{isLink ? std::filesystem::read_symlink(entry, error) : entry};
            const RunHeading heading = readRunHeading(folder);
            // The folder that a link leads to may since have been used for another run.
            if (!isLink || entry.path().native().ends_with(heading.id.substr(0, 4))) {
                found.emplace_back(heading.began, folder.root);
            }
        } catch (const InputError&) {
            continue; // It is gone, damaged or another user's.
        }
    }
    std::ranges::sort(found);
    std::vector<std::filesystem::path> folders;
    for (auto& [began, folder] : found) {
        folders.push_back(std::move(folder));
    }
    return folders;
}

} // namespace forerun
