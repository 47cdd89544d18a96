// The procedures of forerun/ma.f90.
#include "core/instrument/assertions/recording.h"

namespace forerun::ma {
namespace {

/// How every compiler's `CFI_cdesc_t` begins, by the standard.
struct FortranText {
    const char* characters;
    std::size_t length;
};

using Text = const FortranText*;

std::string_view withoutPadding(Text text) {
    const std::string_view padded =
        text != nullptr ? std::string_view(text->characters, text->length) : "";
    return padded.substr(0, padded.find_last_not_of(' ') + 1);
}

Annotation annotationOf(const void* caller, Marker marker, Text name, Text first = nullptr,
                        Text second = nullptr, double value = 0) {
    return {marker,
            withoutPadding(name),
            {withoutPadding(first), withoutPadding(second)},
            {.returnAddress = caller},
            value};
}

} // namespace

// NOLINTBEGIN(bugprone-macro-parentheses, readability-identifier-naming)
#define PROCEDURE(name, parameters, action, ...)                                                   \
    extern "C" [[gnu::visibility("default")]] void forerun_maf_##name parameters {                 \
        action(annotationOf(__builtin_return_address(0), Marker::__VA_ARGS__));                    \
    }

#define BLOCK(block, marker, parameters, ...)                                                      \
    PROCEDURE(block##_start, parameters, start, marker, __VA_ARGS__)                               \
    PROCEDURE(block##_end, (Text name), end, marker, name)

#define PARAMETERS(suffix, Number)                                                                 \
    PROCEDURE(input_##suffix, (Text name, Number value), declare, Input, name, nullptr, nullptr,   \
              value)                                                                               \
    PROCEDURE(derived_##suffix, (Text name, Text formula, Number value), declare, Derived, name,   \
              formula, nullptr, value)

PARAMETERS(int, int)
PARAMETERS(long, long long)
PARAMETERS(double, double)
PROCEDURE(ranks_int, (Text name, int value), declare, Ranks, name, nullptr, nullptr, value)
PROCEDURE(own_rank, (Text name, Text typical), declare, OwnRank, name, typical)
PROCEDURE(require, (Text condition), declare, Condition, nullptr, condition)
PROCEDURE(quantity, (Text name, Text formula), declare, Quantity, name, formula)

BLOCK(program, Program, (Text name), name)
BLOCK(subroutine, Subroutine, (Text name), name)
BLOCK(ignore, Ignore, (Text name), name)
BLOCK(branch, Branch, (Text name, Text times), name, times)
BLOCK(loop, Loop, (Text name, Text iterations), name, iterations)
BLOCK(flop, Flop, (Text name, Text flops), name, flops)
BLOCK(memory, Memory, (Text name, Text bytes), name, bytes)
BLOCK(loadstore, LoadStore, (Text name, Text loads, Text stores), name, loads, stores)
BLOCK(mpi, Mpi, (Text name, Text messages, Text bytes), name, messages, bytes)

extern "C" [[gnu::visibility("default")]] void forerun_maf_loop_count_int(int iterations) {
    count(iterations, false);
}

extern "C" [[gnu::visibility("default")]] void forerun_maf_loop_count_long(long long iterations) {
    count(iterations, false);
}
// NOLINTEND(bugprone-macro-parentheses, readability-identifier-naming)

} // namespace forerun::ma
