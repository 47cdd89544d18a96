// The words of a PEPA text, in whichever dialect its comments are.
#pragma once

#include "core/base/diagnostic.h"

#include <cstdint>
#include <string_view>

namespace forerun::pepa {

struct Spot {
    int line = 1;
    int column = 1;
};

struct Token {
    enum class Kind : std::uint8_t { Name, Number, Symbol, End };

    Kind kind = Kind::End;
    std::string text; ///< A name without its quotes.
    Spot spot;

    bool is(std::string_view symbol) const { return kind == Kind::Symbol && text == symbol; }
    bool isWord(std::string_view word) const { return kind == Kind::Name && text == word; }
    bool isName() const { return kind == Kind::Name; }
};

/// What follows "forerun:" in a comment. Other tools pass over it.
struct Directive {
    std::string text;
    int line = 0;
};

struct Tokens {
    std::vector<Token> all; ///< The last is the end.
    std::vector<Directive> directives;
};

/// The plug-in's mark before a definition stays as a "%". Throws `InputError`.
Tokens tokensOf(std::string_view text, const std::string& file);

/// A name as formulas can spell it, which have no primes and no quotes.
std::string identifierOf(std::string_view name);

} // namespace forerun::pepa
