#include "core/models/scaling/factor.h"

#include "core/workflow/workflow.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace forerun::scaling {
namespace {

// The complexities that textbooks are full of. Any other has odds of one.
constexpr auto commonFactors = std::to_array<FactorChoice>({
    {{-12, 0}, 12},
    {{-6, 0}, 3},
    {{0, 1}, 14},
    {{6, 0}, 8},
    {{12, 0}, 40},
    {{12, 1}, 10},
    {{18, 0}, 6},
    {{24, 0}, 12},
    {{24, 1}, 6},
    {{36, 0}, 8},
});

std::vector<Factor> allFactors() {
    std::vector<Factor> factors{{-24, 0}, {-18, 0}, {-12, 0}, {-12, 1}, {-9, 0},
                                {-8, 0},  {-6, 0},  {-4, 0},  {-3, 0}};
    for (int twelfths = 0; twelfths <= 36; ++twelfths) {
        if (twelfths % 3 != 0 && twelfths % 4 != 0) {
            continue;
        }
        for (int logs = twelfths == 0 ? 1 : 0; logs <= 2; ++logs) {
            factors.push_back({twelfths, logs});
        }
    }
    return factors;
}

bool isDefined(Factor factor, double least, double most) {
    if (least < 0) {
        return factor == linear;
    }
    // Products of four factors, and their squares, must stay finite.
    constexpr double largest = 1e50;
    return (factor.logs == 0 || least >= 1) && factor.at(least) < largest &&
           factor.at(most) < largest;
}

} // namespace

double Factor::at(double x) const {
    double value = twelfths == 0 ? 1 : std::pow(x, twelfths / 12.0);
    for (int i = 0; i < logs; ++i) {
        value *= std::log2(x);
    }
    return value;
}

std::string Factor::powerText() const {
    const int common = std::gcd(twelfths, 12);
    return common == 12 ? std::to_string(twelfths / 12)
                        : fmt::format("{}/{}", twelfths / common, 12 / common);
}

std::vector<FactorChoice> factorsFor(std::string_view parameter, double least, double most) {
    const bool sharesWork = parameter == builtin::cores || parameter == builtin::nodes;
    std::vector<FactorChoice> choices;
    for (const Factor factor : allFactors()) {
        const auto* common = std::ranges::find(commonFactors, factor, &FactorChoice::factor);
        FactorChoice choice{factor, 1, common != commonFactors.end()};
        choice.odds =
            (choice.common ? common->odds : 1) * (sharesWork && factor.twelfths < 0 ? 8 : 1);
        if (isDefined(factor, least, most)) {
            choices.push_back(choice);
        }
    }
    if (choices.empty()) {
        choices.push_back({linear, 1, true});
    }
    // Near x, a logarithm grows like the power 1 / ln x.
    const double powerOfLog = 1 / std::log(std::max(most, 2.0));
    std::ranges::stable_sort(choices, {}, [&](const FactorChoice& choice) {
        return (choice.factor.twelfths / 12.0) + (choice.factor.logs * powerOfLog);
    });
    return choices;
}

} // namespace forerun::scaling
