// Right answers for the analysis of source: the same kernels, compiled as C++ with a number type
// that counts its operations, and run.
#pragma once

#include "core/analysis/analysis.h"
#include "core/analysis/source/reader.h"
#include "tests/support/checks.h"
#include "tests/support/files.h"
#include "tests/support/runs.h"

namespace forerun::test {

/// The body of a function of `int n, int m`, a matrix `a`, a vector `x` and a number `s`.
struct CountedKernel {
    std::string name;
    std::string body;
};

/// Fails the test unless each kernel's model, saved and read again, has no unknowns and gives the
/// flops of the run at each pair of these sizes. `helpers` is C that they may call.
void checkAgainstRuns(const std::vector<CountedKernel>& kernels, const std::string& helpers,
                      const std::vector<int>& sizes);

/// Of the outermost function of that text, which is written to k.c.
analysis::Analysis analyzed(const Scratch& folder, const std::string& source, Warnings& warnings,
                            analysis::Request request = {});
/// What its model demands.
Scope demandsAt(const analysis::Analysis& found, const Scope& arguments);

} // namespace forerun::test

#define SKIP_WITHOUT_LIBCLANG()                                                                    \
    if (!forerun::analysis::canReadSource()) {                                                     \
        SKIP_UNLESS_REQUIRED("Forerun was built without libclang");                                \
    }
