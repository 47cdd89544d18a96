#include "core/execution/run/line_codec.h"

#include "core/base/text.h"

#include <fmt/format.h>

#include <cmath>
#include <limits>

namespace forerun {

void LineWriter::time(std::string_view key, double seconds) {
    field(key, std::round(seconds * 1e6) / 1e6);
}

void LineWriter::put(double value) {
    fmt::format_to(std::back_inserter(out_), "{}", value);
}

LineReader::LineReader(std::string file, std::string remedy)
    : location_{std::move(file)}, remedy_(std::move(remedy)) {}

bool LineReader::load(std::string_view line, int number) {
    location_.line = number;
    return object_.parse(line);
}

void LineReader::loadNext(std::string_view& text) {
    const auto line = takeWholeLine(text);
    if (!load(line.value_or(""), location_.line + 1)) {
        fail(line ? "this line is no JSON object" : "it is cut off");
    }
}

void LineReader::fail(std::string_view what) const {
    throw InputError(location_, fmt::format("this file of the run is damaged: {}", what), remedy_);
}

void LineReader::failAt(std::string_view key) const {
    fail(fmt::format("{} is missing or wrong", inQuotes(key)));
}

void LineReader::signedList(std::string_view key, std::vector<double>& values) const {
    const Member* member = object_.find(key);
    values = member != nullptr ? member->numbers : std::vector<double>();
}

bool LineReader::get(const Member& member, std::size_t at, double& value) {
    value = at < member.numbers.size() ? member.numbers[at] : -1;
    return value >= 0;
}

bool LineReader::get(const Member& member, std::size_t at, int& value) {
    double number = 0;
    const bool fits = get(member, at, number) && number <= std::numeric_limits<int>::max();
    value = fits ? static_cast<int>(number) : 0;
    return fits;
}

bool LineReader::get(const Member& member, std::size_t at, bool& value) {
    double number = 0;
    const bool fits = get(member, at, number);
    value = number != 0;
    return fits;
}

bool LineReader::get(const Member& member, std::size_t at, std::string_view& value) {
    const bool fits = at < member.texts.size();
    value = fits ? member.texts[at] : std::string_view();
    return fits;
}

bool LineReader::get(const Member& member, std::size_t at, std::string& value) {
    std::string_view text;
    const bool fits = get(member, at, text);
    value = text;
    return fits;
}

std::optional<std::string_view> takeWholeLine(std::string_view& text) {
    const std::size_t end = text.find('\n');
    if (end == std::string_view::npos) {
        return std::nullopt;
    }
    const std::string_view line = text.substr(0, end);
    text.remove_prefix(end + 1);
    return line;
}

} // namespace forerun
