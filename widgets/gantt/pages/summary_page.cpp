#include "widgets/gantt/pages/summary_page.h"

namespace forerun {

SummaryPage::SummaryPage(Workspace& workspace, const QString& activity)
    : AnswerPage(workspace, activity) {
    connect(&workspace.forecaster, &Forecaster::changed, this, &SummaryPage::follow);
}

void SummaryPage::follow() {
    const Forecaster& forecaster = workspace().forecaster;
    const auto& forecast = forecaster.forecast();
    if (!isVisible() || forecast == studied_) {
        return;
    }
    abandonWork();
    if (!forecast || !forecast->finish) {
        forget();
        sayOnly(tr("There is no finish time yet"), tr("Give every task a time or a model."));
    } else if (takesDrafts() || forecaster.state() != Forecaster::State::Planning) {
        studied_ = forecast;
        study(forecast);
    }
}

} // namespace forerun
