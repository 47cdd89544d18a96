// The plan on every pool of the project, kept up to date while it shows. Choosing a row makes
// that pool the active one.
#pragma once

#include "core/project/pool_comparison.h"
#include "widgets/common/table_section.h"
#include "widgets/document/workspace.h"

namespace forerun {

class ComparisonTable : public TableSection {
    Q_OBJECT

public:
    explicit ComparisonTable(Workspace& workspace);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void compare();
    void showOutcomes(std::vector<PoolOutcome> outcomes, const QString& note);
    void markActivePool();
    void choose(const QModelIndex& index);
    static TextTableModel::Row rowOf(const PoolOutcome& outcome, double shortest);

    Workspace& workspace_;
    std::vector<PoolOutcome> outcomes_;
    std::optional<Project> compared_; ///< With no pool active, since that changes no outcome.
    BackgroundJob job_;
};

} // namespace forerun
