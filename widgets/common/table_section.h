// A table under a heading, with the actions that work on its rows.
#pragma once

#include "core/base/units.h"
#include "widgets/common/text_table_model.h"

#include <QWidget>

class QLabel;
class QTableView;
class QToolBar;

namespace forerun {

class TableSection : public QWidget {
    Q_OBJECT

public:
    using Cell = TextTableModel::Cell;

    TableSection(const QString& title, std::vector<TextTableModel::Column> columns);

    /// `label` is what the button shows, and `text` says it in full.
    QAction* addTool(const QString& label, const QString& text, const QKeySequence& shortcut,
                     const std::function<void()>& slot);
    void setNote(const QString& note);
    TextTableModel& model() const { return *model_; }
    QTableView& table() const { return *table_; }
    std::optional<std::size_t> selectedRow() const;

    static Cell amountCell(std::optional<double> value, Dimension of, std::string (*format)(double),
                           const QString& absent = {});
    static Cell shareCell(double share);
    /// Cut short if it would push the other columns out of sight.
    static Cell nameCell(const std::string& name, bool editable);

private:
    QLabel* note_;
    QToolBar* tools_;
    TextTableModel* model_;
    QTableView* table_;
};

} // namespace forerun
