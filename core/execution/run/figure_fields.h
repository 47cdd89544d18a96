// What was measured of an attempt, as a state file and the journal both write it.
#pragma once

#include "core/execution/measure.h"

namespace forerun {

/// All but the outcome and the time.
template <class Line>
void describeUsage(Line& line, RunFigures& figures) {
    line.field("exit", figures.exitCode);
    line.field("cpu", figures.cpuTime);
    line.field("memory", figures.peakMemory);
    line.field("read", figures.readBytes);
    line.field("written", figures.writtenBytes);
    line.field("core_wait", figures.coreWait);
    line.optional("disturbed", figures.disturbed);
}

} // namespace forerun
