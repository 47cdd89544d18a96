// When a contract's output over time amounts to a violation: by its severity, its persistence and
// its cumulative effect.
#pragma once

namespace forerun {

/// An output below this speaks for a violation.
inline constexpr double undecidedOutput = 0.5;

/// Outputs below the middle run up a debt, the faster the worse they are, and good ones pay it off
/// at half that pace. So one brief dip stays quiet, and many do not.
class Policy {
public:
    explicit Policy(double sensitivity = 1) : limit_(usualLimit / sensitivity) {}

    /// The output held for that long.
    void add(double output, double seconds);
    /// Once it is, it stays so until the whole debt is paid.
    bool isViolated() const { return isViolated_; }

private:
    static constexpr double usualLimit = 2; ///< Seconds of utter violation.

    double limit_;
    double debt_ = 0;
    bool isViolated_ = false;
};

} // namespace forerun
