#include "widgets/common/appearance.h"

#include "widgets/common/icons.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QLibraryInfo>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolTip>
#include <QTranslator>

namespace forerun {
namespace {

bool isDark(const QPalette& palette) {
    return palette.color(QPalette::Window).lightness() < 128;
}

/// Fusion, with room between the columns of a table, and with frames that show in the dark.
class WorkbenchStyle : public QProxyStyle {
public:
    WorkbenchStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

    int pixelMetric(PixelMetric metric, const QStyleOption* option,
                    const QWidget* widget) const override {
        const bool inList = qobject_cast<const QAbstractItemView*>(widget) != nullptr &&
                            !widget->window()->inherits("QFileDialog");
        if (inList && (metric == PM_FocusFrameHMargin || metric == PM_HeaderMargin)) {
            return metric == PM_HeaderMargin ? 6 : 7;
        }
        return QProxyStyle::pixelMetric(metric, option, widget);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        const bool isFramed = element == PE_IndicatorCheckBox ||
                              element == PE_IndicatorRadioButton || element == PE_FrameLineEdit ||
                              element == PE_Frame;
        const bool showsFocus =
            element == PE_FrameLineEdit && option->state.testFlag(State_HasFocus);
        if (!isFramed || showsFocus || !isDark(option->palette)) {
            return;
        }
        // Fusion's own outline is the window's colour, darkened.
        QColor outline = option->palette.color(QPalette::Text);
        outline.setAlphaF(element == PE_Frame || element == PE_FrameLineEdit ? 0.3F : 0.55F);
        const QRectF box = QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5);
        const double radius = element == PE_IndicatorRadioButton ? box.width() / 2 : 2;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(outline);
        painter->setBrush(Qt::NoBrush);
        painter->drawRoundedRect(box, radius, radius);
        painter->restore();
    }
};

QString languageOfSystem() {
    for (const QString& name : QLocale::system().uiLanguages()) {
        const QLocale wanted(name);
        for (const QString& known : languages()) {
            if (QLocale(known).language() == wanted.language() &&
                QLocale(known).script() == wanted.script()) {
                return known;
            }
        }
    }
    return languages().front();
}

void install(const QString& catalogue) {
    auto* translator = new QTranslator(QApplication::instance());
    if (translator->load(catalogue)) {
        QApplication::installTranslator(translator);
    }
}

// Asked before the first palette of ours is set, and remembered.
bool desktopIsDark() {
    static const bool dark = isDark(QApplication::palette());
    return dark;
}

QPalette paletteOf(const ChartTheme& theme, bool dark) {
    const QColor window = toQColor(theme.band);
    // Fusion lightens a button, on which muted text must still be readable.
    QPalette palette(toQColor(dark ? mix(theme.grid, theme.band, 0.6) : theme.background), window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, toQColor(theme.text));
        palette.setColor(QPalette::Disabled, role, toQColor(mix(theme.text, theme.band, 0.6)));
    }
    palette.setColor(QPalette::Base, toQColor(theme.background));
    palette.setColor(QPalette::AlternateBase, window);
    palette.setColor(QPalette::ToolTipBase, toQColor(theme.background));
    palette.setColor(QPalette::PlaceholderText, toQColor(theme.mutedText));
    palette.setColor(QPalette::Mid, toQColor(theme.grid));
    palette.setColor(QPalette::Link, toQColor(theme.accent));
    palette.setColor(QPalette::Highlight, toQColor(theme.accent));
    palette.setColor(QPalette::HighlightedText, toQColor(textOn(theme.accent)));
    return palette;
}

} // namespace

QStringList languages() {
    return {QStringLiteral("en"), QStringLiteral("de"), QStringLiteral("zh_CN")};
}

void setUpAppearance(const QString& language) {
    desktopIsDark();
    QApplication::setStyle(new WorkbenchStyle);
    QApplication::setWindowIcon(icon(QStringLiteral("forerun"), Tint::None));
    // English has a catalogue too, for its plurals.
    const QString chosen = languages().contains(language) ? language : languageOfSystem();
    install(QStringLiteral(":/translations/forerun_") + chosen);
    install(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + QStringLiteral("/qtbase_") +
            chosen);
}

void applyColourScheme(ColourScheme scheme) {
    const bool dark =
        scheme == ColourScheme::System ? desktopIsDark() : scheme == ColourScheme::Dark;
    const QPalette palette = paletteOf(dark ? ChartTheme::dark() : ChartTheme::light(), dark);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

ChartTheme chartThemeOf(const QPalette& palette) {
    return isDark(palette) ? ChartTheme::dark() : ChartTheme::light();
}

QColor errorColourOf(const QPalette& palette) {
    return isDark(palette) ? QColor(0xFF8A80) : QColor(0xC62828);
}

} // namespace forerun
