// A user's text inside SVG or HTML.
#pragma once

#include "core/base/text.h"

#include <fmt/format.h>

namespace forerun {

inline std::string markupText(std::string_view text) {
    std::string result;
    for (const char c : printable(text)) {
        if (c == '<' || c == '>' || c == '&' || c == '"') {
            result += fmt::format("&#{};", static_cast<int>(c));
        } else {
            result += c;
        }
    }
    return result;
}

} // namespace forerun
