// Turns a slowdown into a contract's output, by a rule base: 1 is kept and 0 is violated.
#pragma once

#include "core/contracts/rules/rule_base.h"

#include <unordered_map>

namespace forerun {

inline constexpr std::string_view usualRules = R"(var timeRatio (0, 10) {
    set trapez LOW (0, 1, 0, 1);
    set trapez HIGH (2, 10, 1, 0);
}
var contract (-1, 2) {
    set triangle OK (1, 1, 1);
    set triangle VIOLATED (0, 1, 1);
}
if (timeRatio == LOW) { contract = OK; }
if (timeRatio == HIGH) { contract = VIOLATED; }
)";

inline constexpr std::string_view usualSignatureRules = R"(var distanceFromCentroid (0, 100) {
    set trapez SHORT (0, .3, 0, .3);
    set trapez LONG (.6, 100, .3, 0);
}
var contract (-1, 2) {
    set triangle OK (1, 1, 1);
    set triangle VIOLATED (0, 1, 1);
}
if (distanceFromCentroid == SHORT) { contract = OK; }
if (distanceFromCentroid == LONG) { contract = VIOLATED; }
)";

/// For one thread: it remembers its answers, since a centroid is slow to find.
class Arbiter {
public:
    /// Throws `InputError` unless the rules lead to `contract` from `timeRatio`, from
    /// `distanceFromCentroid` or from both. The usual rules serve for an input that they lack.
    explicit Arbiter(std::string_view rules = usualRules, const std::string& file = {});

    /// Nothing where no rule holds.
    std::optional<double> outputFor(double timeRatio);
    /// The same for a time that may exceed the promised one up to `tolerated`. There, the ratio is
    /// 1.5, at which the usual rules are undecided.
    std::optional<double> outputFor(double seconds, double promised, double tolerated);
    /// The same for a distance from a signature's centroid.
    std::optional<double> outputAt(double distance);

private:
    class Procedure {
    public:
        Procedure(const RuleBase& rules, std::string input, std::string_view usual);
        std::optional<double> outputFor(double value);

    private:
        std::string input_;
        RuleBase rules_;
        std::unordered_map<long, std::optional<double>> known_;
    };

    explicit Arbiter(const RuleBase& rules);

    Procedure onRatio_;
    Procedure onDistance_;
};

} // namespace forerun
