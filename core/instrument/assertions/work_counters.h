// Counts flops, loads and stores: by our Valgrind tool if the program runs under it, or else by
// PAPI.
#pragma once

#include "core/instrument/valgrind/request.h"
#include <string_view>

namespace forerun::ma {

/// Of the thread that starts them, and of those that it starts later. Only it may read them.
class WorkCounters {
public:
    void start();
    /// "valgrind", "papi", or nothing.
    std::string_view source() const { return source_; }
    bool counts(std::size_t place) const { return counted_[place]; }
    Work read() const;

private:
    void startPapi();

    std::string_view source_;
    std::array<bool, 3> counted_{};
    int events_ = -1;
};

} // namespace forerun::ma
