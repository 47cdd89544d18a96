// What the workbench remembers between starts.
#pragma once

#include "widgets/common/appearance.h"

#include <QStringList>

namespace forerun::preferences {

/// The newest first, without those that are gone.
QStringList recentFiles();
void addRecentFiles(const QStringList& files);

struct WindowState {
    QByteArray geometry;
    QByteArray splitter;
    QString view;
};

/// Empty at the first start.
WindowState windowState();
void setWindowState(const WindowState& state);

ColourScheme colourScheme();
void setColourScheme(ColourScheme scheme);
/// "system", "light" or "dark".
std::optional<ColourScheme> colourSchemeNamed(const QString& name);

} // namespace forerun::preferences
