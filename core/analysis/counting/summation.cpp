#include "core/analysis/counting/summation.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace forerun::analysis {
namespace {

constexpr std::int64_t longestPeriod = 256;
constexpr std::size_t mostSums = 6000;

/// `factor` times the index is at least, or at most, `limit`. The factor is positive.
struct Bound {
    Polynomial limit;
    Polynomial factor;

    Polynomial lowest() const { return floorOf(limit + factor - 1, factor); }
    Polynomial highest() const { return floorOf(limit, factor); }
};

/// A piece whose guards on one index are set apart.
struct Fenced {
    Piece rest;
    std::vector<Bound> lower;
    std::vector<Bound> upper;
};

std::vector<Atom> atomsIn(const Piece& piece) {
    std::vector<Atom> atoms = piece.value.atoms();
    for (const Polynomial& guard : piece.guards) {
        std::ranges::move(guard.atoms(), std::back_inserter(atoms));
    }
    return atoms;
}

std::set<std::string> indicesIn(const Piece& piece) {
    std::set<std::string> indices;
    for (const Atom& atom : atomsIn(piece)) {
        if (atom.isName() && atom.varies()) {
            indices.insert(atom.key);
        }
    }
    return indices;
}

Piece replaced(Piece piece, const std::string& index, const Polynomial& value) {
    for (Polynomial& guard : piece.guards) {
        guard = guard.with(index, value);
    }
    piece.value = piece.value.with(index, value);
    return piece;
}

/// In steps of this, the index leaves the innermost quotient that has it. 1 if none has, and 0 if
/// there is no such step.
std::int64_t periodOf(const Piece& piece, const std::string& index) {
    for (const Atom& atom : atomsIn(piece)) {
        if (!atom.quotient || !atom.mentions(index)) {
            continue;
        }
        const std::int64_t divisor = atom.quotient->divisor.constant().value_or(0);
        std::int64_t common = divisor;
        for (const auto& [monomial, coefficient] : atom.quotient->dividend.terms()) {
            common = std::ranges::count(monomial, Atom{index}) > 0 ? std::gcd(common, coefficient)
                                                                   : common;
        }
        return divisor == 0 || divisor / common > longestPeriod ? 0 : divisor / common;
    }
    return 1;
}

// A factor such as a block size makes a case for each sign that it may have.
void addBound(std::vector<Fenced>& cases, const Fenced& given, const Polynomial& factor,
              const Polynomial& offset) {
    const auto addCase = [&](const Guards& sign) {
        const bool isPossible = mayHold(factor.constant() ? sign : joined(given.rest.guards, sign));
        if (isPossible) {
            Guards& guards = cases.emplace_back(given).rest.guards;
            guards = factor.constant() ? guards : joined(guards, sign);
        }
        return isPossible;
    };
    if (addCase({factor - 1})) {
        cases.back().lower.push_back({-offset, factor});
    }
    if (addCase({-factor - 1})) {
        cases.back().upper.push_back({offset, -factor});
    }
    if (!factor.constant()) {
        addCase({factor, -factor, offset});
    }
}

std::vector<Fenced> fencesOf(const Piece& piece, const std::string& index) {
    const std::int64_t period = periodOf(piece, index);
    std::vector<Fenced> cases;
    if (period == 1) {
        Guards& others = cases.emplace_back(Fenced{piece}).rest.guards;
        std::erase_if(others, [&](const Polynomial& guard) { return guard.mentions(index); });
        for (const Polynomial& guard : piece.guards) {
            const std::vector<Polynomial> powers = guard.powersOf(index);
            if (powers.size() > 2) {
                throw NoClosedForm();
            }
            for (const Fenced& given :
                 powers.size() == 2 ? std::exchange(cases, {}) : std::vector<Fenced>()) {
                addBound(cases, given, powers[1], powers[0]);
            }
        }
        return cases;
    }
    for (std::int64_t residue = 0; residue < period; ++residue) {
        const Piece part = replaced(piece, index, Polynomial::name(index) * period + residue);
        if (const auto guards = plainest(part.guards)) {
            std::ranges::move(fencesOf({*guards, part.value}, index), std::back_inserter(cases));
        }
        if (cases.size() > mostSums) {
            throw NoClosedForm();
        }
    }
    return period > 0 ? cases : throw NoClosedForm();
}

/// The sum of the polynomial with these coefficients from 1 to `last`, by Pascal's recurrence.
Polynomial sumUpTo(const std::vector<Polynomial>& powers, const Polynomial& last) {
    std::vector<Polynomial> sums;
    Polynomial raised = 1;
    Polynomial result;
    for (std::int64_t power = 0; power < std::ssize(powers); ++power) {
        raised = raised * (last + 1);
        Polynomial sum = raised - 1;
        for (std::int64_t lower = 0, binomial = 1; lower < power; ++lower) {
            sum = sum - sums[lower] * binomial;
            binomial = binomial * (power + 1 - lower) / (lower + 1);
        }
        result = result + powers[power] * sums.emplace_back(sum.over(power + 1));
    }
    return result;
}

/// That `values[at]` is the first of the greatest, or with a sign of -1 of the least.
Guards beingTightest(const std::vector<Polynomial>& values, std::size_t at, int sign) {
    Guards guards;
    for (std::size_t other = 0; other < values.size(); ++other) {
        guards.push_back((values[at] - values[other]) * sign - (other < at ? 1 : 0));
    }
    return guards;
}

void addSum(Region& result, const Fenced& fenced, const std::string& index) {
    if (fenced.lower.empty() || fenced.upper.empty()) {
        throw NoClosedForm();
    }
    std::vector<Polynomial> firsts;
    std::vector<Polynomial> lasts;
    std::ranges::transform(fenced.lower, std::back_inserter(firsts), &Bound::lowest);
    std::ranges::transform(fenced.upper, std::back_inserter(lasts), &Bound::highest);
    const std::vector<Polynomial> powers = fenced.rest.value.powersOf(index);
    for (std::size_t first = 0; first < firsts.size(); ++first) {
        for (std::size_t last = 0; last < lasts.size(); ++last) {
            Guards guards = joined(beingTightest(firsts, first, 1), beingTightest(lasts, last, -1));
            guards.push_back(lasts[last] - firsts[first]);
            if (auto plain = plainest(joined(guards, fenced.rest.guards))) {
                result.push_back({std::move(*plain), sumUpTo(powers, lasts[last]) -
                                                         sumUpTo(powers, firsts[first] - 1)});
            }
        }
    }
}

// The number of a tile follows from the index within it, so a blocked loop sums like a plain one.
std::optional<Region> withoutFixedIndex(const Piece& piece, const std::string& index) {
    const auto isDivided = [](const Atom& atom) { return atom.quotient && atom.varies(); };
    for (const Polynomial& guard : piece.guards) {
        const std::vector<Polynomial> powers = guard.powersOf(index);
        if (powers.size() != 2 || powers[0].mentions(index) || powers[1].varies()) {
            continue;
        }
        const Polynomial partner = powers[1] - 1 - guard;
        if (std::ranges::count(piece.guards, partner) == 0) {
            continue;
        }
        Piece rest = piece;
        std::erase(rest.guards, guard);
        std::erase(rest.guards, partner);
        rest.guards.push_back(powers[1] - 1); // The two imply it.
        rest = replaced(rest, index, -floorOf(powers[0], powers[1]));
        Region result;
        addPiece(result, rest.guards, rest.value);
        if (result.empty() || std::ranges::none_of(atomsIn(result.front()), isDivided)) {
            return result;
        }
    }
    return std::nullopt;
}

/// Roughly into how many pieces a sum over this index will break the piece, now or later.
double effortOf(const Piece& piece, const std::string& index) {
    constexpr double hopeless = 1e9;
    const std::int64_t period = periodOf(piece, index);
    double effort = period == 0 ? hopeless : static_cast<double>(period);
    std::array<int, 2> bounds{};
    for (const Polynomial& guard : piece.guards) {
        const std::vector<Polynomial> powers = guard.powersOf(index);
        if (powers.size() == 1) {
            continue;
        }
        const auto factor = powers[1].constant();
        ++bounds[powers[1].isZero() || powers[1].terms().rbegin()->second > 0 ? 0 : 1];
        if (powers.size() > 2 || powers[1].varies()) {
            effort *= hopeless;
        } else if (factor && floorOf(powers[0], std::abs(*factor)).varies()) {
            effort *= static_cast<double>(std::abs(*factor));
        } else if (!factor && powers[0].varies()) {
            effort *= longestPeriod;
        }
    }
    return effort * std::max(bounds[0], 1) * std::max(bounds[1], 1);
}

Region sumOverEasiest(const Piece& piece, const std::set<std::string>& indices) {
    std::pair<double, std::string> easiest{INFINITY, *indices.rbegin()};
    for (const std::string& index : indices) {
        if (auto result = withoutFixedIndex(piece, index)) {
            return *result;
        }
        const double effort = effortOf(piece, index);
        easiest = effort <= easiest.first ? std::pair(effort, index) : easiest;
    }
    return sumOver({piece}, easiest.second);
}

Polynomial leavingRoom(const Bound& lower, const Bound& upper) {
    return lower.factor == 1 || upper.factor == 1
               ? upper.limit * lower.factor - lower.limit * upper.factor
               : upper.highest() - lower.lowest();
}

} // namespace

