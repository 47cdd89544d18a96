#include "core/formats/slurm/notation.h"

#include "core/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace forerun::slurm {
namespace {

std::optional<int> digitsOf(std::string_view text) {
    constexpr std::size_t mostDigits = 9;
    if (text.empty() || text.size() > mostDigits || !std::ranges::all_of(text, isDigit)) {
        return std::nullopt;
    }
    return std::stoi(std::string(text));
}

std::vector<std::string_view> splitOutsideBrackets(std::string_view list) {
    std::vector<std::string_view> parts;
    std::size_t start = 0;
    bool inside = false;
    for (std::size_t at = 0; at <= list.size(); ++at) {
        const char c = at < list.size() ? list[at] : ',';
        inside = at < list.size() && (c == '[' || c == '(' || (inside && c != ']' && c != ')'));
        if (!inside && (c == ',' || c == ' ')) {
            if (at > start) {
                parts.push_back(list.substr(start, at - start));
            }
            start = at + 1;
        }
    }
    return parts;
}

[[noreturn]] void refuseHostList(std::string_view pattern, const Location& location) {
    throw InputError(location, fmt::format("{} is not a list of hosts", inQuotes(pattern)),
                     "write it like n[01-04,07]; if it is cut off, print it in a wider column");
}

[[noreturn]] void refuseManyHosts(const Location& location) {
    throw InputError(location,
                     fmt::format("the host lists name more than {}", counted(mostHosts, "node")),
                     "check the ranges on this line");
}

// The first number of a range sets the width, so "08-10" gives 08, 09 and 10.
std::vector<std::string> numbersIn(std::string_view ranges, std::size_t most,
                                   const Location& location) {
    std::vector<std::string> numbers;
    for (const std::string& range : split(ranges, ',')) {
        const std::size_t dash = range.find('-');
        const std::string low = range.substr(0, dash);
        const auto first = digitsOf(low);
        const auto last = dash == std::string::npos ? first : digitsOf(range.substr(dash + 1));
        if (!first || !last || *last < *first) {
            refuseHostList(fmt::format("[{}]", ranges), location);
        }
        if (numbers.size() + (*last - *first) >= most) {
            refuseManyHosts(location);
        }
        for (int number = *first; number <= *last; ++number) {
            numbers.push_back(fmt::format("{:0{}}", number, low.size()));
        }
    }
    return numbers;
}

} // namespace

std::string_view takeLine(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    return line;
}

std::vector<std::string> wordsOf(std::string_view line) {
    std::vector<std::string> words(1);
    bool quoted = false;
    for (const char c : line) {
        if (c == '"') {
            quoted = !quoted;
        } else if (quoted || !isSpace(c)) {
            words.back() += c;
        } else if (!words.back().empty()) {
            words.emplace_back();
        }
    }
    if (words.back().empty()) {
        words.pop_back();
    }
    return words;
}

bool opensWithKey(std::string_view line, std::string_view key) {
    line = trim(line);
    return line.size() > key.size() && line[key.size()] == '=' &&
           lowerCase(line.substr(0, key.size())) == key;
}

void Settings::add(std::string_view line) {
    for (const std::string& word : wordsOf(line)) {
        if (const std::size_t equals = word.find('='); equals != std::string::npos) {
            values.emplace(lowerCase(word.substr(0, equals)), word.substr(equals + 1));
        }
    }
}

std::string Settings::text(const std::string& key) const {
    const auto found = values.find(key);
    return found == values.end() || found->second == "(null)" ? "" : found->second;
}

std::optional<int> Settings::count(const std::string& key, int most) const {
    return has(key) ? std::optional(countOf(text(key), key, most, location)) : std::nullopt;
}

void HostExpander::spend(std::size_t names, const Location& location) {
    if (names > left_) {
        refuseManyHosts(location);
    }
    left_ -= names;
}

