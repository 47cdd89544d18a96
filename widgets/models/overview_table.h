// The overview as a table that sorts by any column.
#pragma once

#include "widgets/models/overview.h"

#include <QWidget>

class QTableView;

namespace forerun {

class TextTableModel;

class OverviewTable : public QWidget {
    Q_OBJECT

public:
    OverviewTable();

    /// The current row stays if it is still there, and is otherwise the first.
    void setRows(std::vector<OverviewRow> rows);
    /// Null only if there are no rows.
    const OverviewRow* current() const;
    /// Makes the first such row current, and says whether there is one.
    bool choose(const std::function<bool(const OverviewRow&)>& isWanted);
    /// Holds on to the current row, even if it is current only for being the first.
    void keepCurrent();
    /// The height that shows all rows.
    int fullHeight() const;

signals:
    /// By the user.
    void chosen();

private:
    void showRows();

    std::vector<OverviewRow> rows_;
    std::optional<std::pair<OverviewRow::Type, std::string>> chosen_;
    bool hasKinds_ = true;
    bool updating_ = false;
    TextTableModel* model_;
    QTableView* table_;
};

} // namespace forerun
