#include "core/execution/spawn.h"

#include "core/execution/file_descriptor.h"

#include <cerrno>
#include <csignal>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace forerun {

Spawned spawn(std::vector<std::string> arguments, const std::vector<int>& files) {
    const int count = static_cast<int>(files.size());
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    // A file whose own number is among the new ones could be overwritten before it is handed on.
    std::vector<FileDescriptor> movedAside;
    for (int number = 0; number < count; ++number) {
        int file = files[number];
        if (file < 0) {
            posix_spawn_file_actions_addopen(&actions, number, "/dev/null", O_RDWR, 0);
            continue;
        }
        if (file < count) {
            file = movedAside.emplace_back(::fcntl(file, F_DUPFD_CLOEXEC, count)).number();
        }
        posix_spawn_file_actions_adddup2(&actions, file, number);
    }
    posix_spawn_file_actions_addclosefrom_np(&actions, count);

    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t signals;
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&attributes, &signals);
    sigfillset(&signals);
    posix_spawnattr_setsigdefault(&attributes, &signals);
    posix_spawnattr_setflags(&attributes,
                             POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);

    const std::vector<char*> pointers = argumentPointers(arguments);
    Spawned spawned;
    spawned.error = posix_spawnp(&spawned.pid, pointers.front(), &actions, &attributes,
                                 pointers.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return spawned;
}

int awaitExit(pid_t child) {
    int status = 0;
    while (::waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

std::filesystem::path siblingProgram(std::string_view name) {
    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path() / name;
}

std::vector<char*> argumentPointers(std::vector<std::string>& arguments) {
    std::vector<char*> pointers;
    for (std::string& argument : arguments) {
        pointers.push_back(argument.data());
    }
    pointers.push_back(nullptr);
    return pointers;
}

} // namespace forerun
