// A run's figures in all and by kind, beside those of its plan or of another run.
#pragma once

#include "widgets/common/text_table_model.h"
#include "widgets/document/runs/run_snapshot.h"
#include "widgets/document/selection.h"

#include <QWidget>

class QTableView;

namespace forerun {

class KindTable : public QWidget {
    Q_OBJECT

public:
    explicit KindTable(Selection& selection);

    /// Without `other`, the run is compared with its plan.
    void showRuns(const RunSnapshot& snapshot, const RunSnapshot* other);

private:
    using Row = TextTableModel::Row;

    static Row rowOf(TextTableModel::Cell name, const TaskTotals& own, const TaskTotals* other);
    static Row wholeRunRow(const RunSnapshot& snapshot, const RunSnapshot* other);
    static void setTimes(Row& row, std::optional<double> own, std::optional<double> reference);
    void followSelection();

    Selection& selection_;
    QTableView* table_;
    TextTableModel* model_;
    std::vector<std::string> kinds_; ///< By row, after the first.
    std::map<KindId, QIcon> swatches_;
};

} // namespace forerun
