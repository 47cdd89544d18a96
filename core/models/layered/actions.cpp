#include "core/models/layered/actions.h"

#include "core/base/text.h"
#include <fmt/format.h>
#include <set>

namespace forerun::layered {
namespace {

using Kind = Action::Kind;

class ActionReader {
public:
    ActionReader(std::vector<std::string> known, bool inTemplate)
        : known_(std::move(known)), inTemplate_(inTemplate) {}

    std::vector<Action> read(const std::vector<Statement>& block) {
        const std::vector<std::string> allowed =
            inTemplate_ ? split("compute send receive use for if else let require", ' ')
                        : split("run use repeat if else let require", ' ');
        std::vector<Action> actions;
        for (const Statement& statement : block) {
            if (std::ranges::count(allowed, statement.word) == 0) {
                statement.refuse(allowed);
            }
            statement.requireBlock(statement.word == "for" || statement.word == "repeat" ||
                                   statement.word == "if" || statement.word == "else");
            if (statement.word != "else") {
                actions.push_back(actionOf(statement));
            } else if (actions.empty() || actions.back().kind != Kind::If ||
                       !actions.back().otherwise.empty() || !statement.rest.empty()) {
                statement.fail("this 'else' belongs to no 'if'",
                               "write } else { after the block of an 'if'");
            } else {
                actions.back().otherwise = ActionReader(*this).read(statement.block);
            }
        }
        return actions;
    }

private:
    Action actionOf(const Statement& statement) {
        Action action = headOf(statement);
        action.place = statement.place;
        for (const Expression& formula : action.formulas) {
            requireKnown(formula, known_, action.place);
        }
        for (const Item& argument : action.call.arguments) {
            requireKnown(argument.formula.value(), known_, action.place);
        }
        ActionReader inner(*this);
        if (action.kind == Kind::Let || action.kind == Kind::For) {
            declareName(action.kind == Kind::Let ? known_ : inner.known_, action.name,
                        action.place);
        }
        action.body = inner.read(statement.block);
        return action;
    }

    static Action headOf(const Statement& statement) {
        const auto& [word, rest, place, hasBlock, block] = statement;
        const auto formula = std::bind_front(&Statement::formulaIn, &statement);
        if (word == "let") {
            const auto [name, value] = statement.around(rest, "=", "let half = n / 2");
            return {
                .kind = Kind::Let, .name = statement.nameIn(name), .formulas = {formula(value)}};
        }
        if (word == "for") {
            const auto [name, range] = statement.around(rest, "=", "for i = 1 to n {");
            const auto [first, last] = statement.around(range, " to ", "for i = 1 to n {");
            return {.kind = Kind::For,
                    .name = statement.nameIn(name),
                    .formulas = {formula(first), formula(last)}};
        }
        if (word == "send") {
            const auto [bytes, peer] = statement.around(rest, " to ", "send 8 * n to rank + 1");
            return {.kind = Kind::Send, .formulas = {formula(bytes), formula(peer)}};
        }
        if (word == "receive") {
            return {.kind = Kind::Receive,
                    .formulas = {
                        formula(statement.around(rest, "from ", "receive from rank - 1").second)}};
        }
        if (word == "use") {
            return {.kind = Kind::Run, .call = callIn(statement, rest)};
        }
        if (word == "run") {
            const auto [name, call] = statement.around(
                rest.find(" with ") == std::string::npos ? rest + " with sequential" : rest,
                " with ", "");
            return {
                .kind = Kind::Run, .name = statement.nameIn(name), .call = callIn(statement, call)};
        }
        const Kind kind = word == "compute"  ? Kind::Compute
                          : word == "repeat" ? Kind::Repeat
                          : word == "if"     ? Kind::If
                                             : Kind::Require;
        return {.kind = kind,
                .formulas = {formula(kind == Kind::Compute && rest.empty() ? "1" : rest)}};
    }

