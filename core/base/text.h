// Small operations on UTF-8 text that never depend on the locale.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace forerun {

constexpr bool isDigit(char c) {
    return c >= '0' && c <= '9';
}
constexpr bool isLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}
constexpr bool isSpace(char c) {
    return c == ' ' || c == '\t' || c == '\n' || c == '\r';
}
/// Names are made of letters (any beyond ASCII too), digits and `_`.
constexpr bool isNameCharacter(char c) {
    return isLetter(c) || isDigit(c) || c == '_' || static_cast<unsigned char>(c) >= 0x80;
}
/// Whether `text` can name a parameter in a formula.
bool isName(std::string_view text);

std::string_view trim(std::string_view text);
std::string lowerCase(std::string_view text);
std::vector<std::string> split(std::string_view text, char separator);
std::string join(const std::vector<std::string>& parts, std::string_view separator);
/// Appends `name` unless it is there, and says whether it did.
bool addOnce(std::vector<std::string>& names, const std::string& name);

/// A finite number that fills the whole text.
std::optional<double> parseNumber(std::string_view text);
/// The shortest text that `parseNumber` reads back exactly.
std::string exactNumber(double value);

std::size_t characterCount(std::string_view text);
/// At most `limit` characters, ending in an ellipsis if some were dropped.
std::string shortened(std::string_view text, std::size_t limit);
/// Control characters spelled out, so that a user's text cannot steer the terminal.
std::string printable(std::string_view text);
/// A user's text as it is cited in a message.
std::string inQuotes(std::string_view text);
/// "'a', 'b' and 3 more"
std::string listOf(const std::vector<std::string>& names, std::size_t most = 8);
/// "1 task", "1,200 tasks"
std::string counted(std::size_t count, std::string_view noun);

/// The first of "name", "name-2", "name-3", ... that is usable.
template <class Usable>
std::string usableName(const std::string& wanted, const Usable& isUsable) {
    std::string name = wanted;
    for (int number = 2; !isUsable(name); ++number) {
        name = wanted + '-' + std::to_string(number);
    }
    return name;
}

/// The known word that `word` is probably a misspelling of.
std::optional<std::string> closestWord(std::string_view word,
                                       const std::vector<std::string>& known);
/// The remedy for an unknown word: "did you mean 'x'?", or else the words to choose from.
std::string suggestion(std::string_view word, const std::vector<std::string>& known);

} // namespace forerun
