#include "core/base/text.h"
#include "core/formats/text/cell_values.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace forerun {
namespace {

// A number as written, without the spaces or apostrophes between its thousands.
struct Numeral {
    std::string digits; ///< With its points and commas.
    std::string exponent;
    bool negative = false;
};

std::size_t digitsAtStart(std::string_view text) {
    return std::min(text.find_first_not_of("0123456789"), text.size());
}

std::size_t thousandsGapAtStart(std::string_view text) {
    for (const std::string_view gap : {" ", "'", "\u00A0", "\u202F", "\u2009", "\u2019"}) {
        if (text.starts_with(gap) && digitsAtStart(text.substr(gap.size())) == 3) {
            return gap.size();
        }
    }
    return 0;
}

std::optional<Numeral> takeNumeral(std::string_view& text) {
    Numeral numeral;
    for (const std::string_view sign : {"+", "-", "\u2212"}) {
        if (text.starts_with(sign)) {
            numeral.negative = sign != "+";
            text.remove_prefix(sign.size());
            break;
        }
    }
    while (!text.empty()) {
        const bool mark = (text[0] == '.' || text[0] == ',') && text.size() > 1 && isDigit(text[1]);
        if (mark || isDigit(text[0])) {
            numeral.digits += text[0];
            text.remove_prefix(1);
        } else if (const std::size_t gap = numeral.digits.empty() ? 0 : thousandsGapAtStart(text);
                   gap > 0) {
            text.remove_prefix(gap);
        } else {
            break;
        }
    }
    if (text.size() > 1 && (text[0] == 'e' || text[0] == 'E')) {
        const std::size_t from = text[1] == '+' || text[1] == '-' ? 2 : 1;
        if (const std::size_t count = digitsAtStart(text.substr(from)); count > 0) {
            numeral.exponent = text.substr(0, from + count);
            text.remove_prefix(from + count);
        }
    }
    return numeral.digits.empty() ? std::nullopt : std::optional(numeral);
}

std::optional<DecimalMark> markOf(const Numeral& numeral) {
    const std::string& digits = numeral.digits;
    const std::size_t last = digits.find_last_of(".,");
    if (last == std::string::npos) {
        return std::nullopt;
    }
    const bool repeated = digits.find(digits[last]) != last;
    const bool couldGroup = digits.find_first_of(".,") == last && last >= 1 && last <= 3 &&
                            digits[0] != '0' && digits.size() - last == 4 &&
                            numeral.exponent.empty();
    if (couldGroup) {
        return std::nullopt;
    }
    return (digits[last] == '.') != repeated ? DecimalMark::Point : DecimalMark::Comma;
}

std::optional<double> valueOfNumeral(const Numeral& numeral, DecimalMark usual) {
    std::string plain;
    if (numeral.digits.find_first_of(".,") == std::string::npos) {
        plain = numeral.digits;
    } else {
        const char mark = markOf(numeral).value_or(usual) == DecimalMark::Point ? '.' : ',';
        const std::size_t at = numeral.digits.find(mark);
        const auto groups = split(numeral.digits.substr(0, at), mark == '.' ? ',' : '.');
        if (groups.size() > 1 && (groups.back().size() != 3 || groups.front().size() > 3)) {
            return std::nullopt;
        }
        plain = join(groups, "");
        plain += at == std::string::npos ? "" : '.' + numeral.digits.substr(at + 1);
    }
    const auto value = parseNumber(plain + numeral.exponent);
    return value && numeral.negative ? 0 - *value : value;
}

std::string_view afterSpace(std::string_view text) {
    for (const std::string_view space : {"\u00A0", "\u202F"}) {
        text.remove_prefix(text.starts_with(space) ? space.size() : 0);
    }
    return trim(text);
}

// "[DAYS-]HOURS:MINUTES:SECONDS" or "MINUTES:SECONDS".
std::optional<double> clockSeconds(std::string_view text) {
    const std::size_t dash = text.find('-');
    std::vector<std::string> parts = split(text.substr(dash + 1), ':');
    if (parts.size() > 3) {
        return std::nullopt;
    }
    if (dash != std::string_view::npos) {
        parts.resize(3, "0");
        parts.emplace(parts.begin(), text.substr(0, dash));
    }
    std::ranges::replace(parts.back(), ',', '.');
    constexpr std::array secondsOf{86'400.0, 3'600.0, 60.0, 1.0};
    double seconds = 0;
    std::size_t unit = secondsOf.size() - parts.size();
    for (const std::string& part : parts) {
        const auto value = digitsAtStart(part) > 0 ? parseNumber(part) : std::nullopt;
        if (!value) {
            return std::nullopt;
        }
        seconds += *value * secondsOf[unit++];
    }
    return seconds;
}

// One number with its unit, or a clock's reading, off the front of `text`.
std::optional<Quantity> takeAmount(std::string_view& text, DecimalMark mark, SizeBase base) {
    if (text.find(':') < text.find(' ')) {
        const auto seconds = clockSeconds(text);
        text = {};
        return seconds ? std::optional(Quantity{*seconds, dimension::time}) : std::nullopt;
    }
    const auto numeral = takeNumeral(text);
    const auto number = numeral ? valueOfNumeral(*numeral, mark) : std::nullopt;
    text = afterSpace(text);
    const std::string_view symbol = text.substr(0, text.find_first_of("0123456789 ,"));
    text.remove_prefix(symbol.size());
    text = afterSpace(text.substr(text.starts_with(", ") ? 1 : 0));
    const auto unit =
        symbol.empty() || symbol == "%" ? Quantity{1, dimension::none} : cellUnit(symbol, base);
    return number && unit ? std::optional(Quantity{*number * unit->value, unit->dimension})
                          : std::nullopt;
}

} // namespace

