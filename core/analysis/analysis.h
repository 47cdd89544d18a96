// Makes a model from the source of a C function: its flow of control, operations and messages.
// None of the user's code is run. docs/analyze.md describes it for users.
#pragma once

#include "core/analysis/flow/tally.h"
#include "core/base/cancellation.h"
#include "core/models/symbolic/symbolic_model.h"
#include <filesystem>

namespace forerun::analysis {

struct Request {
    std::vector<std::string> files;
    /// May be empty if the files define only one, or only one that no other calls.
    std::string function;
    /// A compile_commands.json or its folder. If it is empty, the nearest is taken.
    std::filesystem::path database;
    std::vector<std::string> flags;    ///< A compiler's words, of which the harmless ones count.
    std::vector<std::string> settings; ///< "NAME=FORMULA", for unknowns.
    std::vector<std::filesystem::path> profiles; ///< Of gcov.
};

struct Analysis {
    demand::Outline outline;
    /// Those that the outline uses: as derived parameters if they have a value, else as inputs.
    std::vector<Unknown> unknowns;
    /// The integer arguments on which no count depends. They are no inputs.
    std::vector<std::string> idleArguments;
    SymbolicModel::Sources sources;
};

/// Throws `InputError`.
Analysis analyze(const Request& request, Warnings& warnings, const Progress& progress = {});

StoredModel symbolicModelOf(const Analysis& analysis);

} // namespace forerun::analysis
