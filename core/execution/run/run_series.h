// What a run's own copies say of the network.
#pragma once

#include "core/execution/run/run.h"
#include "core/records/record.h"

namespace forerun {

/// A series between this computer and each cluster. A small copy measures the latency, and a large
/// one the bandwidth. It has no records if nothing was copied.
RecordSet copySeriesOf(const Run& run);

} // namespace forerun
