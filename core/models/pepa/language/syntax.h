// A PEPA text as it is written. docs/pepa.md describes the language and its dialects.
#pragma once

#include "core/base/id.h"
#include "core/math/expression.h"
#include "core/models/pepa/language/lexer.h"

#include <map>

namespace forerun::pepa {

/// A rate, the size of an array, or the value of a constant.
struct Amount {
    Expression expression;
    Spot spot;
    std::vector<Token> names; ///< As they stand in it, functions among them.
};

using TermId = Id<struct TermTag>;

struct Term {
    enum class Kind : std::uint8_t {
        Name,        ///< `name`
        Prefix,      ///< (`name`, `amount`).part
        Choice,      ///< part + part + ...
        Cooperation, ///< part <`actions`> part
        Renaming,    ///< part, with `actions` becoming `newNames`. Hiding is one.
        Array,       ///< part[`amount`], and in ipc part[`amount`][`actions`]
        Group,       ///< `name`{part | part | ...}
    };

    Kind kind = Kind::Name;
    Spot spot;
    std::string name;
    std::optional<Amount> amount;
    std::vector<TermId> parts; ///< They come before it in `Syntax::terms`.
    std::vector<std::string> actions;
    std::vector<std::string> newNames;
    bool sharesAll = false; ///< The cooperation is <*>.
};

/// What directives say, which other tools have no words for.
struct Wishes {
    std::vector<std::string> inputs; ///< Constants that a workflow sets.
    std::string until;               ///< As `goalOf` takes it.
    int lineOfUntil = 0;
    std::optional<double> unit; ///< The seconds in a unit of the model's time.
    std::optional<std::vector<std::string>> failures; ///< Actions.
};

struct Syntax {
    std::string file;
    IdVector<TermId, Term> terms;
    std::vector<std::pair<std::string, Amount>> constants; ///< By `identifierOf`.
    std::map<std::string, TermId> processes;
    TermId system;
    Wishes wishes;

    Location at(Spot spot) const { return {file, spot.line, spot.column}; }
};

inline constexpr std::string_view hiddenAction = "tau";
/// Of terms, through the names that they use. Every walk over them recurses.
inline constexpr int deepestTerm = 1'000;

inline bool isPassiveWord(std::string_view name) {
    return name == "infty" || name == "T" || name == "⊤";
}

inline bool isStopWord(std::string_view name) {
    return name == "Stop" || name == "stop";
}

/// Throws `InputError`, also for processes that are undefined, doubled or unguarded.
Syntax parse(std::string_view text, const std::string& file);

} // namespace forerun::pepa
