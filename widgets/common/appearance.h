// The look of the whole application: style, light and dark colours, and language.
#pragma once

#include "core/chart/theme.h"

#include <QColor>
#include <QPalette>

namespace forerun {

enum class ColourScheme : std::uint8_t { System, Light, Dark };

/// Call once, after the application is made and before any window.
void setUpAppearance();
void applyColourScheme(ColourScheme scheme);

ChartTheme chartThemeOf(const QPalette& palette);
QColor errorColourOf(const QPalette& palette);

inline QColor toQColor(Colour colour) {
    return {colour.red, colour.green, colour.blue};
}

} // namespace forerun
