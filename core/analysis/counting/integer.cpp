#include "core/analysis/counting/integer.h"

#include "core/analysis/counting/formulas.h"
#include "core/math/arithmetic.h"
#include <algorithm>

namespace forerun::analysis {
namespace {

constexpr std::size_t mostCases = 48;

Integer settled(Cases cases) {
    const auto isLikeFirst = [&](const Piece& piece) { return piece.value == cases.front().value; };
    if (!cases.empty() && std::ranges::all_of(cases, isLikeFirst)) {
        return integerOf(cases.front().value);
    }
    return cases.empty() || cases.size() > mostCases ? Integer() : std::move(cases);
}

/// Whether it cannot be negative unless an input is, which is then assumed not to be.
bool isTakenAsNatural(const Polynomial& value, Assumed& assumed) {
    const auto hasNoMinus = [](const Polynomial& part) {
        return std::ranges::all_of(part.terms(), [](const auto& term) { return term.second > 0; });
    };
    const std::vector<Atom> atoms = value.atoms();
    if (value.varies() || !hasNoMinus(value) || std::ranges::any_of(atoms, [&](const Atom& atom) {
            return atom.quotient && !hasNoMinus(atom.quotient->dividend);
        })) {
        return false;
    }
    for (const Atom& atom : atoms) {
        if (atom.isName()) {
            assumed.insert(atom.key);
        }
    }
    return true;
}

// C rounds toward zero.
Cases quotientCases(const Polynomial& a, const Polynomial& b, Assumed& assumed) {
    Cases cases;
    for (const int below : {1, -1}) {
        if (below < 0 ? isTakenAsNatural(b, assumed) : !mayHold({b - 1})) {
            continue;
        }
        const Polynomial divisor = b * below;
        if (isTakenAsNatural(a, assumed)) {
            cases.push_back({{divisor - 1}, floorOf(a, divisor) * below});
        } else {
            cases.push_back({{divisor - 1, a}, floorOf(a, divisor) * below});
            cases.push_back({{divisor - 1, oppositeOf(a)}, floorOf(-a, divisor) * -below});
        }
    }
    return cases;
}

std::optional<Polynomial> powerOfTwo(const Polynomial& exponent) {
    constexpr std::int64_t widest = 62;
    if (const auto bits = exponent.constant()) {
        return *bits >= 0 && *bits <= widest ? std::optional<Polynomial>(std::int64_t{1} << *bits)
                                             : std::nullopt;
    }
    return exponent.varies() ? std::nullopt
                             : std::optional(Polynomial::ofFormula(
                                   pow(Expression::number(2), formulaOf(exponent))));
}

Integer bitwise(std::string_view operation, const Polynomial& a, const Polynomial& b) {
    if (operation == "<<" || operation == ">>") {
        const auto factor = powerOfTwo(b);
        return !factor ? Integer()
                       : integerOf(operation == "<<" ? a * *factor : floorOf(a, *factor));
    }
    const auto left = a.constant();
    const auto right = b.constant();
    if (left && right) {
        return integerOf(operation == "&"   ? *left & *right
                         : operation == "|" ? *left | *right
                                            : *left ^ *right);
    }
    if (operation != "&" || !right) {
        return operation == "&" && left ? bitwise(operation, b, a) : Integer();
    }
    // A mask of the low bits gives a remainder, and one of the others rounds down.
    const Polynomial size = *right < 0 ? -b : b + 1;
    if (!std::has_single_bit(static_cast<std::uint64_t>(*size.constant()))) {
        return std::nullopt;
    }
    const Polynomial rounded = floorOf(a, size) * size;
    return integerOf(*right < 0 ? rounded : a - rounded);
}

Integer compared(std::string_view operation, const Polynomial& excess) {
    if (operation == "==" || operation == "!=") {
        const int equal = operation == "==" ? 1 : 0;
        return Cases{
            {{excess, -excess}, equal}, {{excess - 1}, 1 - equal}, {{-excess - 1}, 1 - equal}};
    }
    const Polynomial guard =
        (operation.starts_with('>') ? excess : -excess) - (operation.ends_with('=') ? 0 : 1);
    return Cases{{{guard}, 1}, {{oppositeOf(guard)}, 0}};
}

Integer ofPolynomials(std::string_view operation, const Polynomial& a, const Polynomial& b,
                      Assumed& assumed) {
    if (operation == "+" || operation == "-") {
        return integerOf(operation == "+" ? a + b : a - b);
    }
    if (operation == "*") {
        return integerOf(a * b);
    }
    if (operation == "/" || operation == "%") {
        Cases cases = quotientCases(a, b, assumed);
        for (Piece& piece : cases) {
            piece.value = operation == "/" ? piece.value : a - b * piece.value;
        }
        return cases;
    }
    constexpr std::array comparisons{"<", "<=", ">", ">=", "==", "!="};
    return std::ranges::count(comparisons, operation) > 0 ? compared(operation, a - b)
                                                          : bitwise(operation, a, b);
}

} // namespace

Integer integerOf(Polynomial value) {
    return Cases{{{}, std::move(value)}};
}

std::optional<Polynomial> onlyCaseOf(const Integer& integer) {
    return integer && integer->size() == 1 ? std::optional(integer->front().value) : std::nullopt;
}

std::optional<std::int64_t> constantOf(const Integer& integer) {
    const auto value = onlyCaseOf(integer);
    return value ? value->constant() : std::nullopt;
}

Cases casesOf(const Region& sum) {
    Cases cases{{{}, 0}};
    for (const Piece& piece : sum) {
        Cases next = without(cases, {piece});
        for (const Piece& old : cases) {
            addPiece(next, joined(old.guards, piece.guards), old.value + piece.value);
        }
        cases = next.size() <= mostCases ? std::move(next) : throw NoClosedForm();
    }
    return coalesced(std::move(cases));
}

Truth truthOf(const Integer& integer) {
    if (!integer) {
        return std::nullopt;
    }
    Region region;
    for (const auto& [guards, value] : *integer) {
        addPiece(region, joined(guards, {value - 1}), 1);
        addPiece(region, joined(guards, {oppositeOf(value)}), 1);
    }
    return coalesced(std::move(region));
}

Integer chosen(const Truth& condition, const Integer& ifSo, const Integer& ifNot) {
    if (ifSo == ifNot || (condition && condition->empty())) {
        return ifNot;
    }
    if (condition == everywhere()) {
        return ifSo;
    }
    if (!condition || !ifSo || !ifNot) {
        return std::nullopt;
    }
    Cases cases = within(*ifSo, *condition);
    std::ranges::move(without(*ifNot, *condition), std::back_inserter(cases));
    return settled(coalesced(std::move(cases)));
}

Integer calculated(std::string_view operation, const Integer& a, const Integer& b,
                   Assumed& assumed) try {
    if (!a || !b) {
        return std::nullopt;
    }
    Cases cases;
    for (const Piece& left : *a) {
        for (const Piece& right : *b) {
            const Integer part = ofPolynomials(operation, left.value, right.value, assumed);
            if (!part) {
                return std::nullopt;
            }
            for (const auto& [guards, value] : *part) {
                addPiece(cases, joined(joined(left.guards, right.guards), guards), value);
            }
        }
    }
    return settled(std::move(cases));
} catch (const NoClosedForm&) {
    return std::nullopt;
}

} // namespace forerun::analysis
