// XML for the readers: parsed by pugixml, which never loads or expands declared entities.
#pragma once

#include "core/formats/text/source.h"

#include <pugixml.hpp>

namespace forerun {

/// The name of the text's first element without its prefix, or nothing if the text is not XML.
std::string_view xmlRootName(std::string_view text);
std::string_view localName(pugi::xml_node element);

class XmlDocument {
public:
    /// Throws `InputError` for text that is malformed, cut off or nested too deep, and for
    /// declarations of entities.
    explicit XmlDocument(const Source& source);

    pugi::xml_node root() const { return document_.document_element(); }
    Location locationOf(pugi::xml_node node) const { return locationAt(node.offset_debug()); }
    /// An attribute that must be there, and not empty.
    std::string require(pugi::xml_node element, const char* attribute) const;

private:
    Location locationAt(std::ptrdiff_t offset) const;
    void limitNesting(pugi::xml_node element, std::size_t depth) const;

    std::string file_;
    std::vector<std::ptrdiff_t> lineEnds_;
    pugi::xml_document document_;
};

} // namespace forerun
