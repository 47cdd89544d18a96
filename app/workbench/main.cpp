#include "app/workbench/main_window.h"
#include "app/workbench/preferences.h"
#include "core/base/text.h"
#include "core/base/version.h"
#include "widgets/common/facts/words.h"
#include "widgets/gantt/gantt_view.h"
#include "widgets/panels/problems_panel.h"
#include "widgets/pools/pool_view.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QSettings>
#include <QTemporaryDir>

#include <iostream>

namespace forerun {
namespace {

constexpr int badInput = 2;

bool hasDisplay() {
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char* name) { return !qEnvironmentVariableIsEmpty(name); });
}

// Qt's offscreen platform remarks on every window that it cannot pass size hints on.
void printUnlessNoise(QtMsgType /*type*/, const QMessageLogContext& /*context*/,
                      const QString& message) {
    if (!message.contains("propagateSizeHints")) {
        std::cerr << qPrintable(message) << '\n';
    }
}

int refuse(const QString& problem, const QString& remedy) {
    std::cerr << "forerun-workbench: error: " << qPrintable(problem) << "; " << qPrintable(remedy)
              << '\n';
    return badInput;
}

QStringList viewsToAskFor() {
    return MainWindow::viewNames()
           << MainWindow::contractsPage << GanttView::pageNames() << PoolView::pageNames();
}

void describeOptions(QCommandLineParser& parser) {
    parser.setApplicationDescription(
        "Opens workflows, pools, models, records, a run or a project in the Forerun workbench.\n\n"
        "Example:\n  forerun-workbench workflow.yaml pool.yaml");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("files", "The files to open.", "[FILE...]");
    parser.addOptions(
        {{"view", "The view to show: " + viewsToAskFor().join(", ") + '.', "NAME", "schedule"},
         {"theme", "The colours: light, dark or system.", "NAME"},
         {"language", "The language: " + languages().join(", ") + " or system.", "NAME"},
         {"effort", "Search for a plan so many times as long as usual.", "X", "1"},
         {"select", "The task to select.", "TASK"},
         {"screenshot", "Save the window once it has settled, and exit.", "OUT.png"}});
}

// Prints the window's problems, as the command line would.
int saveScreenshot(MainWindow& window, const Activity& activity, const QString& file) {
    // A view may start work when it is shown, and each pass of the layouts may ask for another.
    for (int quietPasses = 0; quietPasses < 4;) {
        const bool busy = activity.current() != nullptr;
        QApplication::processEvents(busy ? QEventLoop::WaitForMoreEvents : QEventLoop::AllEvents);
        quietPasses = busy ? 0 : quietPasses + 1;
    }
    bool failed = false;
    for (const Diagnostic& problem : window.findChild<ProblemsPanel*>()->problems()) {
        std::cerr << problem.text() << '\n';
        failed = failed || problem.severity == Severity::Error;
    }
    if (!window.grab().save(file, "PNG")) {
        return refuse("cannot write " + file, "choose a folder that exists and is writable");
    }
    return failed ? badInput : 0;
}

int runWorkbench(const QCommandLineParser& options) {
    if (!viewsToAskFor().contains(options.value("view"))) {
        return refuse("there is no view '" + options.value("view") + "'",
                      "choose from " + viewsToAskFor().join(", "));
    }
    const auto scheme = options.isSet("theme")
                            ? preferences::colourSchemeNamed(options.value("theme"))
                            : preferences::colourScheme();
    if (!scheme) {
        return refuse("there is no theme '" + options.value("theme") + "'",
                      "choose from light, dark, system");
    }
    const auto effort = parseNumber(options.value("effort").toStdString());
    if (!effort || *effort < 0) {
        return refuse("--effort is '" + options.value("effort") + "'", "give a number from 0 up");
    }
    const QString language = options.value("language");
    if (options.isSet("language") && language != "system" && !languages().contains(language)) {
        return refuse("there is no language '" + language + "'",
                      "choose from " + languages().join(", ") + ", system");
    }
    setUpAppearance(options.isSet("language")     ? language
                    : options.isSet("screenshot") ? "en"
                                                  : preferences::language());
    applyColourScheme(*scheme);

    // A screenshot depends on its arguments alone, and leaves the user's settings as they are.
    std::optional<QTemporaryDir> ownSettings;
    if (options.isSet("screenshot")) {
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope,
                           ownSettings.emplace().path());
    }
    Workspace workspace;
    workspace.forecaster.setEffort(*effort);
    MainWindow window(workspace);
    if (!options.isSet("screenshot")) {
        window.restoreLastState();
        window.startAutosave(Autosave::usualFolder());
    }
    if (options.isSet("view")) {
        // Again once the files are open, since what they hold may choose another view.
        const auto show = [&] { window.showView(options.value("view")); };
        show();
        if (!options.positionalArguments().isEmpty()) {
            QObject::connect(&workspace.document, &Document::opened, &window, show,
                             Qt::SingleShotConnection);
        }
    }
    if (options.isSet("select")) {
        workspace.selection.select(Selection::Type::Task, options.value("select").toStdString());
    }
    if (!options.positionalArguments().isEmpty()) {
        window.files().open(options.positionalArguments());
    }
    window.show();
    return options.isSet("screenshot")
               ? saveScreenshot(window, workspace.activity, options.value("screenshot"))
               : QApplication::exec();
}

} // namespace
} // namespace forerun

int main(int argc, char** argv) {
    using namespace forerun;
    // Qt aborts where it finds no display, but help and screenshots need none.
    const bool headless = !hasDisplay();
    if (headless) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    qInstallMessageHandler(printUnlessNoise);
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("forerun");
    QApplication::setApplicationName("forerun-workbench");
    QApplication::setDesktopFileName("org.forerun.Workbench");
    QApplication::setApplicationVersion(qt(version()));

    QCommandLineParser options;
    describeOptions(options);
    if (!options.parse(QApplication::arguments())) {
        return refuse(options.errorText().chopped(1), "see `forerun-workbench --help`");
    }
    options.process(application);
    if (headless && !options.isSet("screenshot")) {
        return refuse("there is no display", "use `forerun plan`, or --screenshot");
    }
    return runWorkbench(options);
}