std::vector<std::string> HostExpander::expandOne(std::string_view pattern,
                                                 const Location& location) const {
    constexpr std::size_t longestName = 255;
    std::vector<std::string> names(1);
    for (std::string_view rest = pattern; !rest.empty();) {
        const std::string_view plain = rest.substr(0, rest.find_first_of("[]"));
        rest.remove_prefix(plain.size());
        std::vector<std::string> numbers(1);
        if (!rest.empty()) {
            const std::size_t close = rest.find(']');
            if (close == 0 || close == std::string_view::npos) {
                refuseHostList(pattern, location);
            }
            numbers = numbersIn(rest.substr(1, close - 1), left_ / names.size(), location);
            rest.remove_prefix(close + 1);
        }
        if (numbers.empty() || names.back().size() + plain.size() > longestName) {
            refuseHostList(pattern, location);
        }
        std::vector<std::string> longer;
        for (const std::string& name : names) {
            for (const std::string& number : numbers) {
                longer.push_back(fmt::format("{}{}{}", name, plain, number));
            }
        }
        names = std::move(longer);
    }
    return names;
}

std::vector<std::string> HostExpander::expand(std::string_view list, const Location& location) {
    std::vector<std::string> names;
    for (const std::string_view pattern : splitOutsideBrackets(list)) {
        const std::vector<std::string> more = expandOne(pattern, location);
        spend(more.size(), location);
        names.insert(names.end(), more.begin(), more.end());
    }
    return names;
}

int countOf(std::string_view text, std::string_view what, int most, const Location& location) {
    const auto value = digitsOf(text);
    if (!value || *value > most) {
        throw InputError(location, fmt::format("{} is {}", inQuotes(what), inQuotes(text)),
                         fmt::format("give a whole number up to {}", most));
    }
    return *value;
}

std::optional<double> timeLimitOf(std::string_view text, const Location& location) {
    const std::string word = lowerCase(text);
    if (word.empty() || word == "infinite" || word == "unlimited" || word == "n/a" ||
        word == "-1") {
        return std::nullopt;
    }
    const std::size_t dash = word.find('-');
    std::vector<std::string> parts = split(word.substr(dash + 1), ':');
    constexpr std::array secondsOf{86'400.0, 3'600.0, 60.0, 1.0};
    std::size_t unit = parts.size() < 3 ? 2 : 1;
    if (dash != std::string::npos) {
        parts.insert(parts.begin(), word.substr(0, dash));
        unit = 0;
    }
    double seconds = 0;
    for (const std::string& part : parts) {
        const auto value = digitsOf(part);
        if (!value || unit == secondsOf.size()) {
            throw InputError(location, fmt::format("{} is not a time limit", inQuotes(text)),
                             "write minutes, hours:minutes:seconds, days-hours or INFINITE");
        }
        seconds += *value * secondsOf[unit++];
    }
    return seconds > 0 ? std::optional(seconds) : std::nullopt;
}

int gpusOf(std::string_view resources) {
    constexpr int mostGpus = 65'536;
    int gpus = 0;
    for (const std::string_view entry : splitOutsideBrackets(resources)) {
        const auto parts = split(lowerCase(entry.substr(0, entry.find('('))), ':');
        if (!parts.empty() && parts.front() == "gpu") {
            gpus = std::min(mostGpus, gpus + digitsOf(parts.back()).value_or(1));
        }
    }
    return gpus;
}

bool takesJobs(std::string_view state) {
    constexpr auto outOfService =
        std::to_array<std::string_view>({"down", "drain", "drng", "fail", "futr", "future", "inval",
                                         "maint", "not_respond", "no_respond", "err"});
    // Only a flag's start counts, since POWERED_DOWN nodes are woken for a job.
    const auto isOut = [&](const std::string& flag) {
        return std::ranges::any_of(outOfService,
                                   [&](std::string_view out) { return flag.starts_with(out); });
    };
    return state.find_first_of("*$") == std::string_view::npos &&
           std::ranges::none_of(split(lowerCase(state), '+'), isOut);
}

} // namespace forerun::slurm
