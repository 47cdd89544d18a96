// Tells well-formed UTF-8 from stray bytes, which file names and arguments may hold.
#pragma once

#include <optional>
#include <string_view>

namespace forerun {

struct Character {
    char32_t code = 0;
    std::size_t bytes = 1;
};

/// Nothing unless `text` starts with a whole character in its shortest form.
std::optional<Character> firstCharacter(std::string_view text);

} // namespace forerun
