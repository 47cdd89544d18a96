// The time slots of all clusters of the active pool.
#pragma once

#include "widgets/common/table_section.h"
#include "widgets/document/workspace.h"

namespace forerun {

class ReservationTable : public TableSection {
    Q_OBJECT

public:
    explicit ReservationTable(Workspace& workspace);

private:
    void refresh();
    void add();
    void edit(int row, int column, const QString& text);

    Workspace& workspace_;
    QAction* remove_ = nullptr;
    std::vector<std::pair<ClusterId, std::size_t>> slots_; ///< For each row.
};

} // namespace forerun
