#include "tests/support/suite.h"
#include "widgets/common/appearance.h"

#include <QApplication>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    // The tests open no window on the desktop, and leave the user's settings and autosaves alone.
    const QTemporaryDir settings;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("XDG_CACHE_HOME", settings.path().toUtf8());
    qputenv("XDG_CONFIG_HOME", settings.path().toUtf8());
    qputenv("XDG_DATA_HOME", settings.path().toUtf8());
    qputenv("XDG_RUNTIME_DIR", settings.path().toUtf8());
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("forerun");
    forerun::setUpAppearance();
    forerun::applyColourScheme(forerun::ColourScheme::Light);
    return forerun::test::runSuites(QApplication::arguments());
}
