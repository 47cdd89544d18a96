// Saves what one rank has recorded, as JSON. docs/assertions.md describes the file.
#pragma once

#include "core/instrument/assertions/call_graph.h"

namespace forerun::ma {

/// Its name comes from the inputs, so that a folder gathers runs and a repeated one replaces its
/// own. A failure is told on standard error.
void writeTrace(const std::string& folder, const CallGraph& graph, const Notes& notes,
                const Instruments& instruments);

} // namespace forerun::ma
