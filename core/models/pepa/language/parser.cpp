// Recursive descent over the definitions and the system equation.
#include "core/base/text.h"
#include "core/models/pepa/language/checks.h"
#include "core/models/pepa/language/cursor.h"

#include <fmt/format.h>

#include <set>

namespace forerun::pepa {
namespace {

constexpr int deepestParentheses = 200;
constexpr std::size_t mostConstants = 10'000;

bool hasActivity(std::span<const Token> tokens) {
    return std::ranges::adjacent_find(tokens, [](const Token& one, const Token& other) {
               return one.is(")") && other.is(".");
           }) != tokens.end();
}

// By custom only a process starts with a capital, but what stands after the "=" counts more.
bool definesProcess(const std::string& name, std::span<const Token> body) {
    const bool hasArithmetic = std::ranges::any_of(body, [](const Token& token) {
        return token.kind == Token::Kind::Number || token.is("*") || token.is("-");
    });
    const bool hasStructure = std::ranges::any_of(
        body, [](const Token& token) { return token.is("<") || token.is("[") || token.is(","); });
    const bool isLower = !name.empty() && name.front() >= 'a' && name.front() <= 'z';
    return hasActivity(body) || (body.size() == 1 && isStopWord(body[0].text)) ||
           (!isLower && (hasStructure || !hasArithmetic));
}

class TermParser {
public:
    TermParser(const Tokens& tokens, const std::string& file)
        : cursor_(tokens.all, file), syntax_{file} {}

    Syntax run() {
        while (cursor_.isAtDefinition(cursor_.peek().is("#") || cursor_.peek().is("%") ? 1 : 0)) {
            definition();
        }
        for (auto& [name, amount] : marked_) {
            if (!unmarked_.contains(identifierOf(name.text))) {
                addConstant(name, std::move(amount));
            }
        }
        if (cursor_.peek().kind == Token::Kind::End) {
            cursor_.fail(cursor_.peek().spot, "the system equation is missing",
                         "end with the processes that run, as in: Job[10] <load> Node[2]");
        }
        syntax_.system = composition();
        cursor_.take(";");
        // GPAnalyser's own commands follow a system of groups.
        if (cursor_.peek().kind != Token::Kind::End && !hasGroups_) {
            cursor_.failFor("the end of the model",
                            "put every definition before the system equation, "
                            "and join its processes with <> or <a, b>");
        }
        return std::move(syntax_);
    }

private:
    TermId add(Term term) { return syntax_.terms.add(std::move(term)); }

    void claim(const Token& name, const std::string& key, std::string_view what) {
        const auto [first, isNew] = linesOfNames_.try_emplace(key, name.spot.line);
        if (!isNew) {
            cursor_.fail(name.spot,
                         fmt::format("the {} {} is defined twice, first on line {}", what,
                                     inQuotes(name.text), first->second),
                         "remove or rename one of the two");
        }
    }

    void addConstant(const Token& name, Amount amount) {
        claim(name, identifierOf(name.text), "rate");
        if (syntax_.constants.size() == mostConstants) {
            cursor_.fail(
                name.spot,
                fmt::format("the model has more than {}", counted(mostConstants, "constant")),
                "write the rates as numbers in the activities");
        }
        syntax_.constants.emplace_back(identifierOf(name.text), std::move(amount));
    }

    // One with a "%" that is also defined without was commented out, in ipc's way.
    void definition() {
        const bool isMarked = cursor_.take("%");
        const bool isProcess = cursor_.take("#");
        const Token& name = cursor_.next();
        cursor_.next();
        if (isProcess || definesProcess(name.text, cursor_.statement())) {
            claim(name, name.text, "process");
            syntax_.processes[name.text] = composition();
        } else if (isPassiveWord(name.text)) {
            cursor_.fail(name.spot,
                         fmt::format("{} stands for a passive rate", inQuotes(name.text)),
                         "give this constant another name");
        } else if (isMarked) {
            marked_.emplace_back(name, cursor_.amount());
        } else {
            addConstant(name, cursor_.amount());
            unmarked_.insert(identifierOf(name.text));
        }
        cursor_.expect(";", "end each definition with one");
    }

    std::vector<std::string> actionsUntil(std::string_view closer) {
        std::vector<std::string> actions;
        while (!cursor_.take(closer)) {
            if (!actions.empty()) {
                cursor_.expect(",", fmt::format("add it, or close the list with '{}'", closer));
            }
            actions.push_back(cursor_.name("an action").text);
        }
        return actions;
    }

