// The ways through the batch queues: what each saves, what stands idle for it, and what the plan
// holds.
#pragma once

#include "core/planning/jobs/job_ways.h"
#include "widgets/gantt/pages/summary_page.h"

class QCheckBox;
class QLineEdit;

namespace forerun {

class TableSection;

class JobsPage : public SummaryPage {
    Q_OBJECT

public:
    explicit JobsPage(Workspace& workspace);

private:
    void study(const std::shared_ptr<const Forecast>& forecast) override;
    void draw() override;

    QCheckBox* addWay(const QString& text, const std::function<void(Planning&, bool)>& set);
    void showPlanning();
    void commitNotice();
    void drawWays();
    void listHolds();

    QCheckBox* pack_;
    QCheckBox* ahead_;
    QCheckBox* reserve_;
    QLineEdit* notice_;
    SummaryChart* chart_;
    TableSection* holds_;
    std::shared_ptr<const Forecast> forecast_;
    std::vector<WayOutcome> ways_;
};

} // namespace forerun
