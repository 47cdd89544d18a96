#include "core/instrument/assertions/notes.h"

#include <algorithm>
#include <cmath>

namespace forerun::ma {

std::string callText(Marker marker, std::string_view name, std::string_view ending) {
    return std::string("ma_")
        .append(nameOf(marker))
        .append(ending)
        .append(" of '")
        .append(name)
        .append("'");
}

void Notes::declare(const Annotation& call) {
    const std::scoped_lock lock(mutex_);
    const auto refuse = [&](const char* problem, const char* remedy) {
        complain({Site(call.site), callText(call.marker, call.name, "") + problem, remedy});
    };
    const auto earlier = std::ranges::find_if(declarations_, [&](const KeptAnnotation& other) {
        return other.isNamedAs(call) && (call.marker != Marker::Condition || other.says(call));
    });
    if (!std::isfinite(call.value)) {
        refuse(" has a value that is not finite", "declare it once the variable is set");
    } else if (earlier != declarations_.end()) {
        if (!earlier->says(call)) {
            refuse(" differs from an earlier one", "give a parameter one value for the whole run");
        }
    } else if (declarations_.size() == mostDeclarations) {
        refuse(" is one declaration too many", "give them fixed names");
    } else {
        declarations_.emplace_back(call);
    }
}

void Notes::complain(Fault fault) {
    constexpr std::size_t mostFaults = 20;
    const std::scoped_lock lock(mutex_);
    // Those that do no harm must not crowd out the others.
    if (faults_.size() < (fault.spoilsTrace ? mostFaults : mostFaults / 2) &&
        std::ranges::count(faults_, fault.problem, &Fault::problem) == 0) {
        faults_.push_back(std::move(fault));
    }
}

std::vector<KeptAnnotation> Notes::declarations() const {
    const std::scoped_lock lock(mutex_);
    return declarations_;
}

std::vector<Fault> Notes::faults() const {
    const std::scoped_lock lock(mutex_);
    return faults_;
}

} // namespace forerun::ma
