// Random numbers that are the same with every compiler, as those of the standard's distributions
// are not.
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>

namespace forerun {

/// SplitMix64 (Steele, Lea and Flood, OOPSLA 2014).
class Random {
public:
    /// Streams of one seed are independent of each other.
    explicit Random(std::uint64_t seed, std::uint64_t stream = 0)
        : state_(mixed(mixed(seed) + stream)) {}

    std::uint64_t bits() { return mixed(state_ += 0x9e3779b97f4a7c15); }
    /// From zero up to, but never, one.
    double uniform() { return static_cast<double>(bits() >> 11U) * 0x1p-53; }
    /// `count` must be from 1 to 2^32.
    std::size_t below(std::size_t count) { return ((bits() >> 32U) * count) >> 32U; }
    bool oneIn(std::size_t count) { return below(count) == 0; }
    /// Of mean one.
    double exponential() { return -std::log(1 - uniform()); }

private:
    static std::uint64_t mixed(std::uint64_t value) {
        value = (value ^ (value >> 30U)) * 0xbf58476d1ce4e5b9;
        value = (value ^ (value >> 27U)) * 0x94d049bb133111eb;
        return value ^ (value >> 31U);
    }

    std::uint64_t state_;
};

} // namespace forerun
