#include "app/workbench/file_actions.h"

#include "app/workbench/preferences.h"
#include "core/execution/attach/log_place.h"
#include "core/execution/run/run_folder.h"
#include "core/execution/slurm/sbatch_export.h"
#include "core/formats/registry.h"
#include "core/project/informed_pool.h"
#include "core/project/storage/store.h"
#include "widgets/common/facts/words.h"
#include "widgets/panels/table_dialog.h"

#include "app/workbench/export_questions.h"
#include "core/base/files.h"
#include "core/project/plan_report.h"
#include "core/project/runs/run_report.h"
#include "widgets/document/runs/run_snapshot.h"
#include <QFileDialog>
#include <QMessageBox>

namespace forerun {
namespace {

QString lastFolder() {
    return QFileInfo(preferences::recentFiles().value(0)).path();
}

} // namespace

FileActions::FileActions(Workspace& workspace, QWidget& window)
    : activity_(workspace.activity), document_(workspace.document), monitor_(workspace.monitor),
      forecaster_(workspace.forecaster), window_(window),
      exporting_(workspace.activity, tr("Exporting"), BackgroundJob::Stopping::Never) {
    connect(&document_, &Document::opened, this, &FileActions::remember);
    connect(&document_, &Document::opened, this, [this] {
        if (!runToShow_.isEmpty()) {
            monitor_.show(toPath(std::exchange(runToShow_, {})));
        }
    });
    connect(&document_, &Document::mappingNeeded, this, &FileActions::askForMapping);
    connect(&document_, &Document::saved, this, [this] {
        remember({document_.path()});
        if (const auto then = std::exchange(afterSave_, nullptr)) {
            whenSafe(then);
        }
    });
    connect(&document_, &Document::saveFailed, this, [this] { afterSave_ = nullptr; });
    connect(&exporting_, &BackgroundJob::failed, this,
            [this](const Diagnostic& error) { document_.report({error}); });
}

void FileActions::remember(const QStringList& files) {
    preferences::addRecentFiles(files);
    emit recentFilesChanged();
}

void FileActions::browse() {
    // A file's kind goes by its content, so the filters only help to find it.
    const QString filters =
        tr("All files (*);;Forerun projects (*.forerun);;"
           "Workflows and pools (*.yaml *.yml *.json *.dax *.dag *.dot *.xml);;"
           "Records of runs (*.txt *.csv *.tsv *.psv *.log *.swf *.json *.jsonl)");
    const QStringList files = QFileDialog::getOpenFileNames(
        &window_, tr("Open Workflows, Pools, Models, Records or a Project"), lastFolder(), filters);
    if (!files.isEmpty()) {
        open(files);
    }
}

void FileActions::browseForFolder() {
    const QString folder =
        QFileDialog::getExistingDirectory(&window_, tr("Open a Folder of Records"), lastFolder());
    if (!folder.isEmpty()) {
        open({folder});
    }
}

void FileActions::importTable() {
    const QString table =
        QFileDialog::getOpenFileName(&window_, tr("Import Table"), lastFolder(),
                                     tr("Tables (*.csv *.tsv *.psv *.txt *.log);;All files (*)"));
    if (!table.isEmpty()) {
        askForMapping(table, {table}, {});
    }
}

void FileActions::askForMapping(const QString& table, const QStringList& files,
                                const FileHints& hints) {
    auto* dialog = new TableDialog(activity_, table, &window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog, table, files, hints] {
        FileHints all = hints;
        all[table] = dialog->hints();
        document_.open(files, all);
    });
    dialog->open();
}

void FileActions::open(const QStringList& chosen) {
    QStringList files;
    runToShow_.clear();
    for (const QString& file : chosen) {
        if (isRunFolder(toPath(file)) || isGrowingLog(toPath(file))) {
            runToShow_ = file;
        } else {
            files += file;
        }
    }
    if (files.isEmpty() && !runToShow_.isEmpty()) {
        monitor_.show(toPath(std::exchange(runToShow_, {})));
    } else if (std::ranges::any_of(files,
                                   [](const QString& file) { return isDatabase(toPath(file)); })) {
        whenSafe([this, files] { document_.open(files); });
    } else {
        document_.open(files);
    }
}

