// A Gantt chart as a picture in SVG, and its data as CSV.
#pragma once

#include "core/chart/gantt_picture.h"

namespace forerun {

std::string toSvg(const GanttPicture& picture);

/// A row for each attempt, wait and transfer, and one with empty cells for each task not placed.
std::string toCsv(const GanttChart& chart);

} // namespace forerun
