// Real programs to profile, and what Cachegrind says of them.
#pragma once

#include "tests/support/files.h"

namespace forerun::test {

/// Runs a line of bash in the folder, and throws unless it succeeds.
void runInShell(const Scratch& folder, const std::string& line);
/// Makes the program NAME of resources/examples/kernels/NAME.c.
void compileKernel(const Scratch& folder, const std::string& name,
                   const std::string& flags = "-O2 -g");

/// A line of bash, with the kernel's clock of a task in the place of every hardware counter. Most
/// virtual machines have none.
std::string withClockAsCounter(const Scratch& folder, const std::string& line);

struct CachegrindCounts {
    double instructions = 0;
    double references = 0;
    double firstMisses = 0;
    double lastMisses = 0;
};

/// Of data. The caches are as Cachegrind takes them: "32768,8,64".
CachegrindCounts cachegrindOf(const Scratch& folder, const std::string& command,
                              const std::string& first, const std::string& last);

} // namespace forerun::test
