// Cuts DOT into names and signs.
#pragma once

#include "core/base/diagnostic.h"

#include <cstdint>
#include <string_view>

namespace forerun::dot {

struct Token {
    enum class Type : std::uint8_t { End, Sign, Word, Quoted };

    Type type = Type::End;
    std::string text; ///< Without quotes, escapes or markup.
    int line = 0;

    bool isName() const { return type == Type::Word || type == Type::Quoted; }
    bool isSign(std::string_view sign) const { return type == Type::Sign && text == sign; }
    bool isKeyword(std::string_view keyword) const;
};

class Lexer {
public:
    Lexer(std::string_view text, Location start) : rest_(text), where_(std::move(start)) {}

    /// Throws `InputError` for a string that never ends.
    Token next();

private:
    std::string_view take(std::size_t count);
    void skipBlanks();
    std::string quoted();
    std::string markup();
    [[noreturn]] void failUnclosed() const;

    std::string_view rest_;
    Location where_;
};

} // namespace forerun::dot
