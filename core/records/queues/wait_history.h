// The latest waits of like jobs, and the bound that they give without any model of the queue
// (Brevik, Nurmi and Wolski, PPoPP 2006).
#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <vector>

namespace forerun {

/// With fewer, not even the longest wait bounds 95% of them at 95% confidence.
inline constexpr std::size_t fewestWaits = 59;
inline constexpr std::size_t mostWaitsKept = 1'000;

/// Which of so many waits, counted from the shortest and from zero, is the least that lies above
/// their 95th percentile with 95% confidence. `count` is at least `fewestWaits`.
std::size_t rankOfBound(std::size_t count);

class WaitHistory {
public:
    /// Three waits in a row above the bound are taken for a change in the queue, and all but the
    /// latest `fewestWaits` are then forgotten.
    void add(double wait);

    std::size_t size() const { return sorted_.size(); }
    const std::vector<double>& waits() const { return sorted_; }
    std::optional<double> bound() const;
    /// While it has too few: its longest wait, drawn towards `wider` by the share that it lacks.
    double boundOr(double wider) const;

private:
    void forgetOldest();

    std::deque<double> inOrder_;
    std::vector<double> sorted_;
    int missesInRow_ = 0;
};

} // namespace forerun
