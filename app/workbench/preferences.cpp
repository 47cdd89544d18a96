#include "app/workbench/preferences.h"

#include <QFileInfo>
#include <QSettings>

namespace forerun::preferences {
namespace {

constexpr auto recentKey = "recentFiles";
constexpr auto schemeKey = "colourScheme";
constexpr auto languageKey = "language";
constexpr auto geometryKey = "window/geometry";
constexpr auto splitterKey = "window/splitter";
constexpr auto viewKey = "window/view";
constexpr auto keepGoingKey = "runs/keepGoing";
constexpr auto speedKey = "runs/rehearsalSpeed";
constexpr int mostRecent = 10;
constexpr int mostDigests = 500;

const char* keyOf(Digests set) {
    return std::array{"runs/agreed", "runs/awaited", "runs/settled"}[static_cast<std::size_t>(set)];
}

QStringList schemeNames() {
    return {"system", "light", "dark"};
}

} // namespace

QStringList recentFiles() {
    QStringList files = QSettings().value(recentKey).toStringList();
    files.removeIf([](const QString& file) { return !QFileInfo(file).isFile(); });
    return files;
}

void addRecentFiles(const QStringList& files) {
    QStringList all;
    for (const QString& file : files) {
        all += QFileInfo(file).absoluteFilePath();
    }
    all += recentFiles();
    all.removeDuplicates();
    QSettings().setValue(recentKey, all.mid(0, mostRecent));
}

WindowState windowState() {
    const QSettings settings;
    return {settings.value(geometryKey).toByteArray(), settings.value(splitterKey).toByteArray(),
            settings.value(viewKey).toString()};
}

void setWindowState(const WindowState& state) {
    QSettings settings;
    settings.setValue(geometryKey, state.geometry);
    settings.setValue(splitterKey, state.splitter);
    settings.setValue(viewKey, state.view);
}

std::optional<ColourScheme> colourSchemeNamed(const QString& name) {
    const qsizetype index = schemeNames().indexOf(name);
    return index < 0 ? std::nullopt : std::optional(static_cast<ColourScheme>(index));
}

ColourScheme colourScheme() {
    return colourSchemeNamed(QSettings().value(schemeKey).toString())
        .value_or(ColourScheme::System);
}

void setColourScheme(ColourScheme scheme) {
    QSettings().setValue(schemeKey, schemeNames().at(static_cast<int>(scheme)));
}

QString language() {
    return QSettings().value(languageKey, "system").toString();
}

void setLanguage(const QString& language) {
    QSettings().setValue(languageKey, language);
}

bool keepsGoing() {
    return QSettings().value(keepGoingKey, true).toBool();
}

void setKeepsGoing(bool keepGoing) {
    QSettings().setValue(keepGoingKey, keepGoing);
}

double rehearsalSpeed() {
    const double speed = QSettings().value(speedKey).toDouble();
    return speed > 0 || speed == instantSpeed ? speed : fittingSpeed;
}

void setRehearsalSpeed(double speed) {
    QSettings().setValue(speedKey, speed);
}

bool has(Digests set, const QString& digest) {
    return QSettings().value(keyOf(set)).toStringList().contains(digest);
}

void add(Digests set, const QString& digest) {
    QSettings settings;
    QStringList all = QStringList{digest} + settings.value(keyOf(set)).toStringList();
    all.removeDuplicates();
    settings.setValue(keyOf(set), all.mid(0, mostDigests));
}

void remove(Digests set, const QString& digest) {
    QSettings settings;
    QStringList all = settings.value(keyOf(set)).toStringList();
    if (all.removeAll(digest) > 0) {
        settings.setValue(keyOf(set), all);
    }
}

} // namespace forerun::preferences
