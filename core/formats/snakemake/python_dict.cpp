#include "core/formats/snakemake/python_dict.h"

#include "core/base/text.h"

#include <algorithm>

namespace forerun::snakemake {
namespace {

// Takes the text up to the first `separator` outside quotes and brackets, and drops the separator.
std::string_view takePythonItem(std::string_view& text, char separator) {
    char quote = 0;
    int depth = 0;
    std::size_t end = 0;
    for (; end < text.size() && (text[end] != separator || quote != 0 || depth > 0); ++end) {
        const char c = text[end];
        if (quote != 0) {
            end += c == '\\' ? 1 : 0;
            quote = c == quote ? '\0' : quote;
        } else if (c == '\'' || c == '"') {
            quote = c;
        } else if (c == '(' || c == '[' || c == '{') {
            ++depth;
        } else if (c == ')' || c == ']' || c == '}') {
            --depth;
        }
    }
    const std::string_view item = trim(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
    return item;
}

std::string_view withoutPythonQuotes(std::string_view item) {
    const bool quoted = item.size() >= 2 && (item.front() == '\'' || item.front() == '"') &&
                        item.back() == item.front();
    return quoted ? item.substr(1, item.size() - 2) : item;
}

} // namespace

std::map<std::string, std::string> entriesOfPythonDict(std::string_view text) {
    std::map<std::string, std::string> entries;
    if (!text.starts_with('{') || !text.ends_with('}')) {
        return entries;
    }
    for (text = trim(text.substr(1, text.size() - 2)); !text.empty();) {
        std::string_view entry = takePythonItem(text, ',');
        const std::string_view key = withoutPythonQuotes(takePythonItem(entry, ':'));
        if (!key.empty()) {
            entries.emplace(key, withoutPythonQuotes(trim(entry)));
        }
    }
    return entries;
}

} // namespace forerun::snakemake
