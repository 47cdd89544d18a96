#include "core/models/pepa/components.h"

#include "core/base/text.h"

#include <fmt/format.h>

namespace forerun::pepa {

ComponentBuilder::ComponentBuilder(const Syntax& syntax, Constants& constants,
                                   const std::vector<std::string>& without, System& system)
    : syntax_(syntax), without_(without), system_(system) {
    std::set<std::string> actions;
    for (const Term& term : syntax.terms) {
        activities_.add(static_cast<Index>(system.activities.size()));
        if (term.kind == Term::Kind::Prefix) {
            system.activities.push_back(constants.activityOf(term));
            actions.insert(term.name);
        }
    }
    for (const std::string& action : without) {
        if (!actions.contains(action)) {
            throw InputError({syntax.file},
                             fmt::format("the model has no action {}", inQuotes(action)),
                             suggestion(action, {actions.begin(), actions.end()}));
        }
    }
    findTwins();
}

void ComponentBuilder::findTwins() {
    std::map<std::tuple<Term::Kind, std::string, std::string, std::vector<TermId>>, TermId> first;
    for (const TermId id : syntax_.terms.ids()) {
        const Term& term = syntax_.terms[id];
        std::vector<TermId> parts;
        for (const TermId part : term.parts) {
            parts.push_back(twins_[part]);
        }
        twins_.add(first
                       .try_emplace({term.kind, term.name,
                                     term.amount ? toString(term.amount->expression) : "",
                                     std::move(parts)},
                                    id)
                       .first->second);
    }
}

const Term& ComponentBuilder::meaningOf(TermId term) const {
    const Term* meaning = &syntax_.terms[term];
    while (meaning->kind == Term::Kind::Name && syntax_.processes.contains(meaning->name)) {
        meaning = &syntax_.terms[syntax_.processes.at(meaning->name)];
    }
    return *meaning;
}

bool ComponentBuilder::isSequential(TermId term) const {
    return meaningOf(term).kind <= Term::Kind::Choice;
}

std::string ComponentBuilder::textOf(TermId id, std::size_t room) const {
    const Term& term = syntax_.terms[id];
    if (term.kind == Term::Kind::Name) {
        return term.name;
    }
    std::string text = term.kind == Term::Kind::Prefix
                           ? fmt::format("({}, {}).", term.name, toString(term.amount->expression))
                           : "(";
    for (std::size_t i = 0; i < term.parts.size(); ++i) {
        if (text.size() >= room) {
            return text + "…";
        }
        text += (i > 0 ? " + " : "") + textOf(term.parts[i], room - text.size());
    }
    return term.kind == Term::Kind::Prefix ? text : text + ')';
}

// Names that double each other's choices could ask for any amount of work.
void ComponentBuilder::spend(const Term& term) {
    if (++effort_ > 4 * mostMoves || system_.moves.size() > mostMoves ||
        system_.allSlots.size() > mostSlots) {
        throw InputError(syntax_.at(term.spot),
                         fmt::format("the components have more than {} or {}",
                                     counted(mostSlots, "local state"), counted(mostMoves, "move")),
                         "write like components as an array, P[n]");
    }
}

void ComponentBuilder::findPrefixes(TermId id, std::vector<TermId>& found) {
    const Term& term = syntax_.terms[id];
    spend(term);
    if (term.kind == Term::Kind::Prefix) {
        found.push_back(id);
    } else if (term.kind == Term::Kind::Choice) {
        for (const TermId part : term.parts) {
            findPrefixes(part, found);
        }
    } else if (term.kind != Term::Kind::Name) {
        throw InputError(
            syntax_.at(term.spot),
            "a cooperation, a hiding or an array follows an activity or is one of a choice",
            "PEPA has those only around whole components, so move it to the system equation");
    } else if (const auto body = syntax_.processes.find(term.name);
               body != syntax_.processes.end()) {
        findPrefixes(body->second, found);
    }
}

Offers ComponentBuilder::add(const std::vector<Members>& members, const std::string& label) {
    constexpr std::size_t roomOfName = 60;
    const auto first = static_cast<Index>(system_.allSlots.size());
    std::vector<TermId> states;
    std::map<TermId, Index> slots;
    const auto slotOf = [&](TermId term) {
        const auto [entry, isNew] = slots.try_emplace(twins_[term], system_.allSlots.size());
        if (isNew) {
            states.push_back(term);
            system_.allSlots.push_back(
                {textOf(term, roomOfName), static_cast<Index>(system_.components.size())});
            system_.start.push_back(0);
        }
        return entry->second;
    };
    double size = 0;
    for (const auto& [term, count] : members) {
        const Index slot = slotOf(term);
        system_.start[slot] += count;
        size += count;
    }
    Offers offers;
    for (Index state = 0; state < states.size(); ++state) {
        std::vector<TermId> prefixes;
        findPrefixes(states[state], prefixes);
        system_.allSlots[first + state].isStop = prefixes.empty();
        for (const TermId prefix : prefixes) {
            const Activity& activity = system_.activities[activities_[prefix]];
            const bool isBlocked = std::ranges::count(without_, activity.action) > 0;
            const auto move = static_cast<Index>(system_.moves.size());
            offers[activity.action].moves.push_back(move);
            system_.moves.push_back({first + state, slotOf(syntax_.terms[prefix].parts.front()),
                                     activities_[prefix], activity.isPassive});
            system_.rates.push_back(isBlocked ? 0 : activity.value.value_or(0));
            if (!activity.value && !isBlocked) {
                system_.changeable.push_back(move);
            }
        }
    }
    system_.components.push_back({label.empty() ? system_.allSlots[first].state : label,
                                  !label.empty(), first,
                                  static_cast<Index>(system_.allSlots.size()), size});
    return offers;
}

} // namespace forerun::pepa
