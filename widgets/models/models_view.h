// The Models view: for each kind of task, where its time comes from and what it adds up to.
#pragma once

#include "core/prediction/kind_summary.h"
#include "widgets/common/forecast_view.h"

class QTableView;

namespace forerun {

class TextTableModel;

class ModelsView : public ForecastView {
    Q_OBJECT

public:
    explicit ModelsView(Workspace& workspace);

private:
    void refresh();
    void followSelection();
    QString modelOf(const KindSummary& kind) const;

    Workspace& workspace_;
    std::shared_ptr<const Workload> workload_;
    std::vector<KindId> kindOfRow_;
    TextTableModel* model_;
    QTableView* table_;
};

} // namespace forerun