    TermId composition() {
        TermId left = choice();
        while (cursor_.peek().is("<") || cursor_.peek().is("||")) {
            Term term{Term::Kind::Cooperation, cursor_.peek().spot};
            if (cursor_.next().is("<")) {
                term.sharesAll = cursor_.take("*");
                term.actions = actionsUntil(">");
            }
            term.parts = {left, choice()};
            left = add(std::move(term));
        }
        return left;
    }

    TermId choice() {
        Term term{Term::Kind::Choice, cursor_.peek().spot};
        do {
            term.parts.push_back(prefixed());
        } while (cursor_.take("+"));
        return term.parts.size() == 1 ? term.parts.front() : add(std::move(term));
    }

    Term activity() {
        cursor_.next();
        Term term{Term::Kind::Prefix, cursor_.peek().spot, cursor_.next().text};
        cursor_.next();
        Amount rate = cursor_.amount();
        if (cursor_.take(",")) { // GPAnalyser's weight.
            const Amount weight = cursor_.amount();
            rate.expression =
                Expression::apply(Operation::Multiply, {weight.expression, rate.expression});
            rate.names.insert(rate.names.end(), weight.names.begin(), weight.names.end());
        }
        term.amount = std::move(rate);
        cursor_.expect(")");
        cursor_.expect(".", "say what follows the activity, as in (a, r).P");
        return term;
    }

    TermId prefixed() {
        std::vector<Term> activities;
        while (cursor_.peek().is("(") && cursor_.peek(1).isName() && cursor_.peek(2).is(",")) {
            activities.push_back(activity());
        }
        TermId rest = suffixed();
        for (; !activities.empty(); activities.pop_back()) {
            activities.back().parts = {rest};
            rest = add(std::move(activities.back()));
        }
        return rest;
    }

    void readArray(Term& term) {
        term.kind = Term::Kind::Array;
        term.amount = cursor_.amount();
        cursor_.expect("]");
        if (cursor_.take("[")) {
            term.actions = actionsUntil("]");
        }
    }

    void readHiding(Term& term) {
        const bool isBraced = cursor_.take("{");
        if (!isBraced) {
            cursor_.expect("<", "name the actions to hide, as in P/<a, b>");
        }
        term.actions = actionsUntil(isBraced ? "}" : ">");
        term.newNames.assign(term.actions.size(), std::string(hiddenAction));
    }

    // pyPEPA's P & {old: new}.
    void readRenaming(Term& term) {
        cursor_.expect("{");
        do {
            term.actions.push_back(cursor_.name("an action").text);
            cursor_.expect(":");
            term.newNames.push_back(cursor_.name("its new name").text);
        } while (cursor_.take(","));
        cursor_.expect("}");
    }

    TermId suffixed() {
        for (TermId inner = primary();;) {
            Term term{.kind = Term::Kind::Renaming, .spot = cursor_.peek().spot, .parts = {inner}};
            if (cursor_.take("[")) {
                readArray(term);
            } else if (cursor_.take("/")) {
                readHiding(term);
            } else if (cursor_.take("&")) {
                readRenaming(term);
            } else {
                return inner;
            }
            inner = add(std::move(term));
        }
    }

    TermId group(const Token& label) {
        hasGroups_ = true;
        Term term{Term::Kind::Group, label.spot, label.text};
        do {
            term.parts.push_back(prefixed());
        } while (cursor_.take("|") || cursor_.take("||"));
        cursor_.expect("}");
        return add(std::move(term));
    }

    TermId primary() {
        if (++depth_ > deepestParentheses) {
            cursor_.fail(cursor_.peek().spot,
                         fmt::format("brackets are nested more than {} deep", deepestParentheses),
                         "give the inner processes names");
        }
        TermId term;
        if (cursor_.take("(")) {
            term = composition();
            cursor_.expect(")", "add it, or write an activity as (action, rate)");
        } else {
            const Token& name = cursor_.name("a process");
            term = cursor_.take("{") ? group(name) : add({Term::Kind::Name, name.spot, name.text});
        }
        --depth_;
        return term;
    }

    Cursor cursor_;
    Syntax syntax_;
    std::map<std::string, int> linesOfNames_;
    std::vector<std::pair<Token, Amount>> marked_;
    std::set<std::string> unmarked_;
    bool hasGroups_ = false;
    int depth_ = 0;
};

} // namespace

Syntax parse(std::string_view text, const std::string& file) {
    const Tokens tokens = tokensOf(text, file);
    Syntax syntax = TermParser(tokens, file).run();
    checkProcesses(syntax);
    syntax.wishes = wishesOf(tokens.directives, syntax);
    return syntax;
}

} // namespace forerun::pepa
