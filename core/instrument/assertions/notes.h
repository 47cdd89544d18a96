// What any thread may tell the library: declarations, and what went wrong.
#pragma once

#include "core/instrument/assertions/annotation.h"
#include <mutex>
#include <vector>

namespace forerun::ma {

struct Fault {
    Site site;
    std::string problem;
    std::string remedy;
    bool spoilsTrace = true;
};

/// "ma_loop_start of 'rows'"
std::string callText(Marker marker, std::string_view name, std::string_view ending);

class Notes {
public:
    /// It may be repeated, if it says the same.
    void declare(const Annotation& call);
    /// Only the first few are kept, each once.
    void complain(Fault fault);

    std::vector<KeptAnnotation> declarations() const;
    std::vector<Fault> faults() const;

private:
    mutable std::recursive_mutex mutex_;
    std::vector<KeptAnnotation> declarations_;
    std::vector<Fault> faults_;
};

} // namespace forerun::ma
