#include "widgets/gantt/pages/steps_page.h"

#include "widgets/common/facts/words.h"
#include "widgets/common/manual_page.h"

#include <QComboBox>

namespace forerun {

StepsPage::StepsPage(Workspace& workspace)
    : SummaryPage(workspace, tr("Weighing steps")), speedUp_(new QComboBox),
      chart_(new SummaryChart(tr("Gain by kind"))) {
    setManualPage(*this, "planning");
    for (const double factor : {1.1, 1.5, defaultSpeedUp, 4.0, 10.0}) {
        speedUp_->addItem(tr("%1 times as fast").arg(factor), factor);
    }
    speedUp_->setCurrentIndex(speedUp_->findData(defaultSpeedUp));
    addTool(tr("If one kind of task ran"), speedUp_);
    addToBody(chart_, 1);
    connect(speedUp_, &QComboBox::currentIndexChanged, this, &StepsPage::studyAgain);
    connect(chart_, &SummaryChart::barClicked, this, [this, &workspace](int index) {
        workspace.selection.select(Selection::Type::Kind,
                                   forecast_->problem.graph().kinds[kinds_[index].kind]);
    });
}

void StepsPage::study(const std::shared_ptr<const Forecast>& forecast) {
    if (kinds_.empty()) {
        sayOnly(tr("Planning with each kind faster…"), {});
    }
    inBackground(
        [forecast, factor = speedUp_->currentData().toDouble()](const Progress& progress) {
            return leverageOf(forecast->problem, forecast->plan, factor, progress);
        },
        [this, forecast](const std::vector<Leverage>& kinds) {
            forecast_ = forecast;
            kinds_ = kinds;
        });
}

void StepsPage::draw() {
    constexpr std::size_t mostBars = 12;
    const auto nameOf = [&](const Leverage& kind) {
        return qt(shortName(forecast_->problem.graph().kinds[kind.kind]));
    };
    const Leverage& first = kinds_.front();
    SummaryChart::Content content{
        .across = {tr("Gain of the whole run"), PlotUnit::Seconds, 0, 1.6 * first.gain}};
    for (const Leverage& kind : std::span(kinds_).first(std::min(kinds_.size(), mostBars))) {
        const QString gain = kind.gain > 0 ? qt(formatDuration(kind.gain)) : tr("nothing");
        content.bars.push_back(
            {nameOf(kind), kind.gain, kindColour(kind.kind),
             tr("%1  (%2 of the work)").arg(gain, qt(formatPercent(kind.shareOfWork)))});
    }
    chart_->draw(std::move(content));
    say(first.gain > 0
            ? tr("%1 matters most: the run would end %2 sooner")
                  .arg(nameOf(first), qt(formatPercent(first.gain / forecast_->plan.end())))
            : tr("No one kind of task holds the run back"),
        tr("Each bar comes from a new plan, in which that kind alone is faster."));
}

} // namespace forerun
