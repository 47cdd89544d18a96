#include "widgets/common/icons.h"

#include "widgets/common/appearance.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>

namespace forerun {
namespace {

class TintedIcon : public QIconEngine {
public:
    TintedIcon(QString name, Tint tint) : name_(std::move(name)), tint_(tint) {}

    QIconEngine* clone() const override { return new TintedIcon(name_, tint_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode,
               QIcon::State state) override {
        painter->drawPixmap(
            rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        QSvgRenderer(QStringLiteral(":/icons/%1.svg").arg(name_)).render(&painter);
        if (tint_ != Tint::None) {
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(result.rect(), colour(mode));
        }
        return result;
    }

private:
    QColor colour(QIcon::Mode mode) const {
        const QPalette palette = QApplication::palette();
        if (mode == QIcon::Selected) {
            return palette.color(QPalette::HighlightedText);
        }
        if (tint_ == Tint::Text) {
            return palette.color(mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active,
                                 QPalette::ButtonText);
        }
        const ChartTheme theme = chartThemeOf(palette);
        switch (tint_) {
        case Tint::Muted:
            return toQColor(theme.mutedText);
        case Tint::Accent:
            return toQColor(theme.accent);
        case Tint::Success:
            return toQColor(mix(Colour::of(0x009E73), theme.text, 0.15));
        case Tint::Error:
            return errorColourOf(palette);
        default:
            return toQColor(theme.wait);
        }
    }

    QString name_;
    Tint tint_;
};

} // namespace

QIcon icon(const QString& name, Tint tint) {
    return QIcon(new TintedIcon(name, tint));
}

QIcon swatchOf(KindId kind) {
    QPixmap pixmap(32, 32);
    pixmap.fill(Qt::transparent);
    QPainter(&pixmap).fillRect(4, 4, 24, 24, toQColor(kindColour(kind)));
    QIcon result(pixmap);
    result.addPixmap(pixmap, QIcon::Selected);
    return result;
}

} // namespace forerun
