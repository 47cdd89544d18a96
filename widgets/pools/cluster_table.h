// The pool's clusters as an editable table, with the plan's use of each.
#pragma once

#include "widgets/common/table_section.h"
#include "widgets/pools/shown_pool.h"

namespace forerun {

class ClusterTable : public TableSection {
    Q_OBJECT

public:
    explicit ClusterTable(Workspace& workspace);

    void showPool(const ShownPool& shown);

private:
    void addTools();
    TextTableModel::Row rowOf(ClusterId id) const;
    void edit(int row, int column, const QString& text);
    void askForTarget(ClusterId id);
    void select(const std::string& cluster);
    void followSelection();

    Workspace& workspace_;
    ShownPool shown_;
    QAction* duplicate_ = nullptr;
    QAction* target_ = nullptr;
    QAction* remove_ = nullptr;
    QAction* availability_ = nullptr;
};

} // namespace forerun
