// Reads C files with libclang. Nothing is compiled, run or written.
#pragma once

#include "core/analysis/source/syntax.h"
#include "core/base/cancellation.h"

namespace forerun::analysis {

struct SourceFile {
    std::string path;
    std::vector<std::string> flags;
};

/// Whether libclang is there.
bool canReadSource();
/// Whether it could, with libclang installed.
bool isBuiltToReadSource();

/// Throws `InputError` with the compiler's first message, or with what to install.
Program readProgram(const std::vector<SourceFile>& files, const Progress& progress = {});

} // namespace forerun::analysis
