#include "app/workbench/demonstration.h"

#include "app/workbench/run_control.h"
#include "widgets/document/runs/run_snapshot.h"
#include "widgets/panels/start_page.h"

#include <QDir>

namespace forerun {

Demonstration::Demonstration(Workspace& workspace, FileActions& files, RunControl& control,
                             QObject* parent)
    : QAction(tr("&Demonstrate Contracts"), parent), workspace_(workspace) {
    setToolTip(tr("Runs a small MPI solver on this computer, in ~/forerun-examples"));
    for (const StartPage::Example& example : StartPage::examples()) {
        if (QFileInfo(example.files.first()).dir().dirName() == u"contracts") {
            files_ = example.files;
        }
    }
    connect(this, &QAction::triggered, this,
            [this, &files] { files.whenSafe([this] { open(); }); });
    connect(&workspace.document, &Document::opened, this,
            [this, &control](const QStringList& opened) {
                if (std::exchange(awaitsFiles_, false) && opened == files_) {
                    control.runExample();
                    emit started();
                }
            });
    connect(&workspace.document, &Document::problemsChanged, this, [this] {
        const Warnings& problems = workspace_.document.problems();
        awaitsFiles_ = awaitsFiles_ &&
                       std::ranges::count(problems, Severity::Error, &Diagnostic::severity) == 0;
    });
    connect(&workspace.monitor, &RunMonitor::changed, this, &Demonstration::refresh);
    refresh();
}

// In a project of its own, so that it cannot land on the user's clusters.
void Demonstration::open() {
    workspace_.document.clear();
    awaitsFiles_ = true;
    workspace_.document.open(files_);
}

void Demonstration::refresh() {
    const auto& shown = workspace_.monitor.shown();
    const bool isBusy = shown && shown->isRunning() && !shown->run.isRehearsal();
    setEnabled(!files_.isEmpty() && !isBusy);
}

} // namespace forerun
