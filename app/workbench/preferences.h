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

/// One of `languages()`, or "system".
QString language();
void setLanguage(const QString& language);

bool keepsGoing();
void setKeepsGoing(bool keepGoing);

// Besides these two, a rehearsal's speed is simulated seconds in a real one.
inline constexpr double fittingSpeed = 0;
inline constexpr double instantSpeed = -1;
double rehearsalSpeed();
void setRehearsalSpeed(double speed);

/// Sets that keep their newest few hundred members.
enum class Digests : std::uint8_t {
    Agreed,  ///< Commands that the user has agreed to run.
    Awaited, ///< Runs that were seen going, and have not been learnt from.
    Settled, ///< Runs that a saved project has learnt from, or is not to.
};
bool has(Digests set, const QString& digest);
void add(Digests set, const QString& digest);
void remove(Digests set, const QString& digest);

} // namespace forerun::preferences
