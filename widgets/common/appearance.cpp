#include "widgets/common/appearance.h"

#include "widgets/common/icons.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QLibraryInfo>
#include <QProxyStyle>
#include <QToolTip>
#include <QTranslator>

namespace forerun {
namespace {

bool isDark(const QPalette& palette) {
    return palette.color(QPalette::Window).lightness() < 128;
}

/// Fusion, with room between the columns of a table.
class RoomyStyle : public QProxyStyle {
public:
    RoomyStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

    int pixelMetric(PixelMetric metric, const QStyleOption* option,
                    const QWidget* widget) const override {
        const bool inList = qobject_cast<const QAbstractItemView*>(widget) != nullptr &&
                            !widget->window()->inherits("QFileDialog");
        if (inList && (metric == PM_FocusFrameHMargin || metric == PM_HeaderMargin)) {
            return metric == PM_HeaderMargin ? 6 : 7;
        }
        return QProxyStyle::pixelMetric(metric, option, widget);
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
    QPalette palette(toQColor(dark ? theme.grid : theme.background), window);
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
    QApplication::setStyle(new RoomyStyle);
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
