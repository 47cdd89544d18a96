#include "core/analysis/counting/guards.h"

#include <algorithm>
#include <numeric>

namespace forerun::analysis {
namespace {

/// Fourier-Motzkin elimination, with each monomial taken for a whole variable of its own. A row
/// may always be dropped, since that only makes the answer "maybe".
class Elimination {
public:
    explicit Elimination(const Guards& guards) {
        for (const Polynomial& guard : guards) {
            addColumns(guard);
        }
        for (const Guards* list : {&guards, &std::as_const(definitions_)}) {
            for (const Polynomial& guard : *list) {
                addGuard(guard);
            }
        }
    }

    bool mayHold() && {
        while (!isBroken_ && !rows_.empty() && rows_.size() < mostRows) {
            eliminate(cheapestColumn());
        }
        return !isBroken_;
    }

private:
    using Row = std::vector<std::int64_t>;
    static constexpr std::size_t mostRows = 200;
    static constexpr std::int64_t largestEntry = 1'000'000'000;

    void addColumns(const Polynomial& guard) {
        for (const auto& [monomial, coefficient] : guard.terms()) {
            if (monomial.empty() || !columns_.try_emplace(monomial, columns_.size()).second) {
                continue;
            }
            const Quotient* quotient = monomial.front().quotient.get();
            if (monomial.size() == 1 && quotient != nullptr && quotient->divisor.constant()) {
                const Polynomial remainder =
                    quotient->dividend - quotient->divisor * Polynomial::of(monomial.front());
                definitions_.push_back(remainder);
                definitions_.push_back(quotient->divisor - 1 - remainder);
                addColumns(quotient->dividend);
            }
        }
    }

    void addGuard(const Polynomial& guard) {
        Row row(columns_.size());
        std::int64_t constant = 0;
        for (const auto& [monomial, coefficient] : guard.terms()) {
            (monomial.empty() ? constant : row[columns_.at(monomial)]) = coefficient;
        }
        addRow(std::move(row), constant);
    }

    void addRow(Row row, std::int64_t constant) {
        const std::int64_t common = std::accumulate(row.begin(), row.end(), std::int64_t{0},
                                                    std::gcd<std::int64_t, std::int64_t>);
        if (common == 0) {
            isBroken_ = isBroken_ || constant < 0;
            return;
        }
        constant = floorOfWhole(constant, common);
        std::int64_t largest = std::abs(constant);
        for (std::int64_t& entry : row) {
            entry /= common;
            largest = std::max(largest, std::abs(entry));
        }
        if (largest <= largestEntry) {
            std::int64_t& kept = rows_.try_emplace(std::move(row), constant).first->second;
            kept = std::min(kept, constant);
        }
    }

    // Columns of ones go first, since eliminating those loses nothing of being whole.
    std::size_t cheapestColumn() const {
        std::pair<std::int64_t, std::size_t> best{INT64_MAX, 0};
        for (std::size_t column = 0; column < columns_.size(); ++column) {
            std::int64_t above = 0;
            std::int64_t below = 0;
            for (const auto& [row, constant] : rows_) {
                (row[column] > 0 ? above : below) +=
                    std::min<std::int64_t>(row[column] * row[column], 4);
            }
            best = above + below > 0 ? std::min(best, {above * below, column}) : best;
        }
        return best.second;
    }

    void eliminate(std::size_t column) {
        const std::map<Row, std::int64_t> old = std::exchange(rows_, {});
        for (const auto& [lower, lowerConstant] : old) {
            if (lower[column] == 0) {
                addRow(lower, lowerConstant);
            }
            for (const auto& [upper, upperConstant] : old) {
                if (lower[column] <= 0 || upper[column] >= 0) {
                    continue;
                }
                Row sum(lower.size());
                for (std::size_t at = 0; at < sum.size(); ++at) {
                    sum[at] = (upper[at] * lower[column]) - (lower[at] * upper[column]);
                }
                addRow(std::move(sum),
                       (upperConstant * lower[column]) - (lowerConstant * upper[column]));
            }
        }
    }

    std::map<Monomial, std::size_t> columns_;
    Guards definitions_;
    std::map<Row, std::int64_t> rows_; ///< With their constants.
    bool isBroken_ = false;
};

Polynomial inLowestTerms(const Polynomial& guard) {
    Polynomial::Terms terms = guard.terms();
    std::int64_t common = 0;
    for (const auto& [monomial, coefficient] : terms) {
        common = monomial.empty() ? common : std::gcd(common, coefficient);
    }
    for (auto& [monomial, coefficient] : terms) {
        coefficient = floorOfWhole(coefficient, std::max<std::int64_t>(common, 1));
    }
    return Polynomial(std::move(terms));
}

// floor(a / d) >= r says a >= d r, and floor(a / d) <= r says a < d (r + 1).
Polynomial plainestGuard(const Polynomial& given) {
    Polynomial guard = inLowestTerms(given);
    const auto hasQuotient = [](const auto& term) {
        return std::ranges::any_of(term.first,
                                   [](const Atom& atom) { return atom.quotient != nullptr; });
    };
    if (std::ranges::count_if(guard.terms(), hasQuotient) != 1) {
        return guard;
    }
    const auto& [monomial, sign] = *std::ranges::find_if(guard.terms(), hasQuotient);
    if (monomial.size() != 1 || std::abs(sign) != 1) {
        return guard;
    }
    const auto& [dividend, divisor] = *monomial.front().quotient;
    const Polynomial rest = guard - Polynomial::of(monomial.front()) * sign;
    if (!monomial.front().varies() && !divisor.constant() && !rest.constant()) {
        return guard;
    }
    return plainestGuard(sign > 0 ? dividend + divisor * rest
                                  : divisor * (rest + 1) - 1 - dividend);
}

} // namespace

Polynomial oppositeOf(const Polynomial& guard) {
    return -guard - 1;
}

Guards joined(Guards some, const Guards& more) {
    some.insert(some.end(), more.begin(), more.end());
    return some;
}

bool mayHold(const Guards& guards) {
    return Elimination(guards).mayHold();
}

bool implies(const Guards& guards, const Polynomial& other) {
    return std::ranges::find(guards, other) != guards.end() ||
           !mayHold(joined(guards, {oppositeOf(other)}));
}

std::optional<Guards> plainest(const Guards& guards) {
    Guards plain;
    std::ranges::transform(guards, std::back_inserter(plain), plainestGuard);
    std::erase_if(plain, [](const Polynomial& guard) { return guard.constant() >= 0; });
    if (!mayHold(plain)) {
        return std::nullopt;
    }
    std::sort(plain.begin(), plain.end());
    for (auto at = std::ssize(plain); plain.size() > 1 && at-- > 0;) {
        Guards others = plain;
        others.erase(others.begin() + at);
        if (implies(others, plain[at])) {
            plain = std::move(others);
        }
    }
    return plain;
}

} // namespace forerun::analysis
