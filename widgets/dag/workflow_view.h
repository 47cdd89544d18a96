// The Workflow view: the graph of tasks, in which each kind can be folded into one card.
#pragma once

#include "widgets/common/forecast_view.h"

#include <set>

namespace forerun {

class GraphCanvas;
class TaskSearch;

class WorkflowView : public ForecastView {
    Q_OBJECT

public:
    explicit WorkflowView(Workspace& workspace);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void followWorkload();
    void foldAll(bool fold);
    void toggleFold(KindId kind);
    void layOut();
    void emphasise();

    Workspace& workspace_;
    TaskSearch* search_;
    GraphCanvas* canvas_;
    QAction* foldAll_;
    std::shared_ptr<const Workload> workload_;
    std::set<KindId> folded_;
    BackgroundJob job_;
};

} // namespace forerun
