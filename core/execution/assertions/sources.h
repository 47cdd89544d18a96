// Finds the lines that a trace's annotations stand on, and the text of their files.
#pragma once

#include "core/models/symbolic/symbolic_model.h"
#include "core/models/symbolic/trace.h"

namespace forerun::symbolic {

/// Files below `base` get their path from there. A file is kept only if it still has annotations
/// where the traces say, so that no trace can bring another file into a model.
SymbolicModel::Sources locate(std::vector<RankTrace>& traces, const std::filesystem::path& base,
                              Warnings& warnings);

} // namespace forerun::symbolic
