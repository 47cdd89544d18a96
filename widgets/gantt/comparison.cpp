#include "widgets/gantt/comparison.h"

#include "core/project/informed_pool.h"
#include "core/scheduling/algorithms/algorithms.h"
#include "widgets/common/facts/words.h"

namespace forerun {

// An item's data is the name of an algorithm, or the id of a pool.
Comparison::Comparison(Workspace& workspace)
    : workspace_(workspace), job_(workspace.activity, tr("Comparing")) {
    setAccessibleName(tr("Compare with"));
    setToolTip(tr("Show a second plan below this one"));
    setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(12);
    offerChoices();
    connect(this, &QComboBox::currentIndexChanged, this, &Comparison::replan);
    connect(&workspace.forecaster, &Forecaster::changed, this, [this] {
        offerChoices();
        replan();
    });
    connect(&job_, &BackgroundJob::failed, this,
            [this](const Diagnostic& error) { publish(nullptr, sentencesOf(error)); });
    connect(&job_, &BackgroundJob::cancelled, this, [this] { setCurrentIndex(0); });
}

void Comparison::offerChoices() {
    const QSignalBlocker quiet(this);
    const QVariant chosen = currentData();
    clear();
    addItem(tr("No comparison"));
    for (const Algorithm& algorithm : algorithms()) {
        addItem(tr("Against %1").arg(qt(algorithm.name)), qt(algorithm.name));
    }
    const Shelf<Pool>& pools = workspace_.document.project().pools;
    for (const Entry<Pool>& entry : pools.entries) {
        if (entry.id != pools.activeId) {
            addItem(tr("Against pool %1").arg(qt(entry.value->name)),
                    static_cast<uint>(entry.id.index()));
        }
    }
    setCurrentIndex(chosen.isValid() ? std::max(0, findData(chosen)) : 0);
}

void Comparison::replan() {
    const auto& first = workspace_.forecaster.forecast();
    if (!isOn() || !first) {
        job_.abandon();
        publish(nullptr, {});
        return;
    }
    if (workspace_.forecaster.hasDraft()) {
        job_.abandon();
        publish(nullptr, tr("Planning…"));
        return;
    }
    Project project = workspace_.document.project();
    if (currentData().typeId() == QMetaType::QString) {
        project.algorithm = currentData().toString().toStdString();
    } else {
        project.pools.activeId = EntryId(currentData().toUInt());
    }
    job_.start([this, project, workload = first->workload,
                effort = workspace_.forecaster.effort()](const Progress& progress) {
        Warnings likeTheFirstPlans;
        auto second = std::make_shared<const Forecast>(makeForecast(
            workload,
            poolToPlanOn(project, workload->graph->workflow.get(), likeTheFirstPlans,
                         progress.silent()),
            {.algorithm = project.algorithm, .effort = effort}, likeTheFirstPlans, progress));
        return [this, second] { publish(second, {}); };
    });
    publish(nullptr, tr("Planning…"));
}

void Comparison::publish(std::shared_ptr<const Forecast> forecast, QString status) {
    forecast_ = std::move(forecast);
    status_ = std::move(status);
    emit changed();
}

} // namespace forerun
