// A run as a picture or a page, to send to someone.
#pragma once

#include "core/chart/gantt_picture.h"
#include "core/execution/run/run.h"

namespace forerun {

/// What has happened, under `title`, over what was planned.
GanttPicture pictureOf(const Run& run, std::string title);

/// It holds no commands and no logs.
std::string htmlReportOf(const Run& run);

} // namespace forerun
