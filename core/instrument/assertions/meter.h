// What the program itself has done so far: without the work of MPI, of this library, and of what it
// has asked to be ignored.
#pragma once

#include "core/instrument/valgrind/request.h"
#include <string_view>

namespace forerun::ma {

/// Flops, loads, stores, messages, and the bytes of those.
using Readings = std::array<std::uint64_t, 5>;

/// What could be measured.
struct Instruments {
    std::string_view counters;
    std::array<bool, 5> reads{};
    bool readsMemory = false;
};

/// On the thread whose blocks are recorded, while that stands aside.
void startMeter();
Instruments stopMeter();
bool isMeteredThread();
/// As they were when that thread stood aside.
Readings readings();

/// From one to the other, what the calling thread does is not the program's. They may nest.
void standAside();
void stepBack();

struct Aside {
    Aside() { standAside(); }
    Aside(const Aside&) = delete;
    Aside& operator=(const Aside&) = delete;
    ~Aside() { stepBack(); }
};

} // namespace forerun::ma
