#include "core/models/symbolic/suggestion.h"

#include "core/base/rounding.h"
#include "core/math/arithmetic.h"
#include <cmath>
#include <set>

namespace forerun::symbolic {
namespace {

struct Monomial {
    Expression formula = Expression::number(1);
    std::vector<double> values; ///< At each sighting.
    double oddness = 0;
};

Monomial monomialOf(const Expression& formula, double oddness,
                    const std::vector<Sighting>& sightings) {
    Monomial made{formula, {}, oddness};
    for (const Sighting& sighting : sightings) {
        made.values.push_back(evaluate(formula, sighting.parameters).value_or(NAN));
    }
    return made;
}

/// Products of up to three of them, the plainest first.
std::vector<Monomial> productsOf(const std::vector<Monomial>& atoms, std::size_t points) {
    std::vector<Monomial> all{{.values = std::vector<double>(points, 1)}};
    std::vector<std::size_t> lastAtom{0};
    for (std::size_t degree = 0, from = 0; degree < 3; ++degree) {
        for (const std::size_t end = all.size(); from < end; ++from) {
            for (std::size_t atom = lastAtom[from]; atom < atoms.size(); ++atom) {
                Monomial product{all[from].formula * atoms[atom].formula, all[from].values,
                                 all[from].oddness + atoms[atom].oddness};
                std::ranges::transform(product.values, atoms[atom].values, product.values.begin(),
                                       std::multiplies());
                all.push_back(std::move(product));
                lastAtom.push_back(atom);
            }
        }
    }
    std::ranges::stable_sort(all, {}, &Monomial::oddness);
    return all;
}

// A name that never varied cannot be told from a number, so only the assertion can vouch for it.
std::vector<Monomial> atomsFor(const Expression& asserted, const std::vector<std::string>& names,
                               const std::vector<Sighting>& sightings) {
    constexpr std::size_t mostAtoms = 24;
    const std::vector<std::string> used = asserted.names();
    std::vector<Monomial> atoms;
    for (const std::string& name : names) {
        const Expression plain = Expression::name(name);
        const double oddness = std::ranges::count(used, name) > 0 ? 0.6 : 1;
        const auto [least, most] = std::ranges::minmax(monomialOf(plain, 0, sightings).values);
        if (least < most || oddness < 1) {
            atoms.push_back(monomialOf(plain, oddness, sightings));
            atoms.push_back(monomialOf(Expression::number(1) / plain, oddness + 0.7, sightings));
            atoms.push_back(
                monomialOf(Expression::apply(Operation::Log2, {plain}), oddness + 1, sightings));
        }
    }
    std::ranges::stable_sort(atoms, {}, &Monomial::oddness);
    atoms.resize(std::min(atoms.size(), mostAtoms));
    return atoms;
}

/// Keeps the plainest of the formulas that it is offered and that fit.
class Contest {
public:
    explicit Contest(const std::vector<Sighting>& sightings) : sightings_(sightings) {}

    /// `fixed` plus a multiple of `free`.
    void offer(const Monomial& fixed, const Monomial& free) {
        weigh(fixed, 1, free, (dot(free, nullptr) - dot(free, &fixed)) / dot(free, &free));
    }

    void offerPair(const Monomial& first, const Monomial& second) {
        if (first.oddness + second.oddness < score_) {
            const double both = dot(first, &second);
            const double determinant = (dot(first, &first) * dot(second, &second)) - (both * both);
            weigh(first,
                  ((dot(first, nullptr) * dot(second, &second)) - (dot(second, nullptr) * both)) /
                      determinant,
                  second,
                  ((dot(second, nullptr) * dot(first, &first)) - (dot(first, nullptr) * both)) /
                      determinant);
        }
    }

    const std::optional<Expression>& winner() const { return winner_; }

private:
    /// With the measured values where `other` is null. Errors count as shares of those.
    double dot(const Monomial& one, const Monomial* other) const {
        double sum = 0;
        for (std::size_t at = 0; at < sightings_.size(); ++at) {
            const double value = sightings_[at].value;
            sum += one.values[at] * (other != nullptr ? other->values[at] : value) /
                   std::max(value * value, 1.0);
        }
        return sum;
    }

    void weigh(const Monomial& first, double ofFirst, const Monomial& second, double ofSecond) {
        constexpr int mostDigits = 6;
        const double oddness =
            first.oddness + second.oddness + (first.formula.literal() == 0.0 ? 0 : 1.5);
        for (int digits = 1; digits <= mostDigits && oddness + (0.6 * digits) < score_; ++digits) {
            const double a = toDigits(ofFirst, digits);
            const double b = toDigits(ofSecond, digits);
            double worst = 0;
            for (std::size_t at = 0; at < sightings_.size() && std::isfinite(worst); ++at) {
                const double gap = std::abs((a * first.values[at]) + (b * second.values[at]) -
                                            sightings_[at].value);
                worst = gap <= sightings_[at].slack
                            ? std::max(worst, gap / std::max(1.0, std::abs(sightings_[at].value)))
                            : INFINITY;
            }
            if (const double score = oddness + (0.6 * digits) + std::log10(1 + (worst / 1e-4));
                score < score_) {
                score_ = score;
                winner_ = shortest(Expression::number(a) * first.formula +
                                   Expression::number(b) * second.formula);
            }
        }
    }

    const std::vector<Sighting>& sightings_;
    double score_ = INFINITY;
    std::optional<Expression> winner_;
};

} // namespace

std::optional<Expression> suggestFormula(const Expression& asserted,
                                         const std::vector<std::string>& names,
                                         const std::vector<Sighting>& sightings) {
    constexpr std::size_t mostInPairs = 150;
    std::set<std::vector<Scope::Entry>> points;
    for (const Sighting& sighting : sightings) {
        points.insert(sighting.parameters.entries());
    }
    const Monomial nothing = monomialOf(Expression::number(0), 0, sightings);
    const Monomial own = monomialOf(asserted, 0, sightings);
    Contest contest(sightings);
    contest.offer(nothing, own);
    const std::vector<Monomial> terms =
        points.size() > 1 ? productsOf(atomsFor(asserted, names, sightings), sightings.size())
                          : std::vector<Monomial>();
    for (const Monomial& term : terms) {
        contest.offer(nothing, term);
        contest.offer(own, term);
    }
    for (std::size_t first = 0; points.size() > 2 && first < std::min(terms.size(), mostInPairs);
         ++first) {
        contest.offerPair(own, terms[first]);
        for (std::size_t second = 0; second < first; ++second) {
            contest.offerPair(terms[first], terms[second]);
        }
    }
    return contest.winner();
}

} // namespace forerun::symbolic
