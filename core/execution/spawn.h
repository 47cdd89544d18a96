// Starts a program. Unlike `fork`, this is safe among threads and copies no memory.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include <sys/types.h>

namespace forerun {

struct Spawned {
    pid_t pid = 0;
    int error = 0; ///< An `errno`, if it did not start.
};

/// `files` become its descriptors 0, 1, 2, ..., with /dev/null for a -1, and it gets no others.
/// PATH is searched. It has default signals and a session of its own, so no terminal can reach it.
Spawned spawn(std::vector<std::string> arguments, const std::vector<int>& files);
/// Waits for a child, and returns its exit code, or 128 + N after signal N.
int awaitExit(pid_t child);

/// The program of that name beside the running one.
std::filesystem::path siblingProgram(std::string_view name);

/// As `exec` takes them, ending in null.
std::vector<char*> argumentPointers(std::vector<std::string>& arguments);

} // namespace forerun
