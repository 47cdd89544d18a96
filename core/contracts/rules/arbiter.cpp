#include "core/contracts/rules/arbiter.h"

#include "core/base/text.h"

#include <cmath>

namespace forerun {
namespace {

constexpr auto ratioName = "timeRatio";
constexpr auto distanceName = "distanceFromCentroid";
constexpr auto verdictName = "contract";

bool hasVariable(const std::vector<FuzzyVariable>& variables, std::string_view name) {
    return std::ranges::count(variables, name, &FuzzyVariable::name) > 0;
}

RuleBase rulesOfContract(std::string_view text, const std::string& file) {
    RuleBase rules(text, file);
    const auto isKnown = [](const FuzzyVariable& input) {
        return input.name == ratioName || input.name == distanceName;
    };
    if (rules.inputs().empty() || !std::ranges::all_of(rules.inputs(), isKnown) ||
        !hasVariable(rules.outputs(), verdictName)) {
        throw InputError({file}, "these rules cannot judge a run",
                         "give them the input 'timeRatio', 'distanceFromCentroid' or both, and "
                         "the output 'contract'");
    }
    return rules;
}

} // namespace

Arbiter::Procedure::Procedure(const RuleBase& rules, std::string input, std::string_view usual)
    : input_(std::move(input)),
      rules_(hasVariable(rules.inputs(), input_) ? rules : RuleBase(usual, {})) {}

std::optional<double> Arbiter::Procedure::outputFor(double value) {
    constexpr double steps = 100; // In each unit.
    constexpr double largest = 100;
    const long step = std::lround(std::clamp(value, 0.0, largest) * steps);
    const auto [entry, isNew] = known_.try_emplace(step);
    if (isNew) {
        const auto output =
            rules_.evaluate({{input_, static_cast<double>(step) / steps}}).find(verdictName);
        entry->second = output ? std::optional(std::clamp(*output, 0.0, 1.0)) : std::nullopt;
    }
    return entry->second;
}

Arbiter::Arbiter(std::string_view rules, const std::string& file)
    : Arbiter(rulesOfContract(rules, file)) {}

Arbiter::Arbiter(const RuleBase& rules)
    : onRatio_(rules, ratioName, usualRules),
      onDistance_(rules, distanceName, usualSignatureRules) {}

std::optional<double> Arbiter::outputFor(double timeRatio) {
    return onRatio_.outputFor(timeRatio);
}

std::optional<double> Arbiter::outputAt(double distance) {
    return onDistance_.outputFor(distance);
}

std::optional<double> Arbiter::outputFor(double seconds, double promised, double tolerated) {
    constexpr double narrowest = 1e-9;
    const double excess =
        std::max(0.0, seconds - promised) / std::max(tolerated - promised, narrowest);
    return outputFor(1 + (excess / 2));
}

} // namespace forerun
