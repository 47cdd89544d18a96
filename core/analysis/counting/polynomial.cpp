#include "core/analysis/counting/polynomial.h"

#include <algorithm>
#include <numeric>

namespace forerun::analysis {
namespace {

constexpr std::size_t mostTerms = 2000;
constexpr std::size_t highestDegree = 24;
constexpr std::size_t longestKey = 2000;

std::int64_t checkedProduct(std::int64_t a, std::int64_t b) {
    std::int64_t result = 0;
    if (__builtin_mul_overflow(a, b, &result) || result == INT64_MIN) {
        throw NoClosedForm();
    }
    return result;
}

void addTerm(Polynomial::Terms& terms, const Monomial& monomial, std::int64_t coefficient) {
    std::int64_t& sum = terms[monomial];
    if (__builtin_add_overflow(sum, coefficient, &sum) || sum == INT64_MIN) {
        throw NoClosedForm();
    }
}

std::string keyOf(const Polynomial& polynomial) {
    std::string key;
    for (const auto& [monomial, coefficient] : polynomial.terms()) {
        key += '+' + std::to_string(coefficient);
        for (const Atom& atom : monomial) {
            key += '*' + atom.key;
        }
    }
    return key;
}

Polynomial quotientAtom(const Polynomial& dividend, const Polynomial& divisor) {
    std::string key = "~(" + keyOf(dividend) + '/' + keyOf(divisor) + ')';
    if (key.size() > longestKey) {
        throw NoClosedForm();
    }
    return Polynomial::of({std::move(key), std::make_shared<Quotient>(dividend, divisor)});
}

// Whole multiples move out, so that equal quotients look equal, and an index can leave one.
Polynomial floorByNumber(const Polynomial& dividend, std::int64_t divisor) {
    Polynomial::Terms whole;
    Polynomial::Terms rest;
    std::int64_t common = divisor;
    for (const auto& [monomial, coefficient] : dividend.terms()) {
        const std::int64_t times =
            monomial.empty() ? floorOfWhole(coefficient, divisor) : coefficient / divisor;
        whole[monomial] = times;
        rest[monomial] = coefficient - checkedProduct(times, divisor);
        common = monomial.empty() ? common : std::gcd(common, rest[monomial]);
    }
    if (common == divisor) {
        return Polynomial(std::move(whole));
    }
    for (auto& [monomial, coefficient] : rest) {
        coefficient /= common;
    }
    return Polynomial(std::move(whole)) +
           quotientAtom(Polynomial(std::move(rest)), divisor / common);
}

} // namespace

bool Atom::mentions(const std::string& name) const {
    return quotient ? quotient->dividend.mentions(name) || quotient->divisor.mentions(name)
                    : key == name;
}

Polynomial::Polynomial(std::int64_t constant) {
    if (constant != 0) {
        addTerm(terms_, {}, constant);
    }
}

Polynomial::Polynomial(Terms terms, std::int64_t denominator)
    : terms_(std::move(terms)), denominator_(denominator) {
    std::erase_if(terms_, [](const auto& term) { return term.second == 0; });
    if (terms_.size() > mostTerms ||
        (!terms_.empty() && terms_.rbegin()->first.size() > highestDegree)) {
        throw NoClosedForm();
    }
    std::int64_t common = denominator_;
    for (const auto& [monomial, coefficient] : terms_) {
        common = std::gcd(common, coefficient);
    }
    common = denominator_ < 0 ? -std::abs(common) : common;
    denominator_ /= common;
    for (auto& [monomial, coefficient] : terms_) {
        coefficient /= common;
    }
}

Polynomial Polynomial::of(Atom atom) {
    return Polynomial(Terms{{Monomial{std::move(atom)}, 1}});
}

Polynomial Polynomial::ofFormula(const Expression& formula) {
    return of({'~' + toString(formula), nullptr, formula});
}

std::optional<std::int64_t> Polynomial::constant() const {
    if (terms_.empty()) {
        return 0;
    }
    return denominator_ == 1 && terms_.rbegin()->first.empty()
               ? std::optional(terms_.begin()->second)
               : std::nullopt;
}

std::vector<Atom> Polynomial::atoms() const {
    std::vector<Atom> found;
    for (const auto& [monomial, coefficient] : terms_) {
        for (const Atom& atom : monomial) {
            if (std::ranges::find(found, atom) != found.end()) {
                continue;
            }
            if (atom.quotient) {
                std::ranges::move(atom.quotient->dividend.atoms(), std::back_inserter(found));
                std::ranges::move(atom.quotient->divisor.atoms(), std::back_inserter(found));
            }
            found.push_back(atom);
        }
    }
    return found;
}

bool Polynomial::mentions(const std::string& name) const {
    return std::ranges::any_of(terms_, [&](const auto& term) {
        return std::ranges::any_of(term.first,
                                   [&](const Atom& atom) { return atom.mentions(name); });
    });
}

bool Polynomial::varies() const {
    return std::ranges::any_of(
        terms_, [](const auto& term) { return std::ranges::any_of(term.first, &Atom::varies); });
}

std::vector<Polynomial> Polynomial::powersOf(const std::string& name) const {
    std::vector<Terms> parts(1);
    for (const auto& [monomial, coefficient] : terms_) {
        Monomial rest = monomial;
        const std::size_t power = std::erase(rest, Atom{name});
        parts.resize(std::max(parts.size(), power + 1));
        parts[power][rest] = coefficient;
    }
    std::vector<Polynomial> powers;
    for (Terms& part : parts) {
        powers.emplace_back(std::move(part), denominator_);
    }
    return powers;
}

Polynomial Polynomial::with(const std::string& name, const Polynomial& value) const {
    if (!mentions(name)) {
        return *this;
    }
    Polynomial sum;
    for (const auto& [monomial, coefficient] : terms_) {
        Monomial kept;
        Polynomial product = coefficient;
        for (const Atom& atom : monomial) {
            if (!atom.mentions(name)) {
                kept.push_back(atom);
            } else if (atom.quotient) {
                product = product * floorOf(atom.quotient->dividend.with(name, value),
                                            atom.quotient->divisor.with(name, value));
            } else {
                product = product * value;
            }
        }
        sum = sum + product * Polynomial(Terms{{kept, 1}});
    }
    return sum.over(denominator_);
}

Polynomial Polynomial::over(std::int64_t divisor) const {
    return Polynomial(terms_, checkedProduct(denominator_, divisor));
}

std::optional<Polynomial> Polynomial::over(const Polynomial& divisor) const {
    if (divisor.isZero()) {
        return std::nullopt;
    }
    const auto& [lead, leadCoefficient] = *divisor.terms_.rbegin();
    Polynomial result;
    for (Polynomial rest = *this; !rest.isZero();) {
        const auto& [monomial, coefficient] = *rest.terms_.rbegin();
        if (!std::ranges::includes(monomial, lead)) {
            return std::nullopt;
        }
        Monomial left;
        std::ranges::set_difference(monomial, lead, std::back_inserter(left));
        const Polynomial part(Terms{{left, checkedProduct(coefficient, divisor.denominator_)}},
                              checkedProduct(leadCoefficient, rest.denominator_));
        result = result + part;
        rest = rest - part * divisor;
    }
    return result;
}

bool Polynomial::operator<(const Polynomial& other) const {
    return std::tie(denominator_, terms_) < std::tie(other.denominator_, other.terms_);
}

Polynomial operator+(const Polynomial& a, const Polynomial& b) {
    const std::int64_t common = std::gcd(a.denominator(), b.denominator());
    Polynomial::Terms terms = a.terms();
    for (auto& [monomial, coefficient] : terms) {
        coefficient = checkedProduct(coefficient, b.denominator() / common);
    }
    for (const auto& [monomial, coefficient] : b.terms()) {
        addTerm(terms, monomial, checkedProduct(coefficient, a.denominator() / common));
    }
    return Polynomial(std::move(terms), checkedProduct(a.denominator() / common, b.denominator()));
}

Polynomial operator-(const Polynomial& a) {
    return a.over(-1);
}

Polynomial operator-(const Polynomial& a, const Polynomial& b) {
    return a + -b;
}

Polynomial operator*(const Polynomial& a, const Polynomial& b) {
    Polynomial::Terms terms;
    for (const auto& [left, leftCoefficient] : a.terms()) {
        for (const auto& [right, rightCoefficient] : b.terms()) {
            Monomial both;
            std::ranges::merge(left, right, std::back_inserter(both));
            addTerm(terms, both, checkedProduct(leftCoefficient, rightCoefficient));
        }
    }
    return Polynomial(std::move(terms), checkedProduct(a.denominator(), b.denominator()));
}

std::int64_t floorOfWhole(std::int64_t dividend, std::int64_t divisor) {
    return (dividend / divisor) - (dividend % divisor < 0 ? 1 : 0);
}

Polynomial floorOf(const Polynomial& dividend, const Polynomial& divisor) {
    const Polynomial above = Polynomial(dividend.terms()) * divisor.denominator();
    const Polynomial below = Polynomial(divisor.terms()) * dividend.denominator();
    if (const auto number = below.constant()) {
        if (*number <= 0) {
            throw NoClosedForm();
        }
        return floorByNumber(above, *number);
    }
    Polynomial whole;
    for (const auto& term : above.terms()) {
        const auto times = Polynomial(Polynomial::Terms{term}).over(below);
        whole = times && times->denominator() == 1 ? whole + *times : whole;
    }
    const Polynomial rest = above - whole * below;
    return rest.isZero() ? whole : whole + quotientAtom(rest, below);
}

} // namespace forerun::analysis
