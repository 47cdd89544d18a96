// Measures a command or the active workflow over a grid of parameters, and adds the runs to the
// project.
#pragma once

#include "core/execution/trial/trial.h"
#include "widgets/document/workspace.h"

#include <QDialog>

class QLabel;
class QProgressBar;
class QPushButton;
class QTableView;

namespace forerun {

class TextTableModel;
class TrialForm;

/// Deletes itself when it is closed.
class TrialDialog : public QDialog {
    Q_OBJECT

public:
    TrialDialog(Workspace& workspace, QWidget* parent);

    void prefill(const std::string& kind, const std::string& command,
                 const std::vector<TrialScan>& scans);
    /// A running trial is stopped first, and its runs are kept.
    void reject() override;

private:
    /// What the worker tells after each run.
    struct News {
        std::vector<TrialRun> runs; ///< Since the last news.
        std::size_t total = 0;
        std::string next;
        Warnings warnings;
    };

    QWidget* makeResults();
    QLayout* makeButtons();
    void start();
    template <class Runner, class Subject>
    void startWork(Subject subject);
    void learn();
    void takeNews(const News& news);
    void showRuns();
    void showNotes(const Warnings& notes);
    void showCount();
    void setRunning(bool running);
    void finish();
    void settle();

    Workspace& workspace_;
    TrialForm* form_;
    TextTableModel* model_;
    QTableView* table_;
    QLabel* emptyNote_;
    QLabel* notes_;
    QLabel* status_;
    QProgressBar* bar_;
    QPushButton* start_;
    QPushButton* stop_;
    Trial trial_;
    std::optional<std::string> workflowName_; ///< If the trial is of a workflow.
    std::vector<TrialRun> runs_;
    std::size_t total_ = 0;
    bool running_ = false;
    bool closing_ = false;
    BackgroundJob job_; ///< Last, so that its thread ends before the rest is destroyed.
};

} // namespace forerun
