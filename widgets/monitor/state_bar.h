// How many of a run's tasks are in each state. A click on a count selects the next such task.
#pragma once

#include "widgets/document/runs/run_snapshot.h"
#include "widgets/document/workspace.h"

#include <QFrame>

class QLabel;
class QProgressBar;
class QToolButton;

namespace forerun {

class StateBar : public QFrame {
    Q_OBJECT

public:
    explicit StateBar(Workspace& workspace);

    void showRun(const RunSnapshot& snapshot);

private:
    void selectNext(TaskState state);

    Workspace& workspace_;
    QProgressBar* progress_;
    std::map<TaskState, QToolButton*> counts_;
    QLabel* rehearsal_;
};

} // namespace forerun
