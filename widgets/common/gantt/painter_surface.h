// The charts' `Surface` on a `QPainter`.
#pragma once

#include "core/chart/surface.h"

#include <QRectF>

class QPainter;

namespace forerun {

class PainterSurface : public Surface {
public:
    /// Without a painter it can only measure text. For the GUI thread only.
    explicit PainterSurface(QPainter* painter = nullptr);

    void fill(const Box& box, Colour colour) override;
    void outline(const Box& box, const Stroke& stroke) override;
    void line(Point from, Point to, const Stroke& stroke) override;
    void polygon(std::span<const Point> corners, Colour colour) override;
    void clip(const Box& box) override;
    double textWidth(std::string_view text, bool bold) const override;

private:
    void text(Point at, const std::string& text, const TextStyle& style) override;

    QPainter* painter_;
};

inline QRectF toQRect(const Box& box) {
    return {box.x, box.y, box.width, box.height};
}
inline QPointF toQPoint(Point point) {
    return {point.x, point.y};
}
inline Point toPoint(QPointF point) {
    return {point.x(), point.y()};
}

} // namespace forerun
