#include "core/formats/text/xml.h"

#include "core/base/text.h"
#include "core/formats/text/tree_syntax.h"

#include <fmt/format.h>

#include <algorithm>

namespace forerun {
namespace {

std::string_view withoutPrefix(std::string_view name) {
    return name.substr(name.find(':') + 1);
}

// A tool's chatter may stand above the XML, which starts at the first line that opens a tag.
std::size_t xmlStart(std::string_view text) {
    constexpr int mostChatterLines = 50;
    std::size_t start = 0;
    for (int line = 0; line <= mostChatterLines; ++line) {
        start = text.find_first_not_of(" \t\n", start);
        if (start == std::string_view::npos || text[start] == '<') {
            return start;
        }
        start = text.find('\n', start);
    }
    return std::string_view::npos;
}

} // namespace

std::string_view xmlRootName(std::string_view text) {
    for (std::size_t at = xmlStart(text); at < text.size(); at = text.find('<', at + 1)) {
        const std::string_view tag = text.substr(at + 1);
        if (tag.starts_with("!--")) {
            at = std::min(text.find("-->", at), text.size());
        } else if (!tag.starts_with('?') && !tag.starts_with('!')) {
            return withoutPrefix(tag.substr(0, tag.find_first_of(" \t\n/>")));
        }
    }
    return {};
}

std::string_view localName(pugi::xml_node element) {
    return withoutPrefix(element.name());
}

XmlDocument::XmlDocument(const Source& source) : file_(source.file()) {
    const std::string& text = source.text();
    const std::size_t start = std::min(xmlStart(text), text.size());
    for (std::size_t end = text.find('\n'); end != std::string::npos;
         end = text.find('\n', end + 1)) {
        lineEnds_.push_back(static_cast<std::ptrdiff_t>(end - start));
    }
    const pugi::xml_parse_result result =
        document_.load_buffer(text.data() + start, text.size() - start,
                              pugi::parse_default | pugi::parse_doctype, pugi::encoding_utf8);
    if (!result) {
        const bool atEnd = start + result.offset + 1 >= text.rfind('<');
        throw InputError(locationAt(result.offset),
                         fmt::format("this is not valid XML: {}", lowerCase(result.description())),
                         atEnd ? "if the file is cut off, copy it again"
                               : "check the tags and quotes on this line");
    }
    for (const pugi::xml_node node : document_.children()) {
        if (node.type() == pugi::node_doctype &&
            std::string_view(node.value()).find("<!ENTITY") != std::string_view::npos) {
            throw InputError(locationOf(node),
                             "the file declares XML entities, which Forerun does not expand",
                             "write their values out");
        }
    }
    limitNesting(root(), 1);
}

void XmlDocument::limitNesting(pugi::xml_node element, std::size_t depth) const {
    if (depth > deepestNesting) {
        throw InputError(locationOf(element),
                         fmt::format("elements are nested more than {} deep", deepestNesting),
                         "check that it is the right file");
    }
    for (const pugi::xml_node child : element.children()) {
        limitNesting(child, depth + 1);
    }
}

Location XmlDocument::locationAt(std::ptrdiff_t offset) const {
    return {file_,
            1 + static_cast<int>(std::ranges::lower_bound(lineEnds_, offset) - lineEnds_.begin())};
}

std::string XmlDocument::require(pugi::xml_node element, const char* attribute) const {
    std::string value = element.attribute(attribute).value();
    if (trim(value).empty()) {
        throw InputError(locationOf(element),
                         fmt::format("<{}> has no '{}'", localName(element), attribute), "add it");
    }
    return value;
}

} // namespace forerun
