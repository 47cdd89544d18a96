// The four kinds of object of a layered model, after Alkindi, Kerbyson, Papaefstathiou and Nudd
// (2000). They know of each other only by name.
#pragma once

#include "core/models/demand/calculator.h"
#include "core/models/layered/statement.h"
#include "core/prediction/model.h"

namespace forerun::layered {

/// The names that the language itself gives a value.
inline constexpr std::string_view ranksName = "ranks";
inline constexpr std::string_view rankName = "rank";

/// A statement of an application or a template.
struct Action {
    enum class Kind : std::uint8_t {
        Let,     ///< name = first
        Require, ///< first
        If,      ///< first, body, otherwise
        For,     ///< name from first to second, body
        Repeat,  ///< first, body
        Run,     ///< The subtask `name`, if there is one, with the template `call`.
        Compute, ///< The share `first`.
        Send,    ///< first bytes to second
        Receive, ///< from first
    };

    Kind kind = Kind::Let;
    Location place;
    std::string name;
    std::vector<Expression> formulas;
    /// Once the objects are linked, it has an argument for each parameter of its template, in
    /// order.
    Call call;
    std::vector<Action> body;
    std::vector<Action> otherwise;
};

/// One way to solve the problem.
struct Application {
    Location place;
    std::vector<Action> body;
};

/// All the sequential work of one step, however it is shared out.
struct Subtask {
    Location place;
    /// Its own blocks, or those of a symbolic model.
    std::shared_ptr<const demand::Outline> outline;
    std::shared_ptr<const demand::Calculator> calculator;
    /// Or else a model of any other kind.
    ModelPointer model;
    /// The inputs of either.
    std::vector<NamedFormula> arguments;
    std::optional<Expression> seconds; ///< More time, on a node of speed 1.
};

/// What each rank does with a subtask.
struct Template {
    Location place;
    std::vector<Item> parameters;
    std::vector<Action> body;
    bool isStandard = false;
};

struct Hardware {
    Location place;
    Machine machine;
    int nodes = 1;
    double stretch = 1; ///< Computing takes so many times as long as its processor's figures say.
};

/// In the order of their first definitions.
template <class Object>
class Named {
public:
    using Entry = std::pair<std::string, Object>;

    /// Null if there is none.
    const Object* find(std::string_view name) const {
        const auto found = std::ranges::find(entries, name, &Entry::first);
        return found == entries.end() ? nullptr : &found->second;
    }

    std::vector<std::string> names() const {
        std::vector<std::string> all;
        std::ranges::transform(entries, std::back_inserter(all), &Entry::first);
        return all;
    }

    std::vector<Entry> entries;
};

struct Objects {
    std::vector<std::string> inputs;
    Scope typical; ///< Values of some inputs, to start looking from.
    std::vector<NamedFormula> shorthands;
    Named<Application> applications;
    Named<Subtask> subtasks;
    Named<Template> templates;
    Named<Hardware> hardware;
};

/// Visits the actions and all inside them.
template <class Actions, class Visit>
void forEachAction(Actions& actions, const Visit& visit) {
    for (auto& action : actions) {
        visit(action);
        forEachAction(action.body, visit);
        forEachAction(action.otherwise, visit);
    }
}

} // namespace forerun::layered