    std::vector<std::string> known_;
    bool inTemplate_;
};

void orderArguments(Call& call, const Template& called) {
    std::vector<Item> ordered(called.parameters.size());
    std::vector<std::string> names;
    std::ranges::transform(called.parameters, std::back_inserter(names), &Item::name);
    for (std::size_t next = 0; const Item& argument : call.arguments) {
        const std::size_t at = argument.name.empty()
                                   ? next++
                                   : std::ranges::find(names, argument.name) - names.begin();
        if (at >= names.size() || ordered[at].formula) {
            throw InputError(
                call.place,
                fmt::format(
                    "the template {} has no place for {}", inQuotes(call.name),
                    inQuotes(argument.name.empty() ? toString(*argument.formula) : argument.name)),
                names.empty() ? "give it no arguments" : "give each of " + listOf(names) + " once");
        }
        ordered[at] = {names[at], argument.formula};
    }
    for (std::size_t at = 0; at < ordered.size(); ++at) {
        ordered[at] = ordered[at].formula ? ordered[at] : called.parameters[at];
        if (!ordered[at].formula) {
            throw InputError(
                call.place,
                fmt::format("the template {} needs {}", inQuotes(call.name), inQuotes(names[at])),
                fmt::format("write {}({} = ...)", call.name, names[at]));
        }
    }
    call.arguments = std::move(ordered);
}

template <class Object>
const Object& required(const Named<Object>& shelf, std::string_view noun, const std::string& name,
                       const Location& place) {
    const Object* found = shelf.find(name);
    if (found == nullptr) {
        throw InputError(place, fmt::format("there is no {} {}", noun, inQuotes(name)),
                         shelf.entries.empty() ? "define it" : suggestion(name, shelf.names()));
    }
    return *found;
}

void refuseCircles(const Objects& objects, const std::string& name, std::vector<std::string>& path,
                   std::set<std::string>& cleared) {
    constexpr std::size_t longestChain = 40;
    path.push_back(name);
    forEachAction(objects.templates.find(name)->body, [&](const Action& action) {
        if (action.kind == Kind::Run &&
            (std::ranges::count(path, action.call.name) > 0 || path.size() == longestChain)) {
            throw InputError(action.place,
                             fmt::format("the template {} uses itself, or too many others in turn",
                                         inQuotes(action.call.name)),
                             "write a loop with 'for'");
        }
        if (action.kind == Kind::Run && !cleared.contains(action.call.name)) {
            refuseCircles(objects, action.call.name, path, cleared);
        }
    });
    path.pop_back();
    cleared.insert(name);
}

} // namespace

void requireKnown(const Expression& formula, const std::vector<std::string>& known,
                  const Location& place) {
    for (const std::string& name : formula.names()) {
        if (std::ranges::count(known, name) == 0) {
            throw InputError(
                place, fmt::format("{} is not declared", inQuotes(name)),
                closestWord(name, known)
                    ? suggestion(name, known)
                    : "declare it above, with 'input' or 'let', or as a template's parameter");
        }
    }
}

void declareName(std::vector<std::string>& known, const std::string& name, const Location& place) {
    if (!addOnce(known, name)) {
        throw InputError(place, fmt::format("{} has a meaning already", inQuotes(name)),
                         "choose another name");
    }
}

std::vector<Action> readActions(const std::vector<Statement>& block, std::vector<std::string> known,
                                bool inTemplate) {
    return ActionReader(std::move(known), inTemplate).read(block);
}

void link(Objects& objects) {
    const auto linkCall = [&](Action& action) {
        if (action.kind == Kind::Run) {
            orderArguments(action.call,
                           required(objects.templates, "template", action.call.name, action.place));
        }
        if (action.kind == Kind::Run && !action.name.empty()) {
            required(objects.subtasks, "subtask", action.name, action.place);
        }
    };
    for (auto& [name, application] : objects.applications.entries) {
        forEachAction(application.body, linkCall);
    }
    for (auto& [name, parallel] : objects.templates.entries) {
        forEachAction(parallel.body, linkCall);
    }
    std::set<std::string> cleared;
    for (std::vector<std::string> path; const std::string& name : objects.templates.names()) {
        refuseCircles(objects, name, path, cleared);
    }
}

} // namespace forerun::layered
