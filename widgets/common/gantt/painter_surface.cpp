#include "widgets/common/gantt/painter_surface.h"

#include "widgets/common/appearance.h"
#include "widgets/common/facts/words.h"

#include <QApplication>
#include <QGlyphRun>
#include <QPainter>
#include <QRawFont>

#include <array>

namespace forerun {
namespace {

/// Shaping a label costs several times more than drawing it, and a frame may have hundreds. ASCII
/// needs no shaping, so its glyphs and widths are looked up once.
class Typeface : public QObject {
public:
    Typeface(bool bold, QObject* parent) : QObject(parent), font_(QApplication::font()) {
        font_.setPixelSize(Surface::fontSize);
        font_.setBold(bold);
        font_.setKerning(false);
        raw_ = QRawFont::fromFont(font_);
        for (std::size_t code = ' '; code < glyphs_.size() && raw_.isValid(); ++code) {
            const auto glyph = raw_.glyphIndexesForString(QChar(static_cast<char16_t>(code)));
            glyphs_[code] = glyph.value(0);
            advances_[code] = raw_.advancesForGlyphIndexes(glyph).value(0).x();
        }
        const QFontMetricsF metrics(font_);
        middleToBaseline_ = (metrics.ascent() - metrics.descent()) / 2;
    }

    double width(std::string_view text) const {
        if (!isSimple(text)) {
            return QFontMetricsF(font_).horizontalAdvance(qt(text));
        }
        double sum = 0;
        for (const char c : text) {
            sum += advances_[static_cast<unsigned char>(c)];
        }
        return sum;
    }

    void draw(QPainter& painter, Point at, std::string_view text) const {
        const QPointF baseline(std::round(at.x), std::round(at.y + middleToBaseline_));
        if (!isSimple(text)) {
            painter.setFont(font_);
            painter.drawText(baseline, qt(text));
            return;
        }
        QVarLengthArray<quint32, 64> glyphs;
        QVarLengthArray<QPointF, 64> positions;
        double x = 0;
        for (const char c : text) {
            glyphs.append(glyphs_[static_cast<unsigned char>(c)]);
            positions.append({x, 0});
            x += advances_[static_cast<unsigned char>(c)];
        }
        QGlyphRun run;
        run.setRawFont(raw_);
        run.setRawData(glyphs.data(), positions.data(), static_cast<int>(glyphs.size()));
        painter.drawGlyphRun(baseline, run);
    }

private:
    bool isSimple(std::string_view text) const {
        return std::ranges::all_of(
            text, [&](unsigned char c) { return c < glyphs_.size() && glyphs_[c] != 0; });
    }

    QFont font_;
    QRawFont raw_;
    std::array<quint32, 127> glyphs_{};
    std::array<double, 127> advances_{};
    double middleToBaseline_ = 0;
};

// They belong to the application, since fonts must not outlive it.
const Typeface& typeface(bool bold) {
    static const auto* regularFace = new Typeface(false, QApplication::instance());
    static const auto* boldFace = new Typeface(true, QApplication::instance());
    return bold ? *boldFace : *regularFace;
}

QPen penOf(const Stroke& stroke) {
    return {toQColor(stroke.colour), stroke.width, stroke.dashed ? Qt::DashLine : Qt::SolidLine,
            Qt::FlatCap, Qt::MiterJoin};
}

/// Smoothing is on only for slanted shapes: it would blur boxes, and make them slow.
class Smoothly {
public:
    explicit Smoothly(QPainter& painter) : painter_(painter) {
        painter.setRenderHint(QPainter::Antialiasing);
    }
    Smoothly(const Smoothly&) = delete;
    Smoothly& operator=(const Smoothly&) = delete;
    ~Smoothly() { painter_.setRenderHint(QPainter::Antialiasing, false); }

private:
    QPainter& painter_;
};

} // namespace

PainterSurface::PainterSurface(QPainter* painter) : painter_(painter) {}

void PainterSurface::fill(const Box& box, Colour colour) {
    painter_->fillRect(toQRect(box), toQColor(colour));
}

void PainterSurface::outline(const Box& box, const Stroke& stroke) {
    painter_->setPen(penOf(stroke));
    painter_->setBrush(Qt::NoBrush);
    painter_->drawRect(toQRect(box));
}

void PainterSurface::line(Point from, Point to, const Stroke& stroke) {
    const Smoothly smoothly(*painter_);
    painter_->setPen(penOf(stroke));
    painter_->drawLine(toQPoint(from), toQPoint(to));
}

void PainterSurface::polygon(std::span<const Point> corners, Colour colour) {
    QPolygonF shape;
    for (const Point corner : corners) {
        shape.append(toQPoint(corner));
    }
    const Smoothly smoothly(*painter_);
    painter_->setPen(Qt::NoPen);
    painter_->setBrush(toQColor(colour));
    painter_->drawPolygon(shape);
}

void PainterSurface::clip(const Box& box) {
    painter_->setClipRect(toQRect(box).toRect());
}

double PainterSurface::textWidth(std::string_view text, bool bold) const {
    return typeface(bold).width(text);
}

void PainterSurface::text(Point at, const std::string& text, const TextStyle& style) {
    painter_->setPen(toQColor(style.colour));
    typeface(style.bold).draw(*painter_, at, text);
}

} // namespace forerun
