#include "core/models/pepa/goal.h"

#include "core/base/text.h"

#include <fmt/format.h>

#include <cmath>

namespace forerun::pepa {
namespace {

Goal goalAt(const Population& population, double count) {
    return {fmt::format("{} in {}", formatNumber(count), population.name), population, count};
}

double countAsked(const System& system, std::string_view formula, double most,
                  const Location& place) {
    std::optional<double> count;
    try {
        count = evaluate(parseExpression(formula), system.constants);
    } catch (const SyntaxError&) {
        count.reset();
    }
    if (!count || std::isnan(*count) || *count < 0 || *count > most) {
        throw InputError(
            place, fmt::format("{} is no count that can be reached", inQuotes(trim(formula))),
            fmt::format("give one from 0 to {}, as a number or a formula of the constants", most));
    }
    return std::ceil(*count - 1e-9);
}

std::vector<std::string> actionsOf(const System& system) {
    std::vector<std::string> actions;
    std::ranges::transform(system.channels, std::back_inserter(actions), &Channel::action);
    return actions;
}

} // namespace

Goal goalOf(const System& system, std::string_view text, const Location& place) {
    const std::size_t equals = text.find('=');
    const std::string_view name = trim(text.substr(0, equals));
    const auto population = std::ranges::find(system.populations, name, &Population::name);
    if (population != system.populations.end()) {
        const double most = system.capacityOf(*population);
        return goalAt(*population, equals == std::string_view::npos
                                       ? most
                                       : countAsked(system, text.substr(equals + 1), most, place));
    }
    std::vector<std::string> known = actionsOf(system);
    if (std::ranges::count(known, text) > 0) {
        return {.text = fmt::format("the first {}", text), .channel = channelOf(system, text)};
    }
    std::ranges::transform(system.populations, std::back_inserter(known), &Population::name);
    throw InputError(place, fmt::format("the model has no state or action {}", inQuotes(name)),
                     suggestion(name, known));
}

std::optional<Goal> usualGoalOf(const Syntax& syntax, const System& system) {
    if (!syntax.wishes.until.empty()) {
        return goalOf(system, syntax.wishes.until, {syntax.file, syntax.wishes.lineOfUntil});
    }
    const auto stops = [&](const Population& population) {
        return system.allSlots[population.ownSlots.front()].isStop;
    };
    if (std::ranges::count_if(system.populations, stops) != 1) {
        return std::nullopt;
    }
    const Population& population = *std::ranges::find_if(system.populations, stops);
    return goalAt(population, system.capacityOf(population));
}

Index channelOf(const System& system, std::string_view action) {
    const auto found = std::ranges::find(system.channels, action, &Channel::action);
    if (found == system.channels.end()) {
        throw InputError({system.file}, fmt::format("the model has no action {}", inQuotes(action)),
                         suggestion(action, actionsOf(system)));
    }
    return static_cast<Index>(found - system.channels.begin());
}

} // namespace forerun::pepa
