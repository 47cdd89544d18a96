// The words of the rule language, each with its place.
#pragma once

#include "core/base/diagnostic.h"

namespace forerun {

struct RuleToken {
    std::string_view text; ///< Empty at the end.
    int line = 1;
    int column = 1;
};

/// Passes over comments. Whatever does not fit is an `InputError` with line and column.
class RuleTokens {
public:
    /// `text` must outlive it.
    RuleTokens(std::string_view text, std::string file);

    const RuleToken& peek() const { return next_; }
    /// Takes the next token if it is that.
    bool accept(std::string_view text);
    void expect(std::string_view text);
    RuleToken name(std::string_view ofWhat);
    double number();

    [[noreturn]] void fail(const RuleToken& at, std::string_view problem, std::string remedy) const;
    [[noreturn]] void failExpecting(std::string_view wanted) const;

private:
    RuleToken take();
    void skipBlanksAndComments();
    void pass(std::size_t bytes);

    std::string_view rest_;
    std::string file_;
    int line_ = 1;
    int column_ = 1;
    RuleToken next_;
};

} // namespace forerun
