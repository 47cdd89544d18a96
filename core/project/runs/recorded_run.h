// A set of records as a Gantt chart of the run that they come from.
#pragma once

#include "core/chart/gantt_picture.h"
#include "core/project/project.h"

namespace forerun {

struct RecordedRun {
    std::shared_ptr<const RecordSet> set;
    /// Its graph has no edges. Kinds that match the active workflow's have the same ids as there.
    std::shared_ptr<const GanttChart> chart;
    std::vector<const Record*> records; ///< One for each attempt of the chart's timeline.
    double began = 0;                   ///< The Unix time of the chart's zero.
    std::size_t retries = 0;
    std::size_t unsuccessful = 0; ///< Attempts that failed or were stopped.
    std::size_t cached = 0;
    std::size_t undated = 0;
};

/// Throws `InputError` if no record has a start and a run time.
RecordedRun recordedRunOf(std::shared_ptr<const RecordSet> set, const Project& project);

} // namespace forerun
