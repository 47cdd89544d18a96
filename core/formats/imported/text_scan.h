// Lines and words, for the formats that other engines write as plain text.
#pragma once

#include <limits>
#include <string>
#include <string_view>
#include <vector>

namespace forerun {

/// How many lines of a tool's chatter may stand above the content.
inline constexpr std::size_t longestPreamble = 2'000;

struct NumberedLine {
    std::string_view text; ///< A part of the whole text, without the line end.
    int number = 0;
};

/// The first `most` lines that are neither blank nor `#` comments.
std::vector<NumberedLine> contentLines(std::string_view text,
                                       std::size_t most = std::numeric_limits<std::size_t>::max());
std::vector<std::string> blankSeparated(std::string_view line);
/// The text from `line` on, below as many empty lines as keep the numbering.
std::string textFromLine(std::string_view text, const NumberedLine& line);
/// Whether the text is Forerun's own YAML, whose commands may quote any other format.
bool hasNativeKey(std::string_view text);

} // namespace forerun
