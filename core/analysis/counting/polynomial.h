// Exact polynomials with rational coefficients, in names and in rounded-down quotients.
#pragma once

#include "core/math/expression.h"
#include <map>
#include <optional>
#include <utility>

namespace forerun::analysis {

/// Thrown where there is no closed form, or only one that is too large to be of use.
class NoClosedForm : public std::exception {};

struct Quotient;

/// A name, a quotient or some other formula of the inputs. Atoms with the same key are equal.
struct Atom {
    std::string key;
    std::shared_ptr<const Quotient> quotient;
    std::optional<Expression> formula;

    bool isName() const { return !quotient && !formula; }
    bool mentions(const std::string& name) const;
    /// Whether it changes with the index of a loop.
    bool varies() const { return key.find(indexMark) != std::string::npos; }

    bool operator==(const Atom& other) const { return key == other.key; }
    auto operator<=>(const Atom& other) const { return key <=> other.key; }

    /// Starts the name of each index, which no input can then be mistaken for.
    static constexpr char indexMark = '#';
};

/// Sorted, with an atom once for each of its powers.
using Monomial = std::vector<Atom>;

class Polynomial {
public:
    struct ByDegree {
        bool operator()(const Monomial& a, const Monomial& b) const {
            return a.size() != b.size() ? a.size() < b.size() : a < b;
        }
    };
    /// The numerators, of which none is zero.
    using Terms = std::map<Monomial, std::int64_t, ByDegree>;

    Polynomial(std::int64_t constant = 0);
    explicit Polynomial(Terms terms, std::int64_t denominator = 1);
    static Polynomial of(Atom atom);
    static Polynomial name(std::string text) { return of({std::move(text)}); }
    /// `formula` must give whole numbers, and use no index.
    static Polynomial ofFormula(const Expression& formula);

    const Terms& terms() const { return terms_; }
    std::int64_t denominator() const { return denominator_; }
    bool isZero() const { return terms_.empty(); }
    /// Its value, if that is a whole number.
    std::optional<std::int64_t> constant() const;
    /// Those within quotients too, each before the quotient that holds it.
    std::vector<Atom> atoms() const;
    bool mentions(const std::string& name) const;
    bool varies() const;

    /// The coefficients of 1, `name`, `name`^2, ... Quotients count as constants.
    std::vector<Polynomial> powersOf(const std::string& name) const;
    Polynomial with(const std::string& name, const Polynomial& value) const;
    Polynomial over(std::int64_t divisor) const;
    /// Nothing if there is a remainder.
    std::optional<Polynomial> over(const Polynomial& divisor) const;

    bool operator==(const Polynomial&) const = default;
    bool operator<(const Polynomial& other) const;

private:
    Terms terms_;
    std::int64_t denominator_ = 1;
};

struct Quotient {
    Polynomial dividend;
    Polynomial divisor;
};

Polynomial operator+(const Polynomial& a, const Polynomial& b);
Polynomial operator-(const Polynomial& a);
Polynomial operator-(const Polynomial& a, const Polynomial& b);
Polynomial operator*(const Polynomial& a, const Polynomial& b);

/// Rounded down. It may be used only where `divisor` is positive.
Polynomial floorOf(const Polynomial& dividend, const Polynomial& divisor);
std::int64_t floorOfWhole(std::int64_t dividend, std::int64_t divisor);

} // namespace forerun::analysis
