#include "core/base/utf8.h"

#include <array>
#include <bit>

namespace forerun {

std::optional<Character> firstCharacter(std::string_view text) {
    if (text.empty()) {
        return std::nullopt;
    }
    const auto lead = static_cast<unsigned char>(text.front());
    if (lead < 0x80) {
        return Character{lead};
    }
    const auto bytes = static_cast<std::size_t>(std::countl_one(lead));
    if (bytes < 2 || bytes > 4 || bytes > text.size()) {
        return std::nullopt;
    }
    char32_t code = lead & (0x7FU >> bytes);
    for (const char next : text.substr(1, bytes - 1)) {
        const auto byte = static_cast<unsigned char>(next);
        if (std::countl_one(byte) != 1) {
            return std::nullopt;
        }
        code = (code << 6U) | (byte & 0x3FU);
    }
    constexpr std::array<char32_t, 3> leastByLength{0x80, 0x800, 0x10000};
    const bool surrogate = code >= 0xD800 && code < 0xE000;
    if (code < leastByLength[bytes - 2] || surrogate || code > 0x10FFFF) {
        return std::nullopt;
    }
    return Character{code, bytes};
}

} // namespace forerun
