// What the tests of the FFTW study need around them: FFTW itself, and stand-ins for other builds.
#pragma once

#include "tests/support/files.h"
#include "tests/support/process.h"

#include <QTest>

namespace forerun::test {

inline bool hasFftw() {
    return runProgram({"pkg-config", "--exists", "fftw3"}, ".").status == 0;
}

/// A library that is FFTW in all but what `source` defines. Empty if it does not compile.
inline std::string alteredFftw(const Scratch& folder, const std::string& source) {
    folder.write("altered.c", source);
    const Exited compiler = runProgram({"cc", "-shared", "-fPIC", "altered.c", "-o", "altered.so",
                                        "-Wl,--no-as-needed", "-lfftw3"},
                                       folder.path());
    return compiler.status == 0 ? folder.path("altered.so").string() : "";
}

} // namespace forerun::test

#define SKIP_WITHOUT_FFTW()                                                                        \
    if (!forerun::test::hasFftw()) {                                                               \
        QSKIP("FFTW is absent; install libfftw3-dev");                                             \
    }
