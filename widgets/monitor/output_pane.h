// The end of the selected task's output, kept up to date while it is in view.
#pragma once

#include "widgets/document/runs/run_snapshot.h"
#include "widgets/document/workspace.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPlainTextEdit;
class QToolButton;

namespace forerun {

struct LogTail;

class OutputPane : public QWidget {
    Q_OBJECT

public:
    explicit OutputPane(Workspace& workspace);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void offerAttempts(const std::string& task, int count);
    void showNote(const QString& note);
    BackgroundJob::Work reading();
    void showTail(const std::optional<LogTail>& tail);
    void showText(const QString& text);

    Workspace& workspace_;
    QWidget* heading_;
    QLabel* name_;
    QComboBox* attempt_;
    QLabel* extent_;
    QToolButton* copyPath_;
    QPlainTextEdit* text_;
    std::string task_;
    std::filesystem::path log_;
    QString shownText_;
    QString whenAbsent_; ///< What to say if there is no log.
    QTimer pause_;
    BackgroundJob job_;
};

} // namespace forerun
