// libFuzzer's way in. FORERUN_FUZZ names the target.
#include "tests/fuzz/targets.h"

#include <cstdint>
#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace forerun::test;
    static const char* const name = std::getenv("FORERUN_FUZZ");
    static const FuzzTarget target = fuzzTargets().at(name != nullptr ? name : "file");
    tryOn(target, {data, data + size});
    return 0;
}
