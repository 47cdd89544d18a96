// A run's done jobs against the curve of their model, and the rest solved again.
#pragma once

#include "core/execution/outlook/job_curve.h"
#include "widgets/document/workspace.h"

#include <QWidget>

class QLabel;
class QTimer;

namespace forerun {

class Plot;

/// It works only while it is on show.
class JobPane : public QWidget {
    Q_OBJECT

public:
    explicit JobPane(Workspace& workspace);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void follow();
    void present(const JobStanding& standing, double now);

    Workspace& workspace_;
    QLabel* verdict_;
    QLabel* detail_;
    Plot* plot_;
    std::string runId_; ///< Of the promise.
    std::shared_ptr<const JobPromise> promise_;
    std::weak_ptr<const RunSnapshot> studied_;
    QTimer* pause_;
    BackgroundJob solving_;
};

} // namespace forerun
