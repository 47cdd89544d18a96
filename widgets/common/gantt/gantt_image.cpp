#include "widgets/common/gantt/gantt_image.h"

#include "widgets/common/gantt/image_surface.h"

#include <QBuffer>
#include <QPainter>

namespace forerun {

QImage imageOf(const GanttPicture& picture) {
    constexpr int density = 2;
    constexpr int tallest = 32'767; // QPainter's limit.
    const QSize size = QSizeF(picture.width, picture.height(PainterSurface())).toSize() * density;
    if (size.height() > tallest) {
        return {};
    }
    QImage image(size, QImage::Format_RGB32);
    image.setDevicePixelRatio(density);
    ImageSurface surface(image);
    picture.paint(surface);
    return image;
}

std::string toPng(const QImage& image, const std::filesystem::path& target) {
    QBuffer buffer;
    if (image.isNull() || !image.save(&buffer, "PNG")) {
        throw InputError({target.string()}, "the chart has too many rows for a PNG",
                         "fold its nodes or clusters, or export it as SVG");
    }
    return buffer.data().toStdString();
}

} // namespace forerun
