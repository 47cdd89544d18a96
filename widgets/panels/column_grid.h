// The first rows of a table, under a role, a unit and, where it lacks one, a heading for each
// column.
#pragma once

#include "core/formats/table/record_table.h"

#include <QTableWidget>

class QComboBox;
class QLineEdit;

namespace forerun {

class ColumnGrid : public QTableWidget {
    Q_OBJECT

public:
    ColumnGrid();

    /// Starts afresh, with no choices made.
    void setTable(const Table& table);
    void setHeadings(const std::vector<std::string>& headings);
    /// Shows what each column means unless the user says otherwise. Null if its format decides.
    void showGuesses(const ColumnMapping* mapping);

    /// Empty unless the user has named a column.
    std::vector<std::string> headings() const;
    /// Only for the columns whose role or unit the user has chosen.
    std::vector<ColumnHint> columnHints() const;

signals:
    void edited();

private:
    struct Column {
        QLineEdit* heading = nullptr; ///< Null where the file has a header.
        QComboBox* role = nullptr;
        QComboBox* unit = nullptr;
        Role guess = Role::Other;
    };

    void addControls(int column, bool withHeading);
    QComboBox* makeBox(const QString& name) const;
    static Role roleOf(const Column& column);
    static void offerUnits(const Column& column);

    std::vector<Column> columns_;
};

} // namespace forerun
