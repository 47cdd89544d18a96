#include "widgets/gantt/pages/algorithms_page.h"

#include "widgets/common/facts/words.h"
#include "widgets/common/manual_page.h"

namespace forerun {

AlgorithmsPage::AlgorithmsPage(Workspace& workspace)
    : SummaryPage(workspace, tr("Comparing algorithms")),
      chart_(new SummaryChart(tr("Algorithms"))) {
    setManualPage(*this, "planning");
    addToBody(chart_, 1);
}

void AlgorithmsPage::study(const std::shared_ptr<const Forecast>& forecast) {
    if (standings_.empty()) {
        sayOnly(tr("Planning with every algorithm…"), {});
    }
    inBackground(
        [forecast, effort = workspace().forecaster.effort()](const Progress& progress) {
            return standingsOf(forecast->problem, effort, progress);
        },
        [this, forecast](const std::vector<AlgorithmResult>& standings) {
            forecast_ = forecast;
            standings_ = standings;
        });
}

void AlgorithmsPage::draw() {
    const double bound = forecast_->lowerBound;
    SummaryChart::Content content{
        .across = {tr("Finishes in"), PlotUnit::Seconds, 0, 1.35 * standings_.back().end},
        .rules = {{tr("no plan is shorter than %1").arg(qt(formatDuration(bound))), bound,
                   theme().text}}};
    for (const auto& [algorithm, end, seconds] : standings_) {
        const QString time = qt(formatDuration(end));
        const bool isChosen = algorithm == forecast_->algorithm;
        content.bars.push_back(
            {isChosen ? tr("%1 (chosen)").arg(qt(algorithm)) : qt(algorithm), end,
             mix(theme().accent, theme().background, isChosen ? 0.1 : 0.6),
             bound > 0
                 ? tr("%1  (+%2)").arg(time, qt(formatPercent(std::max(0.0, (end / bound) - 1))))
                 : time});
    }
    chart_->draw(std::move(content));

    const double shortest = standings_.front().end;
    const double unplanned =
        std::ranges::find(standings_, "dynamic", &AlgorithmResult::algorithm)->end;
    say(unplanned > shortest * 1.005 ? tr("Without a plan, it would take %1 times as long")
                                           .arg(qt(formatNumber(unplanned / shortest)))
                                     : tr("A plan gains nothing here"),
        tr("“dynamic” is what an engine does with no plan: it sends each ready task to the first "
           "free node."));
}

} // namespace forerun
