#include "widgets/common/forecast_view.h"

#include "widgets/common/controls.h"
#include "widgets/common/empty_page.h"
#include "widgets/common/facts/words.h"

#include <QPushButton>

namespace forerun {

ForecastView::ForecastView(Workspace& workspace, Needs needs)
    : forecaster_(workspace.forecaster), document_(workspace.document),
      runViewer_(workspace.runViewer), needs_(needs), content_(new QWidget),
      title_(headingLabel({}, 1.3)), advice_(mutedLabel()),
      retry_(new QPushButton(tr("Plan Again"))) {
    auto* offers = new QHBoxLayout;
    offers->addWidget(retry_, 0, Qt::AlignHCenter);
    addWidget(emptyPage(title_, advice_, offers));
    addWidget(content_);

    connect(retry_, &QPushButton::clicked, &forecaster_, &Forecaster::replan);
    connect(&forecaster_, &Forecaster::stateChanged, this, &ForecastView::showState);
    connect(&runViewer_, &RunViewer::changed, this, &ForecastView::showState);
    showState();
}

void ForecastView::showState() {
    const auto& forecast = forecaster_.forecast();
    const bool hasBars =
        runViewer_.run() || (forecast && !forecast->chart->timeline.attempts.empty());
    if (needs_ == Needs::Plan ? hasBars : forecaster_.workload() != nullptr) {
        setCurrentWidget(content_);
        return;
    }
    switch (forecaster_.state()) {
    case Forecaster::State::NoWorkflow:
        showNoWorkflow();
        break;
    case Forecaster::State::Planning:
        showNotice(tr("Planning…"), {});
        break;
    case Forecaster::State::Cancelled:
        showNotice(tr("Planning was cancelled"), {});
        break;
    case Forecaster::State::Failed:
        showNotice(tr("This cannot be planned"), sentencesOf(forecaster_.problems().back()));
        break;
    case Forecaster::State::Ready:
        showNotice(tr("No task can be placed yet"),
                   tr("Add tasks in the Workflow view, and give each a time or a model."));
        break;
    }
}

void ForecastView::showNoWorkflow() {
    if (document_.project().records.entries.empty()) {
        showNotice(tr("There is no workflow yet"),
                   tr("Open or draw one from the File menu, or drop one on this window."));
    } else if (needs_ == Needs::Plan && runViewer_.runs().empty()) {
        showNotice(tr("These records have no start times"),
                   tr("So there is no run to draw. The Models view shows what they measured, and "
                      "with a workflow there will be a plan here."));
    } else if (needs_ == Needs::Plan) {
        showNotice(tr("The run is not drawn yet"), tr("Choose it among the project's records."));
    } else {
        showNotice(tr("There are records, but no workflow yet"),
                   tr("Open or draw the workflow that they come from. Its tasks then get their "
                      "times and memory from the records."));
    }
}

void ForecastView::showNotice(const QString& title, const QString& advice) {
    title_->setText(title);
    advice_->setText(advice);
    retry_->setVisible(forecaster_.state() == Forecaster::State::Cancelled);
    setCurrentIndex(0);
}

} // namespace forerun
