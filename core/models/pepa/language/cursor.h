// A place among the tokens, and the formulas that can be read from there.
#pragma once

#include "core/models/pepa/language/syntax.h"

#include <span>

namespace forerun::pepa {

/// All that fails throws an `InputError` with line and column.
class Cursor {
public:
    /// Both must outlive it.
    Cursor(std::span<const Token> tokens, const std::string& file) : tokens_(tokens), file_(file) {}

    const Token& peek(std::size_t ahead = 0) const {
        return tokens_[std::min(position_ + ahead, tokens_.size() - 1)];
    }
    /// Those from here on, before the next ";" or definition.
    std::span<const Token> statement() const;
    bool isAtDefinition(std::size_t ahead = 0) const;

    const Token& next() { return tokens_[std::min(position_++, tokens_.size() - 1)]; }
    bool take(std::string_view symbol);
    void expect(std::string_view symbol, std::string_view remedy = {});
    const Token& name(std::string_view what);
    /// Up to the ",", ";" or bracket that ends it.
    Amount amount();

    [[noreturn]] void fail(Spot spot, std::string problem, std::string remedy) const;
    [[noreturn]] void failFor(std::string_view expected, std::string_view remedy) const;

private:
    Expression conditional(std::span<const Token> tokens, int depth) const;
    Expression formula(std::span<const Token> tokens) const;

    std::span<const Token> tokens_;
    const std::string& file_;
    std::size_t position_ = 0;
};

} // namespace forerun::pepa
