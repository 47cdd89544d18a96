// The ways in which an amount may depend on one parameter: x^a * log2(x)^b, the performance model
// normal form of Calotoiu et al. (2013), with falling powers added.
#pragma once

#include "core/math/expression.h"

#include <span>

namespace forerun::scaling {

inline constexpr std::size_t mostParameters = 4;

/// The default is 1, whatever x is.
struct Factor {
    int twelfths = 0; ///< The power of x. Twelfths hold halves, thirds and quarters exactly.
    int logs = 0;

    /// NaN or infinite outside its domain.
    double at(double x) const;
    bool isOne() const { return twelfths == 0 && logs == 0; }
    /// "2", "1/2", "-1"
    std::string powerText() const;

    auto operator<=>(const Factor&) const = default;
};

inline constexpr Factor linear{.twelfths = 12};

struct FactorChoice {
    Factor factor;
    double odds = 0; ///< How often programs behave so, relative to the other choices.
    bool common = false;
};

/// The factors that are defined from `least` to `most`, from the one that falls fastest over that
/// range to the one that rises fastest.
std::vector<FactorChoice> factorsFor(std::string_view parameter, double least, double most);

} // namespace forerun::scaling
