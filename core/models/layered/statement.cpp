#include "core/models/layered/statement.h"

#include "core/base/text.h"
#include <algorithm>
#include <fmt/format.h>

namespace forerun::layered {
namespace {

class StatementParser {
public:
    StatementParser(std::string_view text, const std::string& file) : text_(text), file_(file) {}

    std::vector<Statement> blockFrom(int openedOn, int depth) {
        constexpr int deepest = 40;
        std::vector<Statement> statements;
        while (true) {
            skipGaps();
            if (atEnd() || text_[at_] == '}') {
                if (atEnd() == (depth > 0)) {
                    throw InputError({file_, atEnd() ? openedOn : line_},
                                     atEnd() ? "this { is never closed" : "this } closes nothing",
                                     "give each { its }");
                }
                ++at_;
                return statements;
            }
            Statement& statement = statements.emplace_back(next());
            if (!atEnd() && text_[at_] == '{') {
                if (depth == deepest) {
                    statement.fail(fmt::format("blocks are nested more than {} deep", deepest),
                                   "move some into an object of their own");
                }
                ++at_;
                statement.hasBlock = true;
                statement.block = blockFrom(line_, depth + 1);
            }
        }
    }

private:
    bool atEnd() const { return at_ >= text_.size(); }

    void skipComment() {
        if (!atEnd() && text_[at_] == '#') {
            at_ = std::min(text_.find('\n', at_), text_.size());
        }
    }

    void skipGaps() {
        for (skipComment(); !atEnd() && (isSpace(text_[at_]) || text_[at_] == ';'); skipComment()) {
            line_ += text_[at_++] == '\n' ? 1 : 0;
        }
    }

    // Inside parentheses it may go on over several lines.
    Statement next() {
        Statement statement{.place = {file_, line_}};
        std::string all;
        bool isQuoted = false;
        for (int open = 0; !atEnd(); ++at_) {
            if (!isQuoted) {
                skipComment();
            }
            const char c = atEnd() ? '\n' : text_[at_];
            if (c == '\n' ? open <= 0 || atEnd()
                          : !isQuoted && (c == ';' || c == '{' || c == '}')) {
                break;
            }
            isQuoted = isQuoted != (c == '"');
            open += isQuoted ? 0 : static_cast<int>(c == '(') - static_cast<int>(c == ')');
            line_ += c == '\n' ? 1 : 0;
            all += isSpace(c) ? ' ' : c;
        }
        statement.word.assign(all.begin(), std::ranges::find_if_not(all, isNameCharacter));
        statement.rest = trim(std::string_view(all).substr(statement.word.size()));
        if (statement.word.empty()) {
            statement.fail(all.empty() ? "this { follows no statement"
                                       : fmt::format("{} starts with no word", inQuotes(all)),
                           "start a statement with its word, and put its { on the same line");
        }
        return statement;
    }

    std::string_view text_;
    const std::string& file_;
    std::size_t at_ = 0;
    int line_ = 1;
};

std::vector<std::string_view> betweenCommas(std::string_view text) {
    std::vector<std::string_view> parts;
    std::size_t start = 0;
    for (std::size_t at = 0, open = 0; at <= text.size() && !trim(text).empty(); ++at) {
        if (at == text.size() || (text[at] == ',' && open == 0)) {
            parts.push_back(trim(text.substr(start, at - start)));
            start = at + 1;
        } else {
            open = text[at] == '(' ? open + 1 : text[at] == ')' ? open - 1 : open;
        }
    }
    return parts;
}

} // namespace

void Statement::fail(std::string problem, std::string remedy) const {
    throw InputError(place, std::move(problem), std::move(remedy));
}

void Statement::refuse(const std::vector<std::string>& allowed) const {
    fail(fmt::format("{} has no meaning here", inQuotes(word)),
         closestWord(word, allowed) ? suggestion(word, allowed)
                                    : "write one of " + listOf(allowed, allowed.size()));
}

void Statement::requireBlock(bool wanted) const {
    if (hasBlock != wanted) {
        fail(fmt::format("{} takes {} block", inQuotes(word), wanted ? "a" : "no"),
             wanted ? "put { at the end of its line" : "remove the braces");
    }
}

std::string Statement::nameIn(std::string_view text) const {
    if (!isName(trim(text))) {
        fail(fmt::format("{} needs a name, and {} is none", inQuotes(word), inQuotes(trim(text))),
             "use letters, digits and _, and start with a letter");
    }
    return std::string(trim(text));
}

Expression Statement::formulaIn(std::string_view text) const {
    try {
        return parseExpression(text);
    } catch (const SyntaxError& error) {
        fail(fmt::format("at column {} of {}: {}", characterCount(text.substr(0, error.offset)) + 1,
                         inQuotes(text), error.what()),
             error.remedy);
    }
}

std::pair<std::string, std::string>
Statement::around(std::string_view text, std::string_view separator, std::string_view form) const {
    const std::size_t at = text.find(separator);
    if (at == std::string_view::npos) {
        fail(fmt::format("{} lacks its {}", inQuotes(word), inQuotes(trim(separator))),
             fmt::format("write it as in {}", form));
    }
    return {std::string(trim(text.substr(0, at))),
            std::string(trim(text.substr(at + separator.size())))};
}

std::vector<Statement> parseStatements(std::string_view text, const std::string& file) {
    return StatementParser(text, file).blockFrom(0, 0);
}

std::vector<Item> itemsIn(const Statement& statement, std::string_view text, bool declares) {
    std::vector<Item> items;
    for (const std::string_view part : betweenCommas(text)) {
        const std::size_t sign = part.find('=');
        if (sign != std::string_view::npos && isName(trim(part.substr(0, sign))) &&
            !part.substr(sign).starts_with("==")) {
            items.push_back({std::string(trim(part.substr(0, sign))),
                             statement.formulaIn(trim(part.substr(sign + 1)))});
        } else {
            items.push_back(declares ? Item{statement.nameIn(part)}
                                     : Item{{}, statement.formulaIn(part)});
        }
    }
    return items;
}

Call callIn(const Statement& statement, std::string_view text, bool declares) {
    text = trim(text);
    const bool isQuoted = text.starts_with('"');
    const std::size_t closed = isQuoted ? text.find('"', 1) : 0;
    const std::size_t open = std::min(text.find('(', closed), text.size());
    if (closed == std::string_view::npos || (open < text.size() && !text.ends_with(')')) ||
        (isQuoted && !trim(text.substr(closed + 1, open - closed - 1)).empty())) {
        statement.fail(fmt::format("{} cannot be read", inQuotes(text)),
                       "close its quotes and parentheses, and end the statement there");
    }
    return {isQuoted ? std::string(text.substr(1, closed - 1))
                     : statement.nameIn(text.substr(0, open)),
            open < text.size()
                ? itemsIn(statement, text.substr(open + 1, text.size() - open - 2), declares)
                : std::vector<Item>(),
            statement.place};
}

} // namespace forerun::layered
