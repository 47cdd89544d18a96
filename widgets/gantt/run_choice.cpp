#include "widgets/gantt/run_choice.h"

#include "core/base/text.h"
#include "widgets/common/facts/words.h"

namespace forerun {

RunChoice::RunChoice(Workspace& workspace) : workspace_(workspace) {
    setAccessibleName(tr("Show"));
    setToolTip(tr("Show the plan, a past run, or both"));
    setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(14);
    connect(this, &QComboBox::activated, this, [this](int item) {
        const auto [id, layout] = choices_[item];
        workspace_.runViewer.show(id, layout);
    });
    connect(&workspace.runViewer, &RunViewer::changed, this, &RunChoice::offerRuns);
    offerRuns();
}

void RunChoice::offerRuns() {
    using Layout = RunViewer::Layout;
    const RunViewer& viewer = workspace_.runViewer;
    clear();
    choices_.clear();
    const auto offer = [&](const QString& text, std::optional<EntryId> id, Layout layout) {
        addItem(text);
        choices_.emplace_back(id, layout);
        if (id == viewer.shownId() && layout == viewer.layout()) {
            setCurrentIndex(count() - 1);
        }
    };
    const bool hasPlan = workspace_.document.project().workflows.active() != nullptr;
    if (hasPlan) {
        offer(tr("The plan"), std::nullopt, Layout::Alone);
    }
    for (const Entry<RecordSet>& entry : viewer.runs()) {
        const QString name = qt(printable(entry.value->name));
        offer(tr("Run %1").arg(name), entry.id, Layout::Alone);
        if (hasPlan) {
            offer(tr("Plan and run %1").arg(name), entry.id, Layout::BelowPlan);
        }
    }
}

} // namespace forerun
