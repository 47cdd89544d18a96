#include "widgets/panels/details_page.h"

#include "widgets/common/facts/attempt_facts.h"
#include "widgets/common/facts/run_facts.h"

#include <QEvent>
#include <QScrollBar>

namespace forerun {

DetailsPage::DetailsPage(Workspace& workspace) : workspace_(workspace) {
    setAccessibleName(tr("Details"));
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    document()->setDocumentMargin(10);
    connect(this, &QTextBrowser::anchorClicked, this, &DetailsPage::follow);
    connect(&workspace.selection, &Selection::changed, this, &DetailsPage::refresh);
    connect(&workspace.forecaster, &Forecaster::changed, this, &DetailsPage::refresh);
    connect(&workspace.runViewer, &RunViewer::changed, this, &DetailsPage::refresh);
    connect(&workspace.monitor, &RunMonitor::changed, this, [this] {
        const int position = verticalScrollBar()->value();
        refresh();
        verticalScrollBar()->setValue(position);
    });
    refresh();
}

void DetailsPage::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        refresh(); // The text has the palette's colours written into it.
    }
}

void DetailsPage::refresh() {
    const RunSnapshot* run = workspace_.monitor.prominent();
    const QString html = run != nullptr ? describeInRun(*run) : describeSelection();
    if (std::exchange(html_, html) != html) {
        setHtml(html);
    }
}

// Outside the Monitor view, the workflow's own facts follow those of the run.
QString DetailsPage::describeInRun(const RunSnapshot& snapshot) const {
    const AttemptFactSheet facts(snapshot, palette());
    const bool alone = workspace_.monitor.isInFront();
    const QString rest = alone ? QString() : describeSelection();
    const QString below = alone ? rest : QStringLiteral("<hr>") + rest;
    if (const auto task = workspace_.selection.taskIn(*snapshot.graph)) {
        return facts.ofTask(*task) + below;
    }
    if (const auto kind = workspace_.selection.kindIn(*snapshot.graph)) {
        return facts.ofKind(*kind) + below;
    }
    return alone ? facts.overview() : rest;
}

QString DetailsPage::describeSelection() const {
    const auto& run = workspace_.runViewer.run();
    if (!run) {
        return describeInPlan();
    }
    const auto& workload = workspace_.forecaster.workload();
    const Selection& selection = workspace_.selection;
    const RunFacts facts(*run, palette());
    // The other views show the workflow still, so what is selected may be in either, or in both.
    const bool inPlan =
        workload && (selection.taskIn(*workload->graph) || selection.kindIn(*workload->graph));
    const QString planned = inPlan ? QStringLiteral("<hr>") + describeInPlan() : QString();
    if (const auto task = selection.taskIn(*run->chart->graph)) {
        return facts.ofTask(*task) + planned;
    }
    if (const auto kind = selection.kindIn(*run->chart->graph)) {
        return facts.ofKind(*kind) + planned;
    }
    const bool ofPool = workload && selection.type() == Selection::Type::Cluster &&
                        !run->chart->pool.find(selection.name());
    return inPlan || ofPool ? describeInPlan() : facts.overview();
}

QString DetailsPage::describeInPlan() const {
    const auto& workload = workspace_.forecaster.workload();
    if (!workload) {
        return tr("The selected task, kind or cluster is described here.");
    }
    const Forecast* forecast = workspace_.forecaster.forecast().get();
    const Selection& selection = workspace_.selection;
    const Facts facts(*workload, forecast, palette());
    if (const auto task = selection.taskIn(*workload->graph)) {
        return facts.ofTask(*task);
    }
    if (const auto kind = selection.kindIn(*workload->graph)) {
        return facts.ofKind(*kind);
    }
    if (forecast != nullptr && selection.type() == Selection::Type::Cluster) {
        if (const auto cluster = forecast->problem.pool().find(selection.name())) {
            return facts.ofCluster(*cluster);
        }
    }
    return facts.overview();
}

void DetailsPage::follow(const QUrl& link) {
    if (const auto task = Facts::taskOfLink(link)) {
        workspace_.selection.select(Selection::Type::Task,
                                    workspace_.forecaster.workload()->graph->tasks[*task].name);
    }
}

} // namespace forerun
