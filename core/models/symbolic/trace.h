// What the annotation library has recorded of one rank.
#pragma once

#include "core/instrument/assertions/vocabulary.h"
#include "core/models/demand/outline.h"
#include "core/models/reuse/program.h"
#include <filesystem>

namespace forerun::symbolic {

/// Its site has a file and a line, or at first only an object and an offset.
struct Mark {
    ma::Marker marker = ma::Marker::Input;
    std::string name;
    std::array<std::string, 2> formulas;
    reuse::Site site;
    double value = 0;

    Location place() const { return {site.file.empty() ? site.object : site.file, site.line}; }
};

/// Totals over all calls, but for memory, which is the most of any call.
using Measured = demand::ByAmount<std::optional<double>>;

struct RankTrace {
    struct Node {
        Mark start;
        reuse::Site end;
        std::size_t parent = 0; ///< An earlier one.
        bool isMainLoop = false;
        Measured measured;
    };
    struct Fault {
        Mark where;
        Diagnostic diagnostic;
    };

    std::string file;
    int rank = 0;
    int ranks = 1;
    std::filesystem::path folder; ///< Where it ran.
    std::string counters;
    std::vector<Mark> declarations;
    std::vector<Node> nodes; ///< The program is first.
    std::vector<Fault> faults;
};

} // namespace forerun::symbolic
