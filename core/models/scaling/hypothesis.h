// The form of a law, without its coefficients, and the forms that some points allow.
#pragma once

#include "core/models/scaling/points.h"

#include <bit>

namespace forerun::scaling {

inline constexpr std::size_t mostTerms = 6;

/// Each axis has one factor, and each term multiplies the factors of a set of axes. One more term
/// may have a factor of its own, as in n/p + log(p).
struct Hypothesis {
    static constexpr std::uint8_t none = 0xFF;

    /// Bit s is set if there is a term over the axes in the bits of s. Bit 0 is the constant.
    std::uint16_t sets = 1;
    std::array<std::uint8_t, mostParameters> factors{}; ///< Places in `FactorTable::choices`.
    std::uint8_t extraAxis = none;
    std::uint8_t extraFactor = 0;

    bool uses(std::size_t axis) const;
    bool hasExtra() const { return extraAxis != none; }
    bool hasConstant() const { return (sets & 1U) != 0; }
    int termCount() const { return std::popcount(sets) + (hasExtra() ? 1 : 0); }
    /// Terms count in the order of their sets, and the extra one comes last.
    Hypothesis without(int term) const;
    /// Equal for hypotheses that have the same terms.
    std::uint64_t key() const;
};

/// Every factor that each axis allows, evaluated once at every point.
class FactorTable {
public:
    explicit FactorTable(const Points& points);

    /// Empty for an axis that does not vary.
    const std::vector<FactorChoice>& choices(std::size_t axis) const { return axes_[axis].choices; }
    /// The bits of the axes that vary.
    unsigned varying() const { return varying_; }
    /// A constant, with each axis ready to be linear.
    Hypothesis start() const;
    /// The same terms, always spelled in the same way; nothing if one of them is there twice.
    static std::optional<Hypothesis> normalised(Hypothesis hypothesis);

    /// How probable the form is before the points are seen. A `plainness` above 1 favours the
    /// common factors further.
    double logPrior(const Hypothesis& hypothesis, double plainness) const;
    /// What the log prior loses if that term's coefficient is negative.
    double costOfNegative(const Hypothesis& hypothesis, std::ptrdiff_t term) const;
    /// Each term at each point, term after term.
    void evaluate(const Hypothesis& hypothesis, std::span<double> values) const;
    std::vector<Term> termsOf(const Hypothesis& hypothesis) const;

private:
    struct Column {
        std::vector<FactorChoice> choices;
        std::vector<double> logOdds; ///< Against the likeliest choice.
        std::vector<double> values;
        double logTotal = 0;
    };

    std::span<const double> valuesOf(std::size_t axis, std::size_t factor) const {
        return std::span(axes_[axis].values).subspan(factor * pointCount_, pointCount_);
    }

    std::size_t pointCount_;
    unsigned varying_ = 0;
    std::array<Column, mostParameters> axes_;
};

} // namespace forerun::scaling
