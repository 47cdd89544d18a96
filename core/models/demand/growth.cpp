#include "core/models/demand/growth.h"

#include <cmath>

namespace forerun::demand {

std::vector<Growth> growthOf(const Outline& outline, const Calculator& calculator,
                             const Scope& arguments, std::size_t block) {
    const auto finite = [](double value) {
        return std::isfinite(value) ? std::optional(value) : std::nullopt;
    };
    std::vector<Growth> all;
    for (const std::string& input : outline.inputs) {
        const double value = arguments.find(input).value_or(NAN);
        Scope doubled = arguments;
        doubled.set(input, 2 * value);
        const auto here = calculator.at(arguments, input);
        const auto there = calculator.at(doubled);
        const Scope after = resultsOf(outline, there.parameters(), there.inAll(block));
        for (const Scope before = resultsOf(outline, here.parameters(), here.inAll(block));
             const auto& [result, size] : before.entries()) {
            const auto amount = amountNamed(result);
            const double slope = amount ? here.inAll(block)[*amount].slope : NAN;
            all.push_back({result, input, finite(after.find(result).value_or(NAN) / size),
                           finite(slope), finite(slope * value / size)});
        }
    }
    return all;
}

// Memory need not fall with each further rank, so all counts are tried in turn.
std::optional<int> fewestRanksFor(const Outline& outline, Scope arguments, double bytes,
                                  const Progress& progress) {
    const Calculator calculator(outline, std::vector<std::size_t>());
    bool isKnown = false;
    for (int ranks = 1; ranks <= (outline.ranks.empty() ? 1 : mostRanks); ++ranks) {
        progress.check();
        arguments.set(outline.ranks, ranks);
        const auto figures = calculator.at(arguments);
        const double held = figures.inAll()[Amount::Memory].value;
        if (held <= bytes && !figures.brokenCondition()) {
            return ranks;
        }
        isKnown = isKnown || !std::isnan(held);
    }
    if (!isKnown) {
        throw InputError({}, "the model does not know its memory",
                         "put ma_memory_start and ma_memory_end around the program's allocations");
    }
    return std::nullopt;
}

} // namespace forerun::demand