bool isUnknownCell(std::string_view cell) {
    constexpr auto markers = std::to_array<std::string_view>(
        {"", "-", "--", "–", "—", "?", "na", "n/a", "#n/a", "nan", "null", "none", "unknown"});
    return cell.size() < 8 && (cell.empty() || !isDigit(cell.front())) &&
           std::ranges::find(markers, lowerCase(cell)) != markers.end();
}

std::optional<double> cellNumber(std::string_view cell, DecimalMark mark) {
    const auto numeral = takeNumeral(cell);
    cell = afterSpace(cell);
    return numeral && (cell.empty() || cell == "%") ? valueOfNumeral(*numeral, mark) : std::nullopt;
}

std::optional<Quantity> cellAmount(std::string_view cell, DecimalMark mark, SizeBase base) {
    auto total = takeAmount(cell, mark, base);
    while (total && !cell.empty()) {
        const auto part = takeAmount(cell, mark, base);
        if (!part || total->value < 0 || part->value < 0 || total->dimension != dimension::time ||
            part->dimension != dimension::time) {
            return std::nullopt;
        }
        total->value += part->value;
    }
    return total && std::isfinite(total->value) ? total : std::nullopt;
}

std::optional<DecimalMark> markShownBy(std::string_view cell) {
    if (cell.find_first_of(".,") == std::string_view::npos ||
        !cellAmount(cell, DecimalMark::Point)) {
        return std::nullopt;
    }
    const auto numeral = takeNumeral(cell);
    return numeral ? markOf(*numeral) : std::nullopt;
}

std::optional<Quantity> cellUnit(std::string_view symbol, SizeBase base) {
    const std::string word = lowerCase(symbol);
    if (symbol == "m" || word == "mins") {
        return findUnit("min");
    }
    if (word == "b" || word == "byte" || word == "bytes") {
        return findUnit("B");
    }
    constexpr std::string_view prefixes = "kmgtp";
    if (const std::size_t power = prefixes.find(word.substr(0, 1));
        !word.empty() && power != std::string_view::npos) {
        const std::string ending = word.substr(1);
        if (ending.empty() || ending == "i" || ending == "ib" || ending == "b") {
            const double step = ending == "b" && base == SizeBase::Decimal ? 1000 : 1024;
            return Quantity{std::pow(step, power + 1), dimension::size};
        }
    }
    constexpr auto spellings =
        std::to_array<std::pair<std::string_view, std::string_view>>({{"secs", "s"},
                                                                      {"hr", "h"},
                                                                      {"hrs", "h"},
                                                                      {"msec", "ms"},
                                                                      {"millis", "ms"},
                                                                      {"milliseconds", "ms"},
                                                                      {"usec", "us"},
                                                                      {"microseconds", "us"},
                                                                      {"\u03BCs", "us"}});
    const auto* other = std::ranges::find(spellings, word, &decltype(spellings)::value_type::first);
    const auto unit = findUnit(other == spellings.end() ? word : other->second);
    return unit && unit->dimension == dimension::time ? unit : std::nullopt;
}

} // namespace forerun
