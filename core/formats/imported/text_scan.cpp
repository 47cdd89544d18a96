#include "core/formats/imported/text_scan.h"

#include "core/base/text.h"

#include <algorithm>

namespace forerun {

std::vector<NumberedLine> contentLines(std::string_view text, std::size_t most) {
    std::vector<NumberedLine> lines;
    for (int number = 1; !text.empty() && lines.size() < most; ++number) {
        const std::string_view line = text.substr(0, text.find('\n'));
        if (const std::string_view inner = trim(line); !inner.empty() && inner.front() != '#') {
            lines.push_back({line, number});
        }
        text.remove_prefix(std::min(line.size() + 1, text.size()));
    }
    return lines;
}

std::vector<std::string> blankSeparated(std::string_view line) {
    std::vector<std::string> words;
    for (line = trim(line); !line.empty(); line = trim(line.substr(words.back().size()))) {
        words.emplace_back(line.substr(0, line.find_first_of(" \t\n\r")));
    }
    return words;
}

std::string textFromLine(std::string_view text, const NumberedLine& line) {
    return std::string(line.number - 1, '\n').append(text.substr(line.text.data() - text.data()));
}

bool hasNativeKey(std::string_view text) {
    return std::ranges::any_of(contentLines(text), [](const NumberedLine& line) {
        return line.text.starts_with("tasks:") || line.text.starts_with("clusters:") ||
               line.text.starts_with("payload:");
    });
}

} // namespace forerun
