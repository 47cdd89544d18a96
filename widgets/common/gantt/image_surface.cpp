#include "widgets/common/gantt/image_surface.h"

namespace forerun {

ImageSurface::ImageSurface(QImage& image)
    : PainterSurface(&imagePainter_), pixels_(reinterpret_cast<QRgb*>(image.bits())),
      stride_(image.bytesPerLine() / qsizetype{sizeof(QRgb)}), density_(image.devicePixelRatio()),
      whole_(image.rect()), clip_(whole_), imagePainter_(&image) {}

QRect ImageSurface::pixelsOf(const Box& box) const {
    const auto pixel = [this](double position) { return qRound(position * density_); };
    return {QPoint(pixel(box.x), pixel(box.y)),
            QPoint(pixel(box.right()) - 1, pixel(box.bottom()) - 1)};
}

void ImageSurface::fill(const Box& box, Colour colour) {
    constexpr int widestByHand = 64; // Beyond it, Qt's vector code wins.
    const QRect rect = pixelsOf(box);
    if (rect.width() > widestByHand) {
        PainterSurface::fill(box, colour);
        return;
    }
    const int left = std::max(rect.left(), clip_.left());
    const int width = std::min(rect.right(), clip_.right()) - left + 1;
    const int bottom = std::min(rect.bottom(), clip_.bottom());
    const QRgb value = qRgb(colour.red, colour.green, colour.blue);
    for (int y = std::max(rect.top(), clip_.top()); y <= bottom && width > 0; ++y) {
        std::fill_n(pixels_ + (y * stride_) + left, width, value);
    }
}

void ImageSurface::clip(const Box& box) {
    PainterSurface::clip(box);
    clip_ = pixelsOf(box) & whole_;
}

} // namespace forerun