Region sumOver(const Region& region, const std::string& index) {
    Region result;
    for (const Piece& piece : region) {
        for (const Fenced& fenced : fencesOf(piece, index)) {
            addSum(result, fenced, index);
        }
    }
    return added(result, {});
}

Region totalOf(const Region& region, const Progress& progress) {
    Region done;
    std::size_t sums = 0;
    for (Region open = region; !open.empty(); open = added(open, {})) {
        for (const Piece& piece : std::exchange(open, {})) {
            progress.check();
            if (const std::set<std::string> indices = indicesIn(piece); indices.empty()) {
                done.push_back(piece);
            } else {
                std::ranges::move(sumOverEasiest(piece, indices), std::back_inserter(open));
            }
            if (++sums + open.size() > mostSums) {
                throw NoClosedForm();
            }
        }
    }
    return added(done, {});
}

Region shadowOf(const Region& region, const std::string& index) {
    Region result;
    for (const Piece& piece : region) {
        for (Fenced& fenced : fencesOf({piece.guards}, index)) {
            for (const Bound& lower : fenced.lower) {
                for (const Bound& upper : fenced.upper) {
                    fenced.rest.guards.push_back(leavingRoom(lower, upper));
                }
            }
            addPiece(result, fenced.rest.guards, 1);
        }
    }
    return result;
}

Region shadowOf(Region region) {
    Region done;
    while (!region.empty()) {
        const Piece piece{std::move(region.back().guards)};
        region.pop_back();
        if (const std::set<std::string> indices = indicesIn(piece); indices.empty()) {
            addPiece(done, piece.guards, 1);
        } else {
            std::ranges::move(shadowOf({piece}, *indices.rbegin()), std::back_inserter(region));
        }
    }
    return done;
}

bool isEndless(const Piece& piece, const std::string& index) {
    const std::vector<Fenced> fences = fencesOf({piece.guards}, index);
    return !fences.empty() &&
           std::ranges::all_of(fences, [](const Fenced& fenced) { return fenced.upper.empty(); });
}

} // namespace forerun::analysis
