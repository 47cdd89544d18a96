#include "core/formats/dot/lexer.h"

#include "core/base/text.h"

#include <algorithm>

namespace forerun::dot {
namespace {

// What a backslash and `c` stand for, in a label.
std::string unescaped(char c) {
    switch (c) {
    case '\n':
        return {};
    case 'n':
    case 'l':
    case 'r':
        return "\n";
    case '"':
    case '\\':
        return {c};
    default:
        return {'\\', c};
    }
}

} // namespace

bool Token::isKeyword(std::string_view keyword) const {
    return type == Type::Word && text.size() == keyword.size() && lowerCase(text) == keyword;
}

std::string_view Lexer::take(std::size_t count) {
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(taken.size());
    where_.line += static_cast<int>(std::ranges::count(taken, '\n'));
    return taken;
}

void Lexer::skipBlanks() {
    while (!rest_.empty()) {
        if (isSpace(rest_.front())) {
            take(1);
        } else if (rest_.starts_with("//") || rest_.starts_with('#')) {
            take(rest_.find('\n'));
        } else if (rest_.starts_with("/*")) {
            take(std::min(rest_.find("*/", 2), rest_.size()) + 2);
        } else {
            return;
        }
    }
}

void Lexer::failUnclosed() const {
    throw InputError(where_, "a string that starts here never ends",
                     "close it; if the file is cut off, copy it again");
}

std::string Lexer::quoted() {
    std::string text;
    for (std::size_t i = 1; i < rest_.size(); ++i) {
        if (rest_[i] == '"') {
            take(i + 1);
            return text;
        }
        if (rest_[i] == '\\' && i + 1 < rest_.size()) {
            text += unescaped(rest_[++i]);
        } else {
            text += rest_[i];
        }
    }
    failUnclosed();
}

// Of an HTML label only the text is kept, with a line end for each tag.
std::string Lexer::markup() {
    std::string text;
    int depth = 0;
    for (std::size_t i = 0; i < rest_.size(); ++i) {
        if (rest_[i] == '<') {
            ++depth;
            text += '\n';
        } else if (rest_[i] == '>') {
            --depth;
        } else if (depth == 1) {
            text += rest_[i];
        }
        if (depth == 0) {
            take(i + 1);
            return std::string(trim(text));
        }
    }
    failUnclosed();
}

Token Lexer::next() {
    skipBlanks();
    const int line = where_.line;
    if (rest_.empty()) {
        return {.line = line};
    }
    if (rest_.front() == '"' || rest_.front() == '<') {
        return {Token::Type::Quoted, rest_.front() == '"' ? quoted() : markup(), line};
    }
    if (rest_.starts_with("->") || rest_.starts_with("--")) {
        return {Token::Type::Sign, std::string(take(2)), line};
    }
    std::size_t length = rest_.front() == '-' ? 1 : 0;
    while (length < rest_.size() && (isNameCharacter(rest_[length]) || rest_[length] == '.')) {
        ++length;
    }
    return {length > 0 ? Token::Type::Word : Token::Type::Sign,
            std::string(take(std::max<std::size_t>(length, 1))), line};
}

} // namespace forerun::dot
