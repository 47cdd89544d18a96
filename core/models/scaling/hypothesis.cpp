#include "core/models/scaling/hypothesis.h"

#include <algorithm>
#include <cmath>

namespace forerun::scaling {
namespace {

// The bits of `Hypothesis::sets` whose sets hold the axis.
constexpr std::array<unsigned, mostParameters> setsWithAxis{0xAAAA, 0xCCCC, 0xF0F0, 0xFF00};

constexpr double costOfTerm = 0.7;
constexpr double costOfExtraTerm = 2.5;
constexpr double costOfNoConstant = 2;
constexpr double costOfNegativeConstant = 1.5;
constexpr double costOfNegativeTerm = 6;

unsigned setOfAxis(std::size_t axis) {
    return 1U << (1U << axis);
}

/// The sets of that term and of those after it.
unsigned fromTerm(unsigned sets, std::ptrdiff_t term) {
    for (; term > 0; --term) {
        sets &= sets - 1;
    }
    return sets;
}

template <class Visit>
void forEachBit(unsigned bits, const Visit& visit) {
    for (; bits != 0; bits &= bits - 1) {
        visit(static_cast<unsigned>(std::countr_zero(bits)));
    }
}

} // namespace

bool Hypothesis::uses(std::size_t axis) const {
    return (sets & setsWithAxis[axis]) != 0;
}

Hypothesis Hypothesis::without(int term) const {
    const unsigned later = fromTerm(sets, term);
    if (later == 0) {
        return {sets, factors};
    }
    Hypothesis rest = *this;
    rest.sets ^= 1U << static_cast<unsigned>(std::countr_zero(later));
    return FactorTable::normalised(rest).value_or(rest);
}

std::uint64_t Hypothesis::key() const {
    std::uint64_t key = sets;
    for (std::size_t axis = 0; axis < mostParameters; ++axis) {
        key = (key << 8U) | (uses(axis) ? factors[axis] : 0U);
    }
    return (((key << 8U) | extraAxis) << 8U) | extraFactor;
}

FactorTable::FactorTable(const Points& points) : pointCount_(points.all.size()) {
    for (std::size_t i = 0; i < points.axes.size(); ++i) {
        const Axis& axis = points.axes[i];
        if (!axis.varies()) {
            continue;
        }
        varying_ |= 1U << i;
        Column& column = axes_[i];
        column.choices = factorsFor(axis.name, axis.least, axis.most);
        const double likeliest = std::ranges::max(column.choices, {}, &FactorChoice::odds).odds;
        double total = 0;
        for (const FactorChoice& choice : column.choices) {
            column.logOdds.push_back(std::log(choice.odds / likeliest));
            total += choice.odds / likeliest;
            for (const Point& point : points.all) {
                column.values.push_back(choice.factor.at(point.at[i]));
            }
        }
        column.logTotal = std::log(total);
    }
}

Hypothesis FactorTable::start() const {
    Hypothesis hypothesis;
    forEachBit(varying_, [&](unsigned axis) {
        const auto found = std::ranges::find(choices(axis), linear, &FactorChoice::factor);
        hypothesis.factors[axis] = found == choices(axis).end()
                                       ? 0
                                       : static_cast<std::uint8_t>(found - choices(axis).begin());
    });
    return hypothesis;
}

std::optional<Hypothesis> FactorTable::normalised(Hypothesis hypothesis) {
    if (!hypothesis.hasExtra()) {
        return hypothesis;
    }
    const std::size_t axis = hypothesis.extraAxis;
    const unsigned alone = setOfAxis(axis);
    std::uint8_t& factor = hypothesis.factors[axis];
    if (!hypothesis.uses(axis) || factor == hypothesis.extraFactor) {
        if ((hypothesis.sets & alone) != 0) {
            return std::nullopt;
        }
        factor = hypothesis.extraFactor;
        return Hypothesis{static_cast<std::uint16_t>(hypothesis.sets | alone), hypothesis.factors};
    }
    if ((hypothesis.sets & setsWithAxis[axis]) == alone && factor < hypothesis.extraFactor) {
        std::swap(factor, hypothesis.extraFactor);
    }
    return hypothesis;
}

double FactorTable::logPrior(const Hypothesis& hypothesis, double plainness) const {
    const auto ofFactor = [&](std::size_t axis, std::size_t factor) {
        return (plainness * axes_[axis].logOdds[factor]) - (axes_[axis].logTotal / plainness);
    };
    const int products = std::popcount(hypothesis.sets >> 1U & 0x7FFFU);
    double prior = -costOfTerm * std::max(0, products - 1);
    prior -= hypothesis.hasConstant() ? 0 : costOfNoConstant;
    for (std::size_t axis = 0; axis < mostParameters; ++axis) {
        prior += hypothesis.uses(axis) ? ofFactor(axis, hypothesis.factors[axis]) : 0;
    }
    if (hypothesis.hasExtra()) {
        prior += ofFactor(hypothesis.extraAxis, hypothesis.extraFactor) - costOfExtraTerm;
    }
    return prior;
}

// A program's cost is a sum of parts, and parts are seldom negative. But a logarithm has no natural
// zero: n * log(p / 8) is spelled n * log(p) - 3 * n.
double FactorTable::costOfNegative(const Hypothesis& hypothesis, std::ptrdiff_t term) const {
    const unsigned later = fromTerm(hypothesis.sets, term);
    if (later == 0) {
        return costOfNegativeTerm;
    }
    const auto set = static_cast<unsigned>(std::countr_zero(later));
    bool shiftsLog = false;
    forEachBit(varying_ & ~set, [&](unsigned axis) {
        const bool isPartner = ((hypothesis.sets >> (set | (1U << axis))) & 1U) != 0;
        shiftsLog = shiftsLog ||
                    (isPartner && choices(axis)[hypothesis.factors[axis]].factor == Factor{0, 1});
    });
    if (shiftsLog) {
        return 0;
    }
    return set == 0 ? costOfNegativeConstant : costOfNegativeTerm;
}

void FactorTable::evaluate(const Hypothesis& hypothesis, std::span<double> values) const {
    forEachBit(hypothesis.sets, [&](unsigned set) {
        const std::span<double> term = values.first(pointCount_);
        std::ranges::fill(term, 1.0);
        forEachBit(set, [&](unsigned axis) {
            std::ranges::transform(term, valuesOf(axis, hypothesis.factors[axis]), term.begin(),
                                   std::multiplies<>());
        });
        values = values.subspan(pointCount_);
    });
    if (hypothesis.hasExtra()) {
        std::ranges::copy(valuesOf(hypothesis.extraAxis, hypothesis.extraFactor), values.begin());
    }
}

std::vector<Term> FactorTable::termsOf(const Hypothesis& hypothesis) const {
    std::vector<Term> terms;
    forEachBit(hypothesis.sets, [&](unsigned set) {
        Term& term = terms.emplace_back();
        forEachBit(set, [&](unsigned axis) {
            term.factors[axis] = choices(axis)[hypothesis.factors[axis]].factor;
        });
    });
    if (hypothesis.hasExtra()) {
        terms.emplace_back().factors[hypothesis.extraAxis] =
            choices(hypothesis.extraAxis)[hypothesis.extraFactor].factor;
    }
    return terms;
}

} // namespace forerun::scaling
