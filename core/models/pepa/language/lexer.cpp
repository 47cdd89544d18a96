#include "core/models/pepa/language/lexer.h"

#include "core/base/text.h"

#include <fmt/format.h>

#include <array>

namespace forerun::pepa {
namespace {

bool continuesName(char c) {
    return isNameCharacter(c) || c == '\'';
}

bool looksLikeConstant(std::string_view line) {
    line = trim(line);
    if (line.empty() || line.front() < 'a' || line.front() > 'z') {
        return false;
    }
    line = trim({std::ranges::find_if_not(line, continuesName), line.end()});
    return (line.starts_with('=') || line.starts_with(":=")) &&
           line.find(';') != std::string_view::npos;
}

class Lexer {
public:
    Lexer(std::string_view text, const std::string& file, bool percentMayMark)
        : rest_(text), file_(file), percentMayMark_(percentMayMark) {}

    Tokens run() {
        while (!rest_.empty()) {
            if (!skipBlank()) {
                readToken();
            }
        }
        tokens_.all.push_back({Token::Kind::End, {}, afterLastToken_});
        return std::move(tokens_);
    }

    bool sawPercentComment() const { return sawPercentComment_; }

private:
    std::string_view take(std::size_t count) {
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(taken.size());
        const std::size_t lastBreak = taken.rfind('\n');
        spot_.line += static_cast<int>(std::ranges::count(taken, '\n'));
        spot_.column = (lastBreak == std::string_view::npos ? spot_.column : 1) +
                       static_cast<int>(characterCount(taken.substr(lastBreak + 1)));
        return taken;
    }

    // Of the text up to and with `closer`.
    std::size_t lengthThrough(std::string_view opener, std::string_view closer) const {
        const std::size_t end = rest_.find(closer, opener.size());
        if (end == std::string_view::npos) {
            throw InputError({file_, spot_.line, spot_.column},
                             fmt::format("this {} is not closed", opener),
                             fmt::format("add {}", closer));
        }
        return end + closer.size();
    }

    void skipLine() {
        constexpr std::string_view mark = "forerun:";
        const int line = spot_.line;
        std::string_view comment = take(rest_.find('\n'));
        comment.remove_prefix(std::min(comment.find_first_not_of("/% \t"), comment.size()));
        if (comment.starts_with(mark)) {
            tokens_.directives.push_back({std::string(trim(comment.substr(mark.size()))), line});
        }
    }

    bool isAtMark() const {
        constexpr std::size_t longestDefinition = 1000;
        const std::string_view ahead = rest_.substr(1, longestDefinition);
        return percentMayMark_ && looksLikeConstant(ahead.substr(0, ahead.find('\n')));
    }

    bool skipBlank() {
        if (isSpace(rest_.front())) {
            take(1);
        } else if (rest_.starts_with("//")) {
            skipLine();
        } else if (rest_.starts_with('%') && !isAtMark()) {
            sawPercentComment_ = true;
            skipLine();
        } else if (rest_.starts_with("/*")) {
            take(lengthThrough("/*", "*/"));
        } else if (rest_.starts_with("{-")) {
            take(lengthThrough("{-", "-}"));
        } else {
            return false;
        }
        return true;
    }

    // With its exponent and its unit.
    std::size_t lengthOfNumber() const {
        std::size_t end = 1;
        while (end < rest_.size() && (isNameCharacter(rest_[end]) || rest_[end] == '.' ||
                                      ((rest_[end] == '-' || rest_[end] == '+') &&
                                       (rest_[end - 1] == 'e' || rest_[end - 1] == 'E')))) {
            ++end;
        }
        return end;
    }

    void readToken() {
        constexpr auto pairs =
            std::to_array<std::string_view>({"||", "**", ":=", "<=", ">=", "==", "!=", "&&"});
        Token token{Token::Kind::Name, {}, spot_};
        if (isDigit(rest_[0]) || (rest_[0] == '.' && rest_.size() > 1 && isDigit(rest_[1]))) {
            token.kind = Token::Kind::Number;
            token.text = take(lengthOfNumber());
        } else if (isNameCharacter(rest_[0])) {
            token.text = take(std::ranges::find_if_not(rest_, continuesName) - rest_.begin());
        } else if (rest_[0] == '"') {
            const std::string_view quoted = take(lengthThrough("\"", "\""));
            token.text = quoted.substr(1, quoted.size() - 2);
        } else {
            token.kind = Token::Kind::Symbol;
            token.text = take(std::ranges::count(pairs, rest_.substr(0, 2)) > 0 ? 2 : 1);
        }
        tokens_.all.push_back(std::move(token));
        afterLastToken_ = spot_;
    }

    std::string_view rest_;
    const std::string& file_;
    bool percentMayMark_;
    bool sawPercentComment_ = false;
    Spot spot_;
    Spot afterLastToken_;
    Tokens tokens_;
};

} // namespace

// "%r = 1;" is a definition for the plug-in, and a comment for PRISM and ipc. One "%" that can only
// be a comment settles it for the file.
Tokens tokensOf(std::string_view text, const std::string& file) {
    Lexer hopeful(text, file, true);
    Tokens tokens = hopeful.run();
    return hopeful.sawPercentComment() ? Lexer(text, file, false).run() : tokens;
}

std::string identifierOf(std::string_view name) {
    std::string identifier = name.empty() || isDigit(name.front()) ? "_" : "";
    for (const char c : name) {
        identifier += c == '\'' ? "′" : std::string(1, isNameCharacter(c) ? c : '_');
    }
    return identifier;
}

} // namespace forerun::pepa
