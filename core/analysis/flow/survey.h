// What can be told from the syntax alone: which variables change, and which statements jump.
#pragma once

#include "core/analysis/source/syntax.h"
#include <map>
#include <set>

namespace forerun::analysis {

/// The variable that the node itself declares, assigns to or takes the address of.
std::optional<std::size_t> targetOf(const Node& node);
/// The targets of it and of all below it.
std::set<std::size_t> changedIn(const Node& node);

/// The ways in which a statement may be left, other than at its end.
struct Jumps {
    bool breaks = false;
    bool continues = false;
    bool returns = false;

    bool any() const { return breaks || continues || returns; }
};

Jumps jumpsOf(const Program& program, const Node& node);

/// Whether it is the `do { ... } while (0)` that wraps a macro.
bool runsOnce(const Program& program, const Node& loop);

/// The assignments to each variable that happen exactly once in each whole iteration. Variables
/// that also change in any other way are left out.
std::map<std::size_t, std::vector<const Node*>> steadyChangesIn(const Program& program,
                                                                const Node& loop);

struct Survey {
    /// Those that may change unseen: through a pointer or, if static, in another function.
    std::set<std::size_t> elusive;
    /// Static variables that `MPI_Comm_size` or `MPI_Comm_rank` sets, with that function's name.
    std::map<std::size_t, std::string> setByMpi;
};

/// Of the function and all that it may call.
Survey surveyOf(const Program& program, const Function& function);

} // namespace forerun::analysis
