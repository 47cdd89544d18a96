#include "core/models/pepa/system.h"

#include "core/base/text.h"
#include "core/models/pepa/constants.h"

#include <fmt/format.h>

namespace forerun::pepa {
namespace {

void addMovesOf(const Offer& offer, std::vector<Index>& moves) {
    moves.insert(moves.end(), offer.moves.begin(), offer.moves.end());
    for (const Offer::Meeting& meeting : offer.meetings) {
        for (const Offer& side : meeting) {
            addMovesOf(side, moves);
        }
    }
}

} // namespace

double Population::countIn(std::span<const double> counts) const {
    double count = 0;
    for (const Index slot : ownSlots) {
        count += counts[slot];
    }
    return count;
}

std::vector<Index> Offer::allMoves() const {
    std::vector<Index> all;
    addMovesOf(*this, all);
    return all;
}

void System::adjust(std::span<const double> counts, std::span<double> ratesOfMoves) const {
    for (const Index move : changeable) {
        const Activity& activity = activityOf(move);
        Scope scope = activity.constants;
        for (const std::string& name : activity.rate.expression.names()) {
            if (scope.find(name)) {
                continue;
            }
            double count = 0;
            for (std::size_t slot = 0; slot < allSlots.size(); ++slot) {
                count += counts[slot] > 0 && identifierOf(allSlots[slot].state) == name
                             ? counts[slot]
                             : 0;
            }
            scope.set(name, count);
        }
        // A rate such as r / P need have no value while no one is there to go by it.
        ratesOfMoves[move] = counts[moves[move].from] > 0 ? rateOf(activity, scope, file) : 0;
    }
}

double System::capacityOf(const Population& population) const {
    double capacity = 0;
    for (const Index slot : population.ownSlots) {
        capacity += components[allSlots[slot].component].size;
    }
    return capacity;
}

std::string System::describe(std::span<const double> counts) const {
    std::vector<std::string> parts;
    for (std::size_t slot = 0; slot < allSlots.size(); ++slot) {
        if (counts[slot] > 0) {
            parts.push_back(counts[slot] == 1
                                ? allSlots[slot].state
                                : fmt::format("{}[{}]", allSlots[slot].state, counts[slot]));
        }
    }
    return join(parts, ", ");
}

void System::refuseLonePassive(Index move) const {
    const Activity& activity = activityOf(move);
    throw InputError(
        {file, activity.rate.spot.line, activity.rate.spot.column},
        fmt::format("the passive action {} has no active partner", inQuotes(activity.action)),
        "give it a rate, or cooperate on it with a process that does");
}

bool isInSize(const Syntax& syntax, const std::string& constant) {
    std::vector<std::string> used;
    const auto addNamesOf = [&](const Amount& amount) {
        for (const std::string& name : amount.expression.names()) {
            addOnce(used, name);
        }
    };
    for (const Term& term : syntax.terms) {
        if (term.kind == Term::Kind::Array) {
            addNamesOf(*term.amount);
        }
    }
    std::size_t followed = 0;
    while (followed < used.size()) {
        const auto definition = std::ranges::find(syntax.constants, used[followed++],
                                                  &std::pair<std::string, Amount>::first);
        if (definition != syntax.constants.end()) {
            addNamesOf(definition->second);
        }
    }
    return std::ranges::count(used, constant) > 0;
}

std::vector<std::string> failureActionsOf(const Syntax& syntax) {
    std::vector<std::string> actions;
    for (const Term& term : syntax.terms) {
        const std::string name = lowerCase(term.name);
        const auto& told = syntax.wishes.failures;
        if (term.kind == Term::Kind::Prefix &&
            (told ? std::ranges::count(*told, term.name) > 0
                  : name.starts_with("fail") || name.starts_with("break") ||
                        name.starts_with("crash"))) {
            addOnce(actions, term.name);
        }
    }
    return actions;
}

} // namespace forerun::pepa