void FileActions::save() {
    if (document_.path().isEmpty()) {
        saveAs();
    } else {
        document_.save(document_.path());
    }
}

void FileActions::saveAs() {
    QFileDialog dialog(&window_, tr("Save Project"), document_.path(),
                       tr("Forerun projects (*.forerun)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QStringLiteral("forerun"));
    if (dialog.exec() == QDialog::Accepted) {
        document_.save(dialog.selectedFiles().first());
    } else {
        afterSave_ = nullptr;
    }
}

void FileActions::closeProject() {
    whenSafe([this] { document_.clear(); });
}

void FileActions::whenSafe(std::function<void()> then) {
    const auto answer =
        document_.isModified()
            ? QMessageBox::question(
                  &window_, tr("Unsaved Changes"), tr("Save the changes to this project?"),
                  QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save)
            : QMessageBox::Discard;
    if (answer == QMessageBox::Discard) {
        then();
    } else if (answer == QMessageBox::Save) {
        afterSave_ = std::move(then);
        save();
    }
}

void FileActions::askToExportWorkflow() {
    if (const auto choice = askForExport(window_, tr("Export Workflow"), Writer::Holds::Workflow)) {
        exportWorkflow(choice->file, choice->format);
    }
}

void FileActions::exportWorkflow(const QString& file, std::string_view format) {
    if (const Project& project = document_.project(); project.workflows.active()) {
        exportContents(project.contentsOf(project.workflows.active()), file, format);
    }
}

void FileActions::askToExportModel() {
    const std::string name = askForModel(window_, *document_.project().models);
    if (const auto choice = name.empty()
                                ? std::nullopt
                                : askForExport(window_, tr("Export Model"), Writer::Holds::Model)) {
        exportModel(name, choice->file, choice->format);
    }
}

void FileActions::exportModel(const std::string& name, const QString& file,
                              std::string_view format) {
    if (const ModelLibrary& models = *document_.project().models; models.contains(name)) {
        exportContents({.models = {{name, models.at(name)}}}, file, format);
    }
}

void FileActions::exportContents(Contents contents, const QString& file, std::string_view format) {
    exporting_.start([this, contents = std::move(contents), path = toPath(file),
                      &writer = findWriter(format)](const Progress&) {
        requireNoProjectAt(path);
        Warnings losses;
        saveExport(writer, contents, path, losses);
        return [this, losses] { document_.report(losses); };
    });
}

void FileActions::askToExportReport(bool ofRun) {
    const QString file = QFileDialog::getSaveFileName(
        &window_, tr("Export Report"), ofRun ? "run.html" : "plan.html", tr("Web pages (*.html)"));
    if (!file.isEmpty()) {
        exportReport(file, ofRun);
    }
}

void FileActions::exportReport(const QString& file, bool ofRun) {
    exporting_.start([ofRun, run = monitor_.shown(), plan = forecaster_.forecast(),
                      warnings = forecaster_.problems(), path = toPath(file)](const Progress&) {
        if (ofRun ? !run : !plan) {
            throw InputError({}, tr("there is nothing to report yet").toStdString(),
                             tr("wait for the plan, or mend its problems").toStdString());
        }
        requireNoProjectAt(path);
        writeFile(path, ofRun ? htmlReportOf(run->run) : htmlReportOf(*plan, warnings));
        return [] {};
    });
}

void FileActions::askToExportSbatch() {
    const QString file =
        QFileDialog::getSaveFileName(&window_, tr("Export Plan as Slurm Scripts"),
                                     QStringLiteral("submit.sh"), tr("Shell scripts (*.sh)"));
    if (!file.isEmpty()) {
        exportSbatchScripts(file);
    }
}

void FileActions::exportSbatchScripts(const QString& file) {
    const Project& project = document_.project();
    if (!project.workflows.active()) {
        return;
    }
    exporting_.start([this, project, path = toPath(file)](const Progress&) {
        requireNoProjectAt(path);
        Warnings losses;
        const auto workflow = project.workflows.active();
        exportSbatch(workflow, *project.models, poolToPlanOn(project, workflow.get(), losses),
                     {.algorithm = project.algorithm}, path, losses);
        return [this, losses] { document_.report(losses); };
    });
}

} // namespace forerun
