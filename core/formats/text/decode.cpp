#include "core/formats/text/decode.h"

#include "core/base/diagnostic.h"
#include "core/base/text.h"

#include <algorithm>
#include <bit>
#include <cstdint>

namespace forerun {
namespace {

constexpr char escape = '\x1b';

void appendUtf8(std::string& text, std::uint32_t code) {
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    const unsigned following = 1U + (code >= 0x800 ? 1 : 0) + (code >= 0x10000 ? 1 : 0);
    text += static_cast<char>((0xFF80U >> following) | (code >> (6 * following)));
    for (unsigned i = following; i-- > 0;) {
        text += static_cast<char>(0x80U | ((code >> (6 * i)) & 0x3FU));
    }
}

std::string fromUtf16(std::string_view bytes, bool bigEndian) {
    const auto unitAt = [&](std::size_t at) -> std::uint32_t {
        return (static_cast<unsigned char>(bytes[at + (bigEndian ? 0 : 1)]) * 0x100U) +
               static_cast<unsigned char>(bytes[at + (bigEndian ? 1 : 0)]);
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        std::uint32_t code = unitAt(at);
        if ((code & 0xFC00U) == 0xD800 && at + 3 < bytes.size()) {
            at += 2;
            code = 0x10000 + ((code & 0x3FFU) << 10U) + (unitAt(at) & 0x3FFU);
        }
        appendUtf8(text, (code >= 0xD800 && code < 0xE000) ? 0xFFFD : code);
    }
    return text;
}

// A character that is cut short by the end of the file passes, so that the rest is not misread.
bool isUtf8(std::string_view bytes) {
    int owed = 0;
    for (const char c : bytes) {
        const auto byte = static_cast<unsigned char>(c);
        if (byte < 0x80 && owed == 0) {
            continue;
        }
        const int ones = std::countl_one(byte);
        if ((owed > 0) != (ones == 1) || byte == 0xC0 || byte == 0xC1 || byte > 0xF4) {
            return false;
        }
        owed = ones == 1 ? owed - 1 : ones - 1;
    }
    return true;
}

std::string toUtf8(std::string bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        return fromUtf16(bytes, bytes[0] == '\xFE');
    }
    // UTF-16 without a mark: every format starts in ASCII, so every other byte is zero.
    if (bytes.size() >= 4 && (bytes[0] == 0) != (bytes[1] == 0) &&
        (bytes[0] == 0) == (bytes[2] == 0) && (bytes[1] == 0) == (bytes[3] == 0)) {
        return fromUtf16(bytes, bytes[0] == 0);
    }
    if (isUtf8(bytes)) {
        return bytes;
    }
    std::string text;
    for (const char c : bytes) {
        appendUtf8(text, static_cast<unsigned char>(c));
    }
    return text;
}

std::string withPlainLines(std::string_view text) {
    std::string plain;
    plain.reserve(text.size());
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char next = at + 1 < text.size() ? text[at + 1] : '\0';
        if (text[at] == escape && next == '[') {
            at = std::min(text.find_first_not_of("0123456789;?", at + 2), text.size());
        } else if (text[at] != '\r') {
            plain += text[at];
        } else if (next != '\n') {
            plain += '\n';
        }
    }
    return plain;
}

bool looksBinary(std::string_view text) {
    const std::string_view sample = text.substr(0, 4096);
    const auto controls = std::ranges::count_if(sample, [](char c) {
        return static_cast<unsigned char>(c) < 0x20 && !isSpace(c) && c != '\f';
    });
    return text.find('\0') != std::string_view::npos || controls * 50 > std::ssize(sample);
}

} // namespace

std::string decodeText(std::string bytes, const std::string& file) {
    if (bytes.starts_with("\x1f\x8b") || bytes.starts_with("PK\x03\x04")) {
        throw InputError({file, 1}, "the file is compressed", "unpack it, and open what is inside");
    }
    std::string text = toUtf8(std::move(bytes));
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    if (text.starts_with(byteOrderMark)) {
        text.erase(0, byteOrderMark.size());
    }
    if (text.find('\r') != std::string::npos || text.find(escape) != std::string::npos) {
        text = withPlainLines(text);
    }
    if (looksBinary(text)) {
        throw InputError({file, 1}, "the file is binary, and not a Forerun project",
                         "open a workflow, pool or model in YAML or JSON, or a project");
    }
    if (trim(text).empty()) {
        throw InputError({file, 1}, "the file is empty",
                         "check that it is the right file, and that it was saved");
    }
    return text;
}

} // namespace forerun
