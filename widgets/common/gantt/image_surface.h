// A `PainterSurface` on an image, which fills boxes by writing the pixels itself. A dense frame has
// tens of thousands of tiny boxes, and `QPainter` spends most of its time getting ready for each.
#pragma once

#include "widgets/common/gantt/painter_surface.h"

#include <QPainter>

namespace forerun {

class ImageSurface final : public PainterSurface {
public:
    /// `image` must be in `Format_RGB32`.
    explicit ImageSurface(QImage& image);

    void fill(const Box& box, Colour colour) override;
    void clip(const Box& box) override;

private:
    QRect pixelsOf(const Box& box) const;

    QRgb* pixels_;
    qsizetype stride_;
    double density_;
    QRect whole_;
    QRect clip_;
    QPainter imagePainter_;
};

} // namespace forerun
