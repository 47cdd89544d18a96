#include "widgets/panels/column_grid.h"

#include "core/base/text.h"
#include "widgets/common/facts/words.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>

#include <algorithm>

namespace forerun {
namespace {

enum GridRow : std::uint8_t { HeadingRow, RoleRow, UnitRow, FirstDataRow };

constexpr std::size_t mostColumnsShown = 200; // The others keep their guessed roles.

QStringList unitsFor(Role role) {
    switch (infoOf(role).cells) {
    case CellType::Time:
        return {"us", "ms", "s", "min", "h"};
    case CellType::Date:
        return {"ms", "s"};
    case CellType::Size:
        return {"B", "kB", "MB", "GB", "KiB", "MiB", "GiB"};
    default:
        return {};
    }
}

void markIfChosen(QComboBox& box) {
    QFont font = box.font();
    font.setBold(box.currentIndex() > 0);
    box.setFont(font);
}

} // namespace

ColumnGrid::ColumnGrid() {
    setAccessibleName(tr("Columns"));
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setWordWrap(false);
    setHorizontalScrollMode(ScrollPerPixel);
    horizontalHeader()->setDefaultSectionSize(28 * fontMetrics().averageCharWidth());
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
}

void ColumnGrid::setTable(const Table& table) {
    const bool headerless = table.headerLine == 0;
    columns_.clear();
    setColumnCount(0);
    setColumnCount(static_cast<int>(std::min(table.headings.size(), mostColumnsShown)));
    setRowCount(FirstDataRow + static_cast<int>(table.rows.size()));
    QStringList rowNames{tr("Heading"), tr("Role"), tr("Unit")};
    for (const TableRow& row : table.rows) {
        for (int column = 0; column < columnCount(); ++column) {
            const QString text = qt(printable(shortened(row.cell(column), 200)));
            setItem(static_cast<int>(rowNames.size()), column, new QTableWidgetItem(text));
        }
        rowNames += tr("Line %1").arg(row.line);
    }
    QStringList columnNames;
    for (int column = 0; column < columnCount(); ++column) {
        columnNames += headerless ? tr("Column %1").arg(column + 1)
                                  : qt(printable(table.headings[column].text));
        addControls(column, headerless);
    }
    setVerticalHeaderLabels(rowNames);
    setHorizontalHeaderLabels(columnNames);
    for (const GridRow row : {HeadingRow, RoleRow, UnitRow}) {
        setRowHeight(row, fontMetrics().height() + 12);
    }
    setRowHidden(HeadingRow, !headerless);
}

QComboBox* ColumnGrid::makeBox(const QString& name) const {
    auto* box = new QComboBox;
    box->setAccessibleName(name);
    box->setMaxVisibleItems(20);
    box->addItem({});
    connect(box, &QComboBox::currentIndexChanged, box, [box] { markIfChosen(*box); });
    connect(box, &QComboBox::activated, this, &ColumnGrid::edited);
    return box;
}

// A box's first item stands for the guess.
void ColumnGrid::addControls(int column, bool withHeading) {
    Column own{.role = makeBox(tr("Role of column %1").arg(column + 1)),
               .unit = makeBox(tr("Unit of column %1").arg(column + 1))};
    for (const RoleInfo& info : columnRoles()) {
        own.role->addItem(qt(info.description));
    }
    own.role->view()->setMinimumWidth(own.role->view()->sizeHintForColumn(0) + 60);
    connect(own.role, &QComboBox::currentIndexChanged, this,
            [this, column] { offerUnits(columns_[column]); });
    if (withHeading) {
        own.heading = new QLineEdit;
        own.heading->setAccessibleName(tr("Heading of column %1").arg(column + 1));
        own.heading->setPlaceholderText(tr("none"));
        connect(own.heading, &QLineEdit::textEdited, this, &ColumnGrid::edited);
        setCellWidget(HeadingRow, column, own.heading);
    }
    setCellWidget(RoleRow, column, own.role);
    setCellWidget(UnitRow, column, own.unit);
    columns_.push_back(own);
    offerUnits(own);
}

Role ColumnGrid::roleOf(const Column& column) {
    const int chosen = column.role->currentIndex();
    return chosen > 0 ? columnRoles()[chosen - 1].role : column.guess;
}

void ColumnGrid::offerUnits(const Column& column) {
    QComboBox& box = *column.unit;
    const QStringList units = unitsFor(roleOf(column));
    const QString chosen = box.currentText();
    while (box.count() > 1) {
        box.removeItem(1);
    }
    box.addItems(units);
    box.setCurrentIndex(static_cast<int>(units.indexOf(chosen)) + 1);
    box.setEnabled(!units.isEmpty());
}

void ColumnGrid::setHeadings(const std::vector<std::string>& headings) {
    for (std::size_t i = 0; i < columns_.size(); ++i) {
        if (columns_[i].heading != nullptr) {
            columns_[i].heading->setText(i < headings.size() ? qt(headings[i]) : QString());
        }
    }
}

void ColumnGrid::showGuesses(const ColumnMapping* mapping) {
    for (std::size_t i = 0; i < columns_.size(); ++i) {
        Column& column = columns_[i];
        const bool mapped = mapping != nullptr && i < mapping->columns.size();
        const ColumnUse use = mapped ? mapping->columns[i] : ColumnUse();
        // The mapping has taken in the user's choices, which are no guesses.
        const bool guessed = column.role->currentIndex() == 0 && mapped;
        column.guess = guessed ? use.role : Role::Other;
        column.role->setItemText(0, guessed ? qt(infoOf(use.role).description) : tr("Automatic"));
        offerUnits(column);

        QString unit = qt(use.unit);
        const CellType cells = infoOf(roleOf(column)).cells;
        if (unit.isEmpty() && (cells == CellType::Time || cells == CellType::Size)) {
            unit = cells == CellType::Time ? "s" : "B";
        }
        const bool known = column.unit->currentIndex() == 0 && !unit.isEmpty();
        const QString automatic = known ? tr("Automatic (%1)").arg(unit) : tr("Automatic");
        column.unit->setItemText(0, column.unit->isEnabled() ? automatic : QString());
    }
}

std::vector<std::string> ColumnGrid::headings() const {
    std::vector<std::string> names;
    bool anyGiven = false;
    for (const Column& column : columns_) {
        const QString text =
            column.heading != nullptr ? column.heading->text().trimmed() : QString();
        anyGiven = anyGiven || !text.isEmpty();
        names.push_back(text.isEmpty() ? "column" + std::to_string(names.size() + 1)
                                       : text.toStdString());
    }
    return anyGiven ? names : std::vector<std::string>();
}

std::vector<ColumnHint> ColumnGrid::columnHints() const {
    std::vector<ColumnHint> hints;
    for (std::size_t i = 0; i < columns_.size(); ++i) {
        const Column& column = columns_[i];
        const bool hasUnit = column.unit->currentIndex() > 0;
        if (hasUnit || column.role->currentIndex() > 0) {
            hints.push_back({std::string(infoOf(roleOf(column)).name), std::to_string(i + 1),
                             hasUnit ? column.unit->currentText().toStdString() : ""});
        }
    }
    return hints;
}

} // namespace forerun
