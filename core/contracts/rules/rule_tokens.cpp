#include "core/contracts/rules/rule_tokens.h"

#include "core/base/text.h"

#include <fmt/format.h>

namespace forerun {
namespace {

std::size_t lengthOfToken(std::string_view text) {
    if (text.starts_with("==") || text.starts_with("!=") || text.starts_with("&&") ||
        text.starts_with("||")) {
        return 2;
    }
    const auto isSign = [](char c) { return c == '-' || c == '+'; };
    const bool isNumber = isDigit(text.front()) || text.front() == '.' || isSign(text.front());
    if (!isNumber && !isNameCharacter(text.front())) {
        return 1;
    }
    const auto goesOn = [&](std::size_t at) {
        const bool afterExponent = text[at - 1] == 'e' || text[at - 1] == 'E';
        return isNameCharacter(text[at]) ||
               (isNumber && (text[at] == '.' || (afterExponent && isSign(text[at]))));
    };
    std::size_t length = 1;
    while (length < text.size() && goesOn(length)) {
        ++length;
    }
    return length;
}

} // namespace

RuleTokens::RuleTokens(std::string_view text, std::string file)
    : rest_(text), file_(std::move(file)) {
    take();
}

void RuleTokens::pass(std::size_t bytes) {
    std::string_view passed = rest_.substr(0, bytes);
    rest_.remove_prefix(passed.size());
    if (const std::size_t lineEnd = passed.rfind('\n'); lineEnd != std::string_view::npos) {
        line_ += static_cast<int>(std::ranges::count(passed, '\n'));
        column_ = 1;
        passed.remove_prefix(lineEnd + 1);
    }
    column_ += static_cast<int>(characterCount(passed));
}

void RuleTokens::skipBlanksAndComments() {
    while (!rest_.empty()) {
        if (isSpace(rest_.front())) {
            pass(1);
        } else if (rest_.starts_with("//") || rest_.starts_with('#')) {
            pass(rest_.find('\n'));
        } else if (!rest_.starts_with("/*")) {
            return;
        } else if (const std::size_t end = rest_.find("*/", 2); end != std::string_view::npos) {
            pass(end + 2);
        } else {
            fail({{}, line_, column_}, "a comment begins and never ends", "close it with */");
        }
    }
}

RuleToken RuleTokens::take() {
    const RuleToken taken = next_;
    const RuleToken justAfter{{}, line_, column_};
    skipBlanksAndComments();
    next_ = rest_.empty() ? justAfter
                          : RuleToken{rest_.substr(0, lengthOfToken(rest_)), line_, column_};
    pass(next_.text.size());
    return taken;
}

bool RuleTokens::accept(std::string_view text) {
    const bool matches = next_.text == text;
    if (matches) {
        take();
    }
    return matches;
}

void RuleTokens::expect(std::string_view text) {
    if (!accept(text)) {
        failExpecting(inQuotes(text));
    }
}

RuleToken RuleTokens::name(std::string_view ofWhat) {
    if (!isName(next_.text)) {
        failExpecting(fmt::format("the name of {}", ofWhat));
    }
    return take();
}

double RuleTokens::number() {
    constexpr double largest = 1e100;
    const auto value = parseNumber(next_.text);
    if (!value || std::abs(*value) > largest) {
        failExpecting("a number");
    }
    take();
    return *value;
}

void RuleTokens::fail(const RuleToken& at, std::string_view problem, std::string remedy) const {
    throw InputError({file_, at.line}, fmt::format("at column {}, {}", at.column, problem),
                     std::move(remedy));
}

void RuleTokens::failExpecting(std::string_view wanted) const {
    fail(next_,
         next_.text.empty() ? "the rules end too soon" : inQuotes(next_.text) + " is out of place",
         fmt::format("write {} here", wanted));
}

} // namespace forerun
