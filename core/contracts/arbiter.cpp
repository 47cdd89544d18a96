#include "core/contracts/arbiter.h"

#include "core/base/text.h"

#include <cmath>

namespace forerun {
namespace {

constexpr auto ratioName = "timeRatio";
constexpr auto verdictName = "contract";

} // namespace

Arbiter::Arbiter(std::string_view rules, const std::string& file) : rules_(rules, file) {
    if (rules_.inputs().size() != 1 || rules_.inputs().front().name != ratioName ||
        std::ranges::count(rules_.outputs(), verdictName, &FuzzyVariable::name) == 0) {
        throw InputError({file}, "these rules cannot judge a run",
                         "give them the one input 'timeRatio', and the output 'contract'");
    }
}

std::optional<double> Arbiter::outputFor(double timeRatio) {
    constexpr double steps = 100; // In each unit.
    constexpr double largest = 100;
    const long step = std::lround(std::clamp(timeRatio, 0.0, largest) * steps);
    const auto [entry, isNew] = known_.try_emplace(step);
    if (isNew) {
        const auto output =
            rules_.evaluate({{ratioName, static_cast<double>(step) / steps}}).find(verdictName);
        entry->second = output ? std::optional(std::clamp(*output, 0.0, 1.0)) : std::nullopt;
    }
    return entry->second;
}

std::optional<double> Arbiter::outputFor(double seconds, double promised, double tolerated) {
    constexpr double narrowest = 1e-9;
    const double excess =
        std::max(0.0, seconds - promised) / std::max(tolerated - promised, narrowest);
    return outputFor(1 + (excess / 2));
}

} // namespace forerun
