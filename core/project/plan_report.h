// A plan as a picture or a page, to send to someone.
#pragma once

#include "core/chart/gantt_picture.h"
#include "core/project/forecast.h"

namespace forerun {

/// "mosaic on lab finishes in 14 min (200 tasks, planned with heft)"
std::string planTitle(const Forecast& forecast);

GanttPicture pictureOf(const Forecast& forecast);

/// It holds no commands.
std::string htmlReportOf(const Forecast& forecast, const Warnings& warnings);

} // namespace forerun
