// One call of the annotation library, whichever language it came from.
#pragma once

#include "core/instrument/assertions/vocabulary.h"
#include <string>

namespace forerun::ma {

/// C tells its file and line. Fortran cannot, so there the address is kept to look them up later.
template <class Text>
struct BasicSite {
    Text file;
    int line = 0;
    const void* returnAddress = nullptr;
};

/// It lasts as long as the call.
struct Annotation {
    Marker marker;
    std::string_view name;
    std::array<std::string_view, 2> formulas;
    BasicSite<std::string_view> site;
    double value = 0;
};

struct Site : BasicSite<std::string> {
    Site() = default;
    explicit Site(const BasicSite<std::string_view>& site)
        : BasicSite{std::string(site.file), site.line, site.returnAddress} {}
};

struct KeptAnnotation {
    explicit KeptAnnotation(const Annotation& call)
        : marker(call.marker), name(call.name),
          formulas{std::string(call.formulas[0]), std::string(call.formulas[1])}, site(call.site),
          value(call.value) {}

    bool isNamedAs(const Annotation& call) const {
        return marker == call.marker && name == call.name;
    }
    bool says(const Annotation& call) const {
        return formulas[0] == call.formulas[0] && formulas[1] == call.formulas[1] &&
               value == call.value;
    }
    bool standsAt(const Annotation& call) const {
        return site.line == call.site.line && site.returnAddress == call.site.returnAddress;
    }

    Marker marker;
    std::string name;
    std::array<std::string, 2> formulas;
    Site site;
    double value;
};

} // namespace forerun::ma
