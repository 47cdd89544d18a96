#include "app/workbench/log_notice.h"

#include "core/base/text.h"
#include "core/execution/attach/engine_state.h"
#include "widgets/common/facts/words.h"
#include "widgets/document/runs/run_snapshot.h"

#include <QFileDialog>
#include <QInputDialog>

namespace forerun {

LogNotice::LogNotice(Workspace& workspace)
    : NoticeBar(tr("What the log cannot tell"), Tone::News), workspace_(workspace) {
    connect(&workspace.monitor, &RunMonitor::changed, this, &LogNotice::refresh);
}

// Snakemake's logs lie in a hidden folder, so its Snakefile stands for the newest of them.
void LogNotice::browse() {
    const QString file = QFileDialog::getOpenFileName(
        window(), tr("Attach to a Snakefile or Snakemake Log, a Nextflow Trace or a Job Log"));
    if (file.isEmpty()) {
        return;
    }
    std::filesystem::path place = toPath(file);
    if (place.filename() == "Snakefile" || place.extension() == ".smk") {
        place = place.parent_path();
        if (std::error_code absent; !std::filesystem::exists(place / ".snakemake", absent) &&
                                    place.filename() == "workflow") {
            place = place.parent_path();
        }
    }
    workspace_.monitor.show(place);
}

void LogNotice::refresh() {
    const RunSnapshot* shown = workspace_.monitor.shown().get();
    if (shown == nullptr || shown->caveats.empty() || !workspace_.monitor.isInFront()) {
        hide();
        return;
    }
    const Attachment& attachment = *shown->run.attachment;
    std::vector<Answer> answers;
    if (shown->isRunning() && !attachment.log->tellsStarts()) {
        answers.push_back({tr("Set &Total…"), [this] { askForTotal(); }});
    }
    if (shown->isRunning()) {
        answers.push_back({tr("Add &Earlier Log…"), [this] { askForEarlierRun(); }});
    }
    ask(qt(printable(join(shown->caveats, " "))), answers);
}

void LogNotice::askForTotal() {
    const Run& run = workspace_.monitor.shown()->run;
    auto* dialog = new QInputDialog(window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Jobs in Total"));
    dialog->setLabelText(tr("How many jobs does this run have in all?"));
    dialog->setIntRange(1, 1'000'000);
    dialog->setIntValue(static_cast<int>(run.plan->tasks.size()));
    connect(dialog, &QInputDialog::intValueSelected, this,
            [this](int total) { workspace_.monitor.setTotal(total); });
    dialog->open();
}

void LogNotice::askForEarlierRun() {
    const QStringList files =
        QFileDialog::getOpenFileNames(window(), tr("Add Logs of Earlier Runs"),
                                      qt(workspace_.monitor.shown()->run.plan->workdir.string()));
    if (!files.isEmpty()) {
        workspace_.document.open(files);
    }
}

} // namespace forerun
