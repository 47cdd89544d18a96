// Measures the way to a pool's hosts, and the load of this computer.
#pragma once

#include "core/base/cancellation.h"
#include "core/records/series.h"

namespace forerun {

/// One sounding for each cluster that is reached through ssh, and one for each local cluster. The
/// latency is that of a call that sends nothing, as each copy pays it. A host that does not answer
/// is left out, with a warning. Throws `InputError` if the pool has nothing to measure.
std::vector<Sounding> probePool(const Pool& pool, Warnings& warnings, const std::stop_token& stop);

/// Adds them to a table of series, which is made if need be. Throws `InputError`, and leaves any
/// other file alone.
void appendSoundings(const std::filesystem::path& file, const std::vector<Sounding>& soundings);

} // namespace forerun
