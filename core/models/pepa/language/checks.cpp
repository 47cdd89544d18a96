#include "core/models/pepa/language/checks.h"

#include "core/base/amount_limits.h"
#include "core/base/text.h"

#include <fmt/format.h>

namespace forerun::pepa {
namespace {

void requireDefined(const Syntax& syntax, const Term& term) {
    if (term.kind != Term::Kind::Name || syntax.processes.contains(term.name) ||
        isStopWord(term.name)) {
        return;
    }
    std::vector<std::string> known{"Stop"};
    for (const auto& [name, body] : syntax.processes) {
        known.push_back(name);
    }
    throw InputError(syntax.at(term.spot),
                     fmt::format("the process {} is not defined", inQuotes(term.name)),
                     closestWord(term.name, known) ? suggestion(term.name, known) : "define it");
}

/// Follows terms as far as their first activities.
class GuardCheck {
public:
    explicit GuardCheck(const Syntax& syntax) : syntax_(syntax), heights_(syntax.terms.size()) {}

    int heightOf(TermId id, int depth = 0) {
        const Term& term = syntax_.terms[id];
        if (heights_[id] == underWay) {
            throw InputError(
                syntax_.at(lastName_->spot),
                fmt::format(
                    "the recursion of {} is unguarded: it becomes itself before any activity",
                    inQuotes(lastName_->name)),
                fmt::format("put one before it, as in (a, 1).{}", lastName_->name));
        }
        if (depth + heights_[id] > deepestTerm) {
            throw InputError(syntax_.at(term.spot),
                             fmt::format("processes are nested more than {} deep", deepestTerm),
                             "write like components as an array, P[n]");
        }
        if (heights_[id] == 0) {
            heights_[id] = underWay;
            heights_[id] = 1 + heightBelow(term, depth + 1);
        }
        return heights_[id];
    }

private:
    static constexpr int underWay = -1;

    int heightBelow(const Term& term, int depth) {
        if (term.kind == Term::Kind::Name) {
            const auto body = syntax_.processes.find(term.name);
            lastName_ = &term;
            return body == syntax_.processes.end() ? 0 : heightOf(body->second, depth);
        }
        int height = 0;
        for (const TermId part : term.parts) {
            height = term.kind == Term::Kind::Prefix ? 0 : std::max(height, heightOf(part, depth));
        }
        return height;
    }

    const Syntax& syntax_;
    IdVector<TermId, int> heights_;
    const Term* lastName_ = nullptr;
};

std::vector<std::string> namesIn(std::string_view list) {
    std::vector<std::string> names;
    for (const std::string& part : split(list, ',')) {
        if (!trim(part).empty()) {
            addOnce(names, std::string(trim(part)));
        }
    }
    return names;
}

void addInputs(Wishes& wishes, std::string_view list, const Syntax& syntax, const Location& place) {
    std::vector<std::string> known;
    for (const auto& [name, amount] : syntax.constants) {
        known.push_back(name);
    }
    for (const std::string& name : namesIn(list)) {
        if (std::ranges::count(known, identifierOf(name)) == 0) {
            throw InputError(
                place, fmt::format("the input {} is no constant of the model", inQuotes(name)),
                closestWord(name, known) ? suggestion(name, known)
                                         : "define it with a usual value");
        }
        addOnce(wishes.inputs, identifierOf(name));
    }
}

} // namespace

void checkProcesses(const Syntax& syntax) {
    for (const Term& term : syntax.terms) {
        requireDefined(syntax, term);
    }
    GuardCheck check(syntax);
    for (const TermId term : syntax.terms.ids()) {
        check.heightOf(term);
    }
}

Wishes wishesOf(const std::vector<Directive>& directives, const Syntax& syntax) {
    Wishes wishes;
    for (const auto& [text, line] : directives) {
        const Location place{syntax.file, line};
        const std::string word = text.substr(0, text.find_first_of(" \t"));
        const std::string_view rest = trim(std::string_view(text).substr(word.size()));
        if (word == "input") {
            addInputs(wishes, rest, syntax, place);
        } else if (word == "until") {
            wishes.until = rest;
            wishes.lineOfUntil = line;
        } else if (word == "failures") {
            wishes.failures = namesIn(rest);
        } else if (word == "unit") {
            wishes.unit = parseQuantity(rest, dimension::time);
            if (!(wishes.unit > smallestDivisor) || !isSoundAmount(*wishes.unit)) {
                throw InputError(place, fmt::format("the unit is {}", inQuotes(rest)),
                                 "give a time above zero, such as 1min");
            }
        } else {
            throw InputError(place, fmt::format("{} is no directive", inQuotes(word)),
                             suggestion(word, {"input", "until", "unit", "failures"}));
        }
    }
    return wishes;
}

} // namespace forerun::pepa
