// Programs with modeling assertions, built and checked for real.
#pragma once

#include "tests/support/files.h"
#include "tests/support/process.h"

namespace forerun::test {

/// Makes the program `a` from a.c, whose first two lines are added here: the headers, and a
/// `work(n)` that does 2n flops. `flags` come before the library.
void compileAnnotated(const Scratch& folder, const std::string& source,
                      const std::string& flags = {});

/// Copies resources/examples/NAME into the folder, and runs its `compile` with those flags.
void compileExample(const Scratch& folder, const std::string& name, const std::string& flags = {});

/// `forerun validate --json`, with these words between spaces.
Exited validate(const Scratch& folder, const std::string& words);

/// The assertion or sum of that block and amount in its answer, or an empty object.
QJsonObject verdictIn(const QJsonObject& answer, const QString& block, const QString& of);

/// A line of bash that sets FORERUN_LIB, and finds `forerun`.
std::string withLibraries(const std::string& line);

} // namespace forerun::test
