// Puts the components together as the system equation says.
#include "core/base/text.h"
#include "core/models/pepa/components.h"

#include <fmt/format.h>

namespace forerun::pepa {
namespace {

constexpr double mostCopies = 1'000; // Of an array that cannot be kept as counts.

void absorb(Offer& offer, Offer other) {
    offer.moves.insert(offer.moves.end(), other.moves.begin(), other.moves.end());
    std::ranges::move(other.meetings, std::back_inserter(offer.meetings));
}

// Cooperation on one action is associative, so a meeting of meetings is one meeting.
Offer meetingOf(Offer left, Offer right) {
    Offer::Meeting sides;
    for (Offer* side : {&left, &right}) {
        if (side->isEmpty()) {
            return {};
        }
        if (side->moves.empty() && side->meetings.size() == 1) {
            std::ranges::move(side->meetings.front(), std::back_inserter(sides));
        } else {
            sides.push_back(std::move(*side));
        }
    }
    Offer offer;
    offer.meetings.push_back(std::move(sides));
    return offer;
}

Offers renamed(Offers offers, const Term& renaming) {
    Offers result;
    for (auto& [action, offer] : offers) {
        const auto old = std::ranges::find(renaming.actions, action);
        absorb(result[old == renaming.actions.end()
                          ? action
                          : renaming.newNames[old - renaming.actions.begin()]],
               std::move(offer));
    }
    return result;
}

class Composer {
public:
    Composer(const Syntax& syntax, const Settings& settings, System& system)
        : syntax_(syntax), system_(system), constants_(syntax, settings.values),
          builder_(syntax, constants_, settings.without, system) {
        system.constants = constants_.all();
    }

    Offers offersOf(TermId id) {
        const Term& term = builder_.meaningOf(id);
        switch (term.kind) {
        case Term::Kind::Cooperation: {
            Offers left = offersOf(term.parts[0]);
            return cooperation(std::move(left), offersOf(term.parts[1]), term);
        }
        case Term::Kind::Renaming:
            return renamed(offersOf(term.parts[0]), term);
        case Term::Kind::Array:
            return array(term);
        case Term::Kind::Group:
            return group(term);
        default:
            return builder_.add({{id}});
        }
    }

private:
    // A blocked action stays as an empty offer, since <*> still finds it there.
    Offers cooperation(Offers left, Offers right, const Term& term) {
        std::set<std::string> shared(term.actions.begin(), term.actions.end());
        for (const auto& [action, offer] : right) {
            if (term.sharesAll && left.contains(action)) {
                shared.insert(action);
            }
        }
        shared.erase(std::string(hiddenAction));
        for (const std::string& action : shared) {
            const bool isLeft = left.contains(action);
            const bool isRight = right.contains(action);
            if (!isLeft || !isRight) {
                warnOfBlock(term, action, isLeft || isRight);
            }
            if (isLeft || isRight) {
                left[action] = meetingOf(std::move(left[action]), std::move(right[action]));
                right.erase(action);
            }
        }
        for (auto& [action, offer] : right) {
            absorb(left[action], std::move(offer));
        }
        return left;
    }

    void warnOfBlock(const Term& term, const std::string& action, bool hasOneSide) {
        if (warned_.insert(action).second) {
            system_.warnings.push_back(warning(
                syntax_.at(term.spot),
                hasOneSide
                    ? fmt::format("only one side of this cooperation has {}, which therefore never "
                                  "happens there",
                                  inQuotes(action))
                    : fmt::format("neither side of this cooperation has {}", inQuotes(action)),
                "check its spelling, or take it out of the set"));
        }
    }

    Offers array(const Term& term) {
        const double size = constants_.sizeOf(*term.amount);
        const TermId part = term.parts[0];
        if (term.actions.empty() && builder_.isSequential(part)) {
            return builder_.add({{part, size}});
        }
        if (size < 1 || size > mostCopies) {
            throw InputError(
                syntax_.at(term.amount->spot),
                fmt::format("this array has {} members that cooperate or have parts",
                            formatNumber(size)),
                fmt::format("give it from 1 to {}, or make an array of each part", mostCopies));
        }
        Offers offers = offersOf(part);
        for (int copy = 1; copy < size; ++copy) {
            offers = cooperation(std::move(offers), offersOf(part), term);
        }
        return offers;
    }

    Offers group(const Term& term) {
        std::vector<ComponentBuilder::Members> members;
        for (const TermId part : term.parts) {
            const Term& member = builder_.meaningOf(part);
            if (member.kind == Term::Kind::Array && member.actions.empty()) {
                members.push_back({member.parts[0], constants_.sizeOf(*member.amount)});
            } else {
                members.push_back({part});
            }
        }
        return builder_.add(members, term.name);
    }

    const Syntax& syntax_;
    System& system_;
    Constants constants_;
    ComponentBuilder builder_;
    std::set<std::string> warned_;
};

// Only groups have labels by which their states could be told apart.
void findPopulations(System& system) {
    std::map<std::string, std::set<std::string>> labels;
    for (const Slot& slot : system.allSlots) {
        const Component& component = system.components[slot.component];
        labels[slot.state].insert(component.isLabelled ? component.name : "");
    }
    std::map<std::string, Index> known;
    for (Index index = 0; Slot & slot : system.allSlots) {
        const Component& component = system.components[slot.component];
        const std::string name = component.isLabelled && labels[slot.state].size() > 1
                                     ? component.name + ':' + slot.state
                                     : slot.state;
        const auto [entry, isNew] = known.try_emplace(name, system.populations.size());
        if (isNew) {
            system.populations.push_back({name});
        }
        slot.population = entry->second;
        system.populations[slot.population].ownSlots.push_back(index++);
    }
}

// Those whose partners are passive only in some states are found as the system is explored.
void refuseLonePassives(const System& system, const Offer& offer) {
    const auto isPassive = [&](Index move) { return system.moves[move].isPassive; };
    if (const auto lone = std::ranges::find_if(offer.moves, isPassive); lone != offer.moves.end()) {
        system.refuseLonePassive(*lone);
    }
    for (const Offer::Meeting& meeting : offer.meetings) {
        if (std::ranges::all_of(meeting, [&](const Offer& side) {
                return std::ranges::all_of(side.allMoves(), isPassive);
            })) {
            system.refuseLonePassive(meeting.front().allMoves().front());
        }
    }
}

} // namespace

System compile(const Syntax& syntax, const Settings& settings) {
    System system{syntax.file};
    for (auto& [action, offer] : Composer(syntax, settings, system).offersOf(syntax.system)) {
        refuseLonePassives(system, offer);
        system.channels.push_back({action, std::move(offer)});
    }
    findPopulations(system);
    system.adjust(system.start, system.rates);
    return system;
}

} // namespace forerun::pepa
