// What the user has said about a project's records.
#pragma once

#include <map>
#include <set>
#include <string>

namespace forerun {

struct Corrections {
    /// From a kind of records to the kind of tasks that it describes; empty for none.
    std::map<std::string, std::string> matches;
    /// The keys of the records that fits leave out.
    std::set<std::string> excluded;

    bool operator==(const Corrections&) const = default;
};

} // namespace forerun
