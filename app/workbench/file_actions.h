// Opening, saving and exporting, with the dialogs and the questions that go with them.
#pragma once

#include "core/formats/contents.h"
#include "widgets/document/workspace.h"

namespace forerun {

class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(Workspace& workspace, QWidget& window);

    void browse();
    void browseForFolder();
    /// Asks for a table, and then how to read it.
    void importTable();
    void open(const QStringList& chosen);
    void save();
    void saveAs();
    void closeProject();
    void askToExportWorkflow();
    void exportWorkflow(const QString& file, std::string_view format);
    void askToExportModel();
    void exportModel(const std::string& name, const QString& file, std::string_view format);
    void askToExportSbatch();
    void exportSbatchScripts(const QString& file);
    /// Of the run on show, or else of the plan.
    void askToExportReport(bool ofRun);
    void exportReport(const QString& file, bool ofRun);

    /// Runs `then` once no change can be lost by it: at once, after a save, or on the user's word.
    void whenSafe(std::function<void()> then);

signals:
    void recentFilesChanged();

private:
    void exportContents(Contents contents, const QString& file, std::string_view format);
    void remember(const QStringList& files);
    void askForMapping(const QString& table, const QStringList& files, const FileHints& hints);

    Activity& activity_;
    Document& document_;
    RunMonitor& monitor_;
    Forecaster& forecaster_;
    QString runToShow_; ///< Once the files that came with it are open.
    QWidget& window_;
    std::function<void()> afterSave_;
    BackgroundJob exporting_;
};

} // namespace forerun
