#include "core/base/text.h"

#include "core/base/utf8.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <numeric>

namespace forerun {
namespace {

bool startsCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
}

// XML forbids the last two, as it does most controls.
bool isShowable(char32_t code) {
    const bool control = code < 0x20 || (code >= 0x7F && code < 0xA0);
    return !control && code != 0xFFFE && code != 0xFFFF;
}

// Optimal string alignment distance: an insertion, deletion, change or swap counts as one slip.
std::size_t slipsBetween(std::string_view a, std::string_view b) {
    std::vector<std::size_t> twoAbove(b.size() + 1);
    std::vector<std::size_t> above(b.size() + 1);
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(above.begin(), above.end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t change = a[i - 1] == b[j - 1] ? 0 : 1;
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + change});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], twoAbove[j - 2] + 1);
            }
        }
        twoAbove.swap(above);
        above.swap(row);
    }
    return above.back();
}

} // namespace

bool isName(std::string_view text) {
    return !text.empty() && !isDigit(text.front()) && std::ranges::all_of(text, isNameCharacter);
}

std::string_view trim(std::string_view text) {
    while (!text.empty() && isSpace(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && isSpace(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

std::string lowerCase(std::string_view text) {
    std::string result(text);
    for (char& c : result) {
        if (c >= 'A' && c <= 'Z') {
            c = static_cast<char>(c - 'A' + 'a');
        }
    }
    return result;
}

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> parts;
    for (std::size_t end = 0; end != std::string_view::npos; text.remove_prefix(end + 1)) {
        end = text.find(separator);
        parts.emplace_back(text.substr(0, end));
    }
    return parts;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
    return fmt::to_string(fmt::join(parts, separator));
}

bool addOnce(std::vector<std::string>& names, const std::string& name) {
    const bool isNew = std::ranges::find(names, name) == names.end();
    if (isNew) {
        names.push_back(name);
    }
    return isNew;
}

std::optional<double> parseNumber(std::string_view text) {
    text = trim(text);
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    double value = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
    if (error != std::errc() || end != text.end() || !std::isfinite(value)) {
        return std::nullopt;
    }
    return value;
}

std::string exactNumber(double value) {
    return fmt::format("{}", value);
}

std::size_t characterCount(std::string_view text) {
    return std::ranges::count_if(text, startsCharacter);
}

std::string shortened(std::string_view text, std::size_t limit) {
    if (characterCount(text) <= limit) {
        return std::string(text);
    }
    std::size_t end = 0;
    for (std::size_t seen = 0; end < text.size(); ++end) {
        if (startsCharacter(text[end]) && ++seen >= limit) {
            break;
        }
    }
    return std::string(text.substr(0, end)) + "…";
}

std::string printable(std::string_view text) {
    std::string result;
    result.reserve(text.size());
    while (!text.empty()) {
        const auto character = firstCharacter(text);
        if (character && isShowable(character->code)) {
            result += text.substr(0, character->bytes);
            text.remove_prefix(character->bytes);
        } else {
            const auto byte = static_cast<unsigned char>(text.front());
            result += byte == '\n' ? "\\n" : fmt::format("\\x{:02x}", byte);
            text.remove_prefix(1);
        }
    }
    return result;
}

std::string inQuotes(std::string_view text) {
    return fmt::format("'{}'", shortened(text, 160));
}

std::string listOf(const std::vector<std::string>& names, std::size_t most) {
    const std::size_t shown = std::min(names.size(), most);
    std::string result;
    for (std::size_t i = 0; i < shown; ++i) {
        if (i > 0) {
            result += i + 1 == names.size() ? " and " : ", ";
        }
        result += inQuotes(names[i]);
    }
    if (shown < names.size()) {
        result += fmt::format(" and {} more", names.size() - shown);
    }
    return result;
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", fmt::group_digits(count), noun, count == 1 ? "" : "s");
}

std::optional<std::string> closestWord(std::string_view word,
                                       const std::vector<std::string>& known) {
    constexpr std::size_t longestWord = 200; // The comparison is quadratic.
    if (word.size() > longestWord) {
        return std::nullopt;
    }
    const std::string wanted = lowerCase(word);
    std::size_t fewest = std::clamp<std::size_t>((word.size() + 1) / 3, 1, 3) + 1;
    std::optional<std::string> closest;
    for (const std::string& candidate : known) {
        if (candidate.size() >= word.size() + fewest || word.size() >= candidate.size() + fewest) {
            continue;
        }
        const std::size_t slips = slipsBetween(wanted, lowerCase(candidate));
        if (slips < fewest) {
            fewest = slips;
            closest = candidate;
        }
    }
    return closest;
}

std::string suggestion(std::string_view word, const std::vector<std::string>& known) {
    if (const auto closest = closestWord(word, known)) {
        return fmt::format("did you mean {}?", inQuotes(*closest));
    }
    return known.empty() ? "remove it" : fmt::format("choose from {}", listOf(known, 20));
}

} // namespace forerun
