// The look of the whole application: style, light and dark colours, and language.
#pragma once

#include "core/chart/theme.h"

#include <QColor>
#include <QPalette>
#include <QStringList>

namespace forerun {

enum class ColourScheme : std::uint8_t { System, Light, Dark };

/// Call once, after the application is made and before any window.
void setUpAppearance(const QString& language = QStringLiteral("en"));

/// Those with a catalogue, such as "de". Any other language means the system's, or else English.
QStringList languages();
void applyColourScheme(ColourScheme scheme);

ChartTheme chartThemeOf(const QPalette& palette);
QColor errorColourOf(const QPalette& palette);

inline QColor toQColor(Colour colour) {
    return {colour.red, colour.green, colour.blue};
}

} // namespace forerun
