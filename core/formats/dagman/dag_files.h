// Loads a DAG file with all that it includes, splices and runs. Each is read once, so that the size
// of the whole is known before any of it is expanded.
#pragma once

#include "core/formats/dagman/statements.h"

namespace forerun::dagman {

inline constexpr std::size_t deepestFiles = 50;
/// How many statements the repeated use of files may add to those that are written down.
inline constexpr std::size_t mostRepeatedStatements = 5'000'000;

struct DagFile {
    std::vector<Statement> statements;
    std::filesystem::path folder; ///< Where its relative paths start.
    std::size_t expandedSize = 0; ///< In statements.
    std::size_t depth = 1;        ///< Of the files below it, with itself.
};

/// Throws `InputError` for a loop, an absent splice or include, and what passes the limits. An
/// absent sub-DAG only has no `inner`, since an earlier node may write it.
std::shared_ptr<const DagFile> loadDag(const Source& source);

} // namespace forerun::dagman
