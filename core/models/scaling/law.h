// What measurements say of one amount: symbolic laws, each with the probability that it holds.
#pragma once

#include "core/math/distribution.h"
#include "core/models/scaling/factor.h"

#include <array>

namespace forerun::scaling {

using Position = std::array<double, mostParameters>; ///< A value for each axis of a law.

inline constexpr double widestDeviation = 10;
/// A program that strays from a law where it was measured strays further where it was not.
inline constexpr double furtherDrift = 7;
inline constexpr double mostFurtherDrift = 0.2;
/// Where a range spans a factor of 20 on either side, more width would say no more.
inline constexpr double widestDoubt = 1.8;
inline constexpr int roundsOfCentring = 12;

struct Term {
    double coefficient = 0;
    std::array<Factor, mostParameters> factors{};

    double shapeAt(const Position& at) const;
};

/// A sum of terms, which gives the median. Deviations from it are relative: standard deviations
/// of the logarithm.
struct Candidate {
    double probability = 1;
    std::vector<Term> terms;
    std::vector<double> covariance; ///< Of the coefficients, row by row.
    double noise = 0;               ///< From run to run, and from one input to another.
    double drift = 0; ///< How far the program strays from the law as a parameter grows e-fold.

    double valueAt(const Position& at) const;
    /// Whether all its numbers are finite, and its deviations no wider than `widestDeviation`.
    bool isSound() const;
};

/// A parameter, and the range over which it was measured.
struct Axis {
    std::string name;
    double least = 0;
    double most = 0;

    bool varies() const { return least < most; }
    /// The scale on which distances are taken: logarithmic, where the range allows.
    double scaled(double x) const;
};

struct Regime {
    std::vector<Candidate> candidates; ///< The most probable first.
};

/// The second regime holds from `at` upwards.
struct Change {
    std::size_t axis = 0;
    double at = 0;
};

struct Estimate {
    double median = 0;
    double meanOverMedian = 1;
    // Standard deviations of the logarithm.
    double noise = 0; ///< Would remain however much was measured.
    double doubt = 0; ///< About the law and its coefficients.
    bool spreadKnown = true;
    bool extrapolated = false;

    /// The same times a factor, whose own doubt adds to it.
    Estimate scaled(double factor, double doubtOfFactor) const;
    Distribution distribution() const;
    Range range(double assumedSpread = defaultSpread) const;
};

struct Law {
    std::vector<Axis> axes;
    std::vector<Regime> regimes; ///< One, or two with a `change`.
    std::optional<Change> change;
    double leastValue = 0;     ///< The smallest that was measured.
    double meanOverMedian = 1; ///< As the measurements show it.
    std::size_t samples = 0;
    std::size_t censored = 0; ///< Of the samples.
    std::size_t outliers = 0; ///< Likewise.

    /// Nothing that was measured ran to its end, so the law only tells of a lower bound.
    bool isLowerBound() const { return censored == samples; }
    bool knowsSpread() const { return samples - censored > 1; }
    /// The axes that it cannot do without.
    std::vector<std::string> parameters() const;

    /// Nothing if `arguments` lacks one of its parameters.
    std::optional<Position> positionOf(const Scope& arguments) const;
    /// A position by the names of the axes.
    Scope scopeOf(const Position& at) const;
    const Regime& regimeAt(const Position& at) const;
    /// Always finite, and never negative. law_equations.cpp writes its median out as formulas.
    Estimate estimate(const Position& at) const;
    std::optional<Estimate> estimate(const Scope& arguments) const;
    /// How the doubts at two places go together, on the log scale.
    double covariance(const Position& first, const Position& second) const;
};

} // namespace forerun::scaling
