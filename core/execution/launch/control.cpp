#include "core/execution/launch/control.h"

#include "core/base/files.h"
#include "core/execution/host.h"
#include "core/execution/keeper/keeper.h"
#include "core/execution/run/run.h"
#include "core/execution/run/runner_lock.h"
#include "core/execution/spawn.h"

#include <fmt/format.h>

#include <fcntl.h>
#include <unistd.h>

namespace forerun {
namespace {

/// Not open if the run has a runner.
FileDescriptor takeRunnerLock(const RunFolder& folder) {
    FileDescriptor lock = openDescriptor(folder.runnerLock(), O_RDWR | O_CREAT);
    if (lock.isOpen() && lock.tryLock() && writeRunnerNote(lock, {})) {
        return lock;
    }
    if (errno == EAGAIN) {
        return {};
    }
    throw InputError({folder.runnerLock().string()}, "cannot lock the run: " + systemMessage(errno),
                     "keep runs where you can write, on a file system that has locks");
}

InputError hasRunnerAlready(const RunFolder& folder) {
    return {{folder.root.string()}, "this run has a runner already", "watch it, or cancel it"};
}

// The locks are taken here and inherited, so that a refusal reaches the user and no one slips in
// between.
void startRunner(const RunFolder& folder, const FileDescriptor& runnerLock,
                 const FileDescriptor& workdirLock) {
    for (const std::string_view name : {runnerName, keeperName}) {
        if (::access(siblingProgram(name).c_str(), X_OK) != 0) {
            throw InputError({siblingProgram(name).string()},
                             "cannot start it: " + systemMessage(errno),
                             "install it beside this program");
        }
    }
    const FileDescriptor log = openDescriptor(folder.runnerLog(), O_WRONLY | O_CREAT | O_APPEND);
    static_assert(runnerLockNumber == 3 && workdirLockNumber == 4);
    const Spawned runner =
        spawn({siblingProgram(runnerName).string(), folder.root.string()},
              {-1, log.number(), log.number(), runnerLock.number(), workdirLock.number()});
    if (runner.error != 0 || awaitExit(runner.pid) != 0) {
        throw InputError({folder.root.string()},
                         "cannot start the runner" +
                             (runner.error != 0 ? ": " + systemMessage(runner.error) : ""),
                         "check the installation, and the system's limits on processes");
    }
}

FileDescriptor holdWorkdirFor(const RunHeading& heading, const RunFolder& folder) {
    return heading.options.rehearsal ? FileDescriptor() : holdWorkdir(heading.workdir, folder);
}

} // namespace

std::filesystem::path launchRun(PreparedRun run, const std::filesystem::path& folder) {
    run.plan.began = unixTime();
    const RunFolder own{absolutePath(folder.empty() ? listedNameOf(run.plan) : folder)};
    requireUnusedFolder(own);
    const FileDescriptor workdirLock = holdWorkdirFor(run.plan, own);
    writeRunFiles(own, run);
    try {
        const FileDescriptor runnerLock = takeRunnerLock(own);
        if (runnerLock.isOpen()) { // Or else someone was quick to resume it.
            startRunner(own, runnerLock, workdirLock);
        }
    } catch (const InputError&) {
        removeRunFiles(own);
        throw;
    }
    if (!folder.empty() && !run.plan.options.rehearsal) {
        listRun(run.plan, own);
    }
    return own.root;
}

void resumeRun(const std::filesystem::path& folder) {
    const Run run = openRun(folder);
    if (run.state == RunState::Finished) {
        return;
    }
    const FileDescriptor runnerLock = takeRunnerLock(run.folder);
    if (!runnerLock.isOpen()) {
        throw hasRunnerAlready(run.folder);
    }
    const FileDescriptor workdirLock = holdWorkdirFor(*run.plan, run.folder);
    std::error_code absent;
    std::filesystem::remove(run.folder.cancelRequest(), absent);
    std::filesystem::remove_all(run.folder.replanRequests(), absent);
    startRunner(run.folder, runnerLock, workdirLock);
}

// A file, unlike a signal, reaches a runner on another login node, and one that is yet to start.
void cancelRun(const std::filesystem::path& folder) {
    const Run run = openRun(folder);
    if (run.state != RunState::Running && run.state != RunState::Interrupted) {
        return;
    }
    if (!openDescriptor(run.folder.cancelRequest(), O_WRONLY | O_CREAT).isOpen()) {
        throw InputError({run.folder.cancelRequest().string()},
                         "cannot ask the runner to cancel: " + systemMessage(errno),
                         "make room or mend that, and cancel again");
    }
    // It starts no task, so it need not hold the working folder.
    if (const FileDescriptor runnerLock = takeRunnerLock(run.folder); runnerLock.isOpen()) {
        startRunner(run.folder, runnerLock, {});
    }
}

} // namespace forerun
