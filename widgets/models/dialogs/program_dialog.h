// The frame of a dialog that runs a program at some sizes, and adds its model to the project.
#pragma once

#include "core/execution/trial/trial.h"
#include "widgets/common/tab_order.h"
#include "widgets/document/workspace.h"
#include <QDialog>

class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;

namespace forerun {

class Form;

/// Deletes itself when it is closed.
class ProgramDialog : public QDialog {
    Q_OBJECT

protected:
    struct Words {
        QString title;
        QString activity;
        QString command; ///< These two are hints.
        QString scans;   ///< Without one, no sizes are asked for.
        QString introduction;
        QString afterStop;
        QString commandLabel = tr("Program");
    };

    struct Made {
        StoredModel stored;
        std::string name; ///< Unless the user has given one.
        Warnings warnings;
        QString remark; ///< If there is one, the dialog stays open to show it.
    };
    /// May be called on any thread.
    using Teller = std::function<void(const QString& text, std::size_t done, std::size_t total)>;
    /// Runs on another thread, so it may use only what it has captured by value.
    using Work = std::function<Made(const Progress& progress, const Teller& tell)>;

    ProgramDialog(Workspace& workspace, QWidget* parent, const Words& words);

    /// Nothing, with the fault shown, if a field is wrong. The grid may lack a command.
    virtual Work workFor(const Trial& grid) = 0;
    /// Shows what is wrong with a field, or with the command, and returns no work.
    Work refuse(const QString& message, QLineEdit* field = nullptr);

    bool focusNextPrevChild(bool next) override { return stepFocus(*this, next); }
    Workspace& workspace() const { return workspace_; }
    Form& form() const { return *form_; }

private:
    Work work();
    void start();
    void adopt(const Made& made);
    void settle(const QString& note);

    Workspace& workspace_;
    Form* form_;
    QLineEdit* command_;
    QLineEdit* scans_;
    QLineEdit* folder_;
    QLineEdit* name_;
    QLabel* status_;
    QProgressBar* bar_;
    QPushButton* start_;
    QPushButton* stop_;
    BackgroundJob job_; ///< Last, so that its thread ends before the rest is destroyed.
};

} // namespace forerun
