// The two boxes that choose the run on show, and what it is compared with.
#pragma once

#include "widgets/document/runs/run_monitor.h"

#include <QWidget>

class QComboBox;

namespace forerun {

class RunBoxes : public QWidget {
    Q_OBJECT

public:
    explicit RunBoxes(RunMonitor& monitor);

private:
    QComboBox* addBox(const QString& name, int characters);
    void offerRuns();

    RunMonitor& monitor_;
    std::vector<ListedRun> runs_; ///< By item; the second box has the plan before them.
    QComboBox* shown_;
    QComboBox* compared_;
};

} // namespace forerun
