// Runs one command as a child of this process, measures its whole tree, and leaves none of it.
#pragma once

#include "core/execution/file_descriptor.h"
#include "core/execution/keeper/keeper.h"
#include "core/execution/keeper/tree_meter.h"

namespace forerun {

struct Supervision {
    Pace pace;
    int caller = -1;                     ///< A descriptor whose end stops the command.
    const FileDescriptor* log = nullptr; ///< For its standard output and error together.
    SampleListener onSample;             ///< Called on another thread.
};

struct Supervised {
    KeeperReport report;
    std::string outputTail;
};

/// From here on, a signal that tells this process to stop is left for `supervise` to act on.
void holdSignals();
/// Once in the life of a process, which must have no other children.
Supervised supervise(Launch launch, const Supervision& how);

} // namespace forerun
