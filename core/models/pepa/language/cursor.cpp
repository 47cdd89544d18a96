#include "core/models/pepa/language/cursor.h"

#include "core/base/text.h"

#include <fmt/format.h>

namespace forerun::pepa {

std::span<const Token> Cursor::statement() const {
    std::size_t length = 0;
    while (peek(length).kind != Token::Kind::End && !peek(length).is(";") &&
           !isAtDefinition(length)) {
        ++length;
    }
    return {&peek(), length};
}

bool Cursor::isAtDefinition(std::size_t ahead) const {
    return peek(ahead).isName() && (peek(ahead + 1).is("=") || peek(ahead + 1).is(":="));
}

bool Cursor::take(std::string_view symbol) {
    const bool found = peek().is(symbol);
    position_ += found ? 1 : 0;
    return found;
}

void Cursor::expect(std::string_view symbol, std::string_view remedy) {
    if (!take(symbol)) {
        failFor(inQuotes(symbol), remedy.empty() ? "add it" : remedy);
    }
}

const Token& Cursor::name(std::string_view what) {
    if (!peek().isName()) {
        failFor(what, "write its name here");
    }
    return next();
}

void Cursor::fail(Spot spot, std::string problem, std::string remedy) const {
    throw InputError({file_, spot.line, spot.column}, std::move(problem), std::move(remedy));
}

void Cursor::failFor(std::string_view expected, std::string_view remedy) const {
    fail(peek().spot,
         fmt::format("{} should come before {}", expected,
                     peek().kind == Token::Kind::End ? "the end" : inQuotes(peek().text)),
         std::string(remedy));
}

Amount Cursor::amount() {
    const std::size_t first = position_;
    const Spot spot = peek().spot;
    std::vector<Token> names;
    for (int depth = 0; peek().kind != Token::Kind::End && !peek().is(";") && !peek().is("]") &&
                        !isAtDefinition() && (depth > 0 || !(peek().is(",") || peek().is(")")));) {
        const Token& token = next();
        depth += token.is("(") ? 1 : token.is(")") ? -1 : 0;
        if (token.isName()) {
            names.push_back(token);
        }
    }
    if (position_ == first) {
        failFor("a number or a name", "add one");
    }
    return {conditional(tokens_.subspan(first, position_ - first), 0), spot, std::move(names)};
}

// ipc's "if P then r else s". A token follows every span, so an empty one has a place too.
Expression Cursor::conditional(std::span<const Token> tokens, int depth) const {
    constexpr int mostConditions = 100;
    const auto find = [&](std::size_t from, std::string_view word) -> std::size_t {
        return std::find_if(tokens.begin() + std::min(from, tokens.size()), tokens.end(),
                            [&](const Token& token) { return token.isWord(word); }) -
               tokens.begin();
    };
    const std::size_t then = find(0, "then");
    const std::size_t otherwise = find(then, "else");
    if (otherwise == tokens.size() || !tokens[0].isWord("if") || depth > mostConditions) {
        return formula(tokens);
    }
    return Expression::apply(Operation::If,
                             {formula(tokens.subspan(1, then - 1)),
                              formula(tokens.subspan(then + 1, otherwise - then - 1)),
                              conditional(tokens.subspan(otherwise + 1), depth + 1)});
}

Expression Cursor::formula(std::span<const Token> tokens) const {
    std::string text;
    std::vector<std::size_t> ends;
    for (const Token& token : tokens) {
        text +=
            (text.empty() ? "" : " ") + (token.isName() ? identifierOf(token.text) : token.text);
        ends.push_back(text.size());
    }
    try {
        return parseExpression(text);
    } catch (const SyntaxError& error) {
        const auto culprit = std::ranges::upper_bound(ends, error.offset) - ends.begin();
        fail((tokens.data() + culprit)->spot, error.what(), error.remedy);
    }
}

} // namespace forerun::pepa
