// A page beside the Gantt chart. It works only on a plan in which every task is placed.
#pragma once

#include "widgets/common/answer_page.h"
#include "widgets/common/charts/summary_chart.h"

namespace forerun {

class SummaryPage : public AnswerPage {
    Q_OBJECT

protected:
    SummaryPage(Workspace& workspace, const QString& activity);

    /// There is another forecast, or the page's own settings have changed.
    virtual void study(const std::shared_ptr<const Forecast>& forecast) = 0;
    /// Whether it follows the plans of a search that still goes on.
    virtual bool takesDrafts() const { return false; }

    void follow() override;
    void forget() override { studied_.reset(); }

private:
    std::shared_ptr<const Forecast> studied_;
};

} // namespace forerun
