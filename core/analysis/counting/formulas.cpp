#include "core/analysis/counting/formulas.h"

#include "core/math/arithmetic.h"
#include <algorithm>
#include <span>

namespace forerun::analysis {
namespace {

Expression wholeNumber(std::int64_t value) {
    return Expression::number(static_cast<double>(value));
}

// Long lists go in halves, since the formula language limits depth.
Expression chained(Operation operation, std::span<const Expression> parts) {
    constexpr std::size_t longestChain = 12;
    const std::size_t cut = parts.size() > longestChain ? parts.size() / 2 : parts.size() - 1;
    return cut == 0 ? parts.front()
                    : Expression::apply(operation, {chained(operation, parts.first(cut)),
                                                    chained(operation, parts.subspan(cut))});
}

Expression formulaOfAtom(const Atom& atom) {
    if (atom.quotient) {
        return Expression::apply(Operation::Floor, {formulaOf(atom.quotient->dividend) /
                                                    formulaOf(atom.quotient->divisor)});
    }
    return atom.formula ? *atom.formula : Expression::name(atom.key);
}

Expression formulaOfTerm(const Monomial& monomial, std::int64_t coefficient) {
    std::vector<Expression> factors;
    if (coefficient != 1 || monomial.empty()) {
        factors.push_back(wholeNumber(coefficient));
    }
    for (auto atom = monomial.begin(); atom != monomial.end();) {
        const auto power = std::count(atom, monomial.end(), *atom);
        factors.push_back(power == 1 ? formulaOfAtom(*atom)
                                     : pow(formulaOfAtom(*atom), wholeNumber(power)));
        atom += power;
    }
    return chained(Operation::Multiply, factors);
}

/// The terms of one sign, without it, and the highest first.
std::vector<Expression> termsOfSign(const Polynomial& polynomial, int sign) {
    std::vector<Expression> terms;
    for (const auto& [monomial, coefficient] : polynomial.terms()) {
        if (coefficient * sign > 0) {
            terms.push_back(formulaOfTerm(monomial, coefficient * sign));
        }
    }
    std::ranges::reverse(terms);
    return terms;
}

Expression sumOfTerms(const std::vector<Expression>& terms) {
    return terms.empty() ? wholeNumber(0) : chained(Operation::Add, terms);
}

Expression comparisonOf(const Polynomial& guard) {
    const Expression more = sumOfTerms(termsOfSign(guard, 1));
    const Expression less = sumOfTerms(termsOfSign(guard, -1));
    return more.literal() ? Expression::apply(Operation::LessOrEqual, {less, more})
                          : Expression::apply(Operation::GreaterOrEqual, {more, less});
}

bool hasQuotients(const Polynomial& polynomial) {
    return std::ranges::any_of(polynomial.atoms(),
                               [](const Atom& atom) { return atom.quotient != nullptr; });
}

// Guards with quotients go inside the others, which keep their divisors from being zero.
Expression formulaOfPiece(const Piece& piece) {
    Expression formula = formulaOf(piece.value);
    for (const bool divides : {true, false}) {
        std::vector<Expression> tests;
        for (const Polynomial& guard : piece.guards) {
            if (hasQuotients(guard) == divides) {
                tests.push_back(comparisonOf(guard));
            }
        }
        if (!tests.empty()) {
            formula = Expression::apply(Operation::If,
                                        {chained(Operation::And, tests), formula, wholeNumber(0)});
        }
    }
    return formula;
}

/// Whether the guard is "name >= least", and the piece would be zero for 0, ..., least - 1 anyway.
bool isNeedless(const Polynomial& guard, const Piece& piece, Assumed& assumed) {
    constexpr std::int64_t mostToTry = 8;
    const std::vector<Atom> atoms = guard.atoms();
    if (atoms.size() != 1 || !atoms.front().isName()) {
        return false;
    }
    const std::string& name = atoms.front().key;
    const std::int64_t least = (Polynomial::name(name) - guard).constant().value_or(0);
    const auto dividesByIt = [&](const Polynomial& part) {
        return std::ranges::any_of(part.atoms(), [&](const Atom& atom) {
            return atom.quotient && atom.quotient->divisor.mentions(name);
        });
    };
    if (least < 1 || least > mostToTry || dividesByIt(piece.value) ||
        std::ranges::any_of(piece.guards, dividesByIt)) {
        return false;
    }
    for (std::int64_t value = 0; value < least; ++value) {
        if (!piece.value.with(name, value).isZero()) {
            return false;
        }
    }
    assumed.insert(name);
    return true;
}

/// Whether the piece only tells how C rounds the quotient of a negative input.
bool isOfNegativeQuotient(const Piece& piece, const Guards& facts, Assumed& assumed) {
    if (!hasQuotients(piece.value)) {
        return false;
    }
    Guards all = joined(piece.guards, facts);
    Assumed names;
    for (const Polynomial& guard : piece.guards) {
        for (const Atom& atom : guard.atoms()) {
            if (atom.isName() && names.insert(atom.key).second) {
                all.push_back(Polynomial::of(atom));
            }
        }
    }
    if (mayHold(all)) {
        return false;
    }
    assumed.merge(names);
    return true;
}

} // namespace

Region tidied(const Region& count, const Guards& facts, Assumed& assumed) {
    Region result;
    for (const Piece& piece : count) {
        if (!mayHold(joined(piece.guards, facts)) || isOfNegativeQuotient(piece, facts, assumed)) {
            continue;
        }
        Guards& kept = result.emplace_back(piece).guards;
        std::erase_if(kept, [&](const Polynomial& guard) {
            return (!facts.empty() && implies(facts, guard)) || isNeedless(guard, piece, assumed);
        });
    }
    return coalesced(added(result, {}));
}

Expression formulaOf(const Polynomial& polynomial) {
    const std::vector<Expression> gains = termsOfSign(polynomial, 1);
    const std::vector<Expression> losses = termsOfSign(polynomial, -1);
    Expression sum = sumOfTerms(gains);
    if (!losses.empty()) {
        sum = gains.empty() ? -sumOfTerms(losses) : sum - sumOfTerms(losses);
    }
    return polynomial.denominator() == 1 ? sum : sum / wholeNumber(polynomial.denominator());
}

Expression formulaOf(const Region& count) {
    std::vector<Expression> parts;
    std::ranges::transform(count, std::back_inserter(parts), formulaOfPiece);
    return sumOfTerms(parts);
}

Expression meanOf(const Region& count, const Region& passes) {
    if (count.empty() || count == passes) {
        return wholeNumber(count.empty() ? 0 : 1);
    }
    Region mean;
    for (const Piece& piece : passes.size() == 1 ? count : Region()) {
        if (const auto each = piece.value.over(passes.front().value)) {
            mean.push_back({piece.guards, *each});
        }
    }
    if (mean.size() == count.size()) {
        return formulaOf(mean);
    }
    const Expression divisor = formulaOf(passes);
    return Expression::apply(Operation::If,
                             {Expression::apply(Operation::Greater, {divisor, wholeNumber(0)}),
                              formulaOf(count) / divisor, wholeNumber(0)});
}

Expression denialOf(const Guards& guards) {
    std::vector<Expression> ways;
    for (const Polynomial& guard : guards) {
        ways.push_back(comparisonOf(oppositeOf(guard)));
    }
    return ways.empty() ? wholeNumber(0) : chained(Operation::Or, ways);
}

} // namespace forerun::analysis
