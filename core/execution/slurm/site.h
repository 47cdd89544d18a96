// Where a cluster keeps a run's files, and which of ours it sees.
#pragma once

#include "core/execution/runner/executor.h"
#include "core/execution/slurm/remote/host.h"

namespace forerun::slurm {

/// Paths are absolute, and as its host knows them.
struct Site {
    Host host;
    std::filesystem::path workdir;
    std::filesystem::path root; ///< It holds the attempts' states and logs, as a run's folder does.
    bool sharesWorkdir = true;
    bool sharesRoot = true;
    double fileDelay = 0; ///< How long a file that a node wrote may take to show on the host.

    std::filesystem::path keeper() const;
};

/// What `setUpSite` found, in this runner or an earlier one. Without it, no job of the run can be
/// on the cluster. Throws `InputError`.
std::optional<Site> knownSite(const RunFolder& folder, ClusterId cluster);

/// Checks that Slurm answers, looks which folders are shared, puts the keeper there, and notes it
/// all in the run's folder. Throws `HostError`, `InputError` and `Cancelled`.
Site setUpSite(const RunContext& run, ClusterId cluster, const std::stop_token& stop);

} // namespace forerun::slurm
