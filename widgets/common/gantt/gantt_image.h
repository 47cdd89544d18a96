// A Gantt picture as pixels.
#pragma once

#include "core/chart/gantt_picture.h"

#include <QImage>

namespace forerun {

/// At double density. Null if the picture is too tall for an image. For the GUI thread only.
QImage imageOf(const GanttPicture& picture);
/// Throws an `InputError` that names `target` for a null image.
std::string toPng(const QImage& image, const std::filesystem::path& target);

} // namespace forerun
