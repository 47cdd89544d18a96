#include "widgets/models/overview_table.h"

#include "core/chart/theme.h"
#include "widgets/common/controls.h"
#include "widgets/common/facts/words.h"
#include "widgets/common/icons.h"
#include "widgets/common/text_table_model.h"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <QTableView>

#include <algorithm>
#include <array>

namespace forerun {
namespace {

using Cell = TextTableModel::Cell;

constexpr int nameColumn = 0;
constexpr int tasksColumn = 1;
constexpr int recordsColumn = 2;
constexpr int modelColumn = 3;
constexpr int timeColumn = 4;
constexpr int workColumn = 6;
constexpr int doubtColumn = 7;

bool sortsBefore(const OverviewRow& first, const OverviewRow& second, int column) {
    constexpr auto numbers = std::to_array<std::optional<double> OverviewRow::*>(
        {nullptr, &OverviewRow::tasks, &OverviewRow::records, nullptr, &OverviewRow::longest,
         &OverviewRow::width, &OverviewRow::workShare, &OverviewRow::doubtShare});
    if (const auto number = numbers[column]; number != nullptr) {
        return first.*number < second.*number;
    }
    return column == nameColumn ? shortName(first.name) < shortName(second.name)
                                : first.model < second.model;
}

Cell widthCell(const OverviewRow& row) {
    if (!row.width) {
        return {.text = OverviewTable::tr("unknown"), .muted = true};
    }
    const double width = *row.width;
    QString text = width < 1.5
                       ? u'±' + qt(formatPercent((width - (1 / width)) / 2))
                       : QStringLiteral("×/÷ ") + QString::number(width, 'f', width < 10 ? 1 : 0);
    if (row.spreadAssumed) {
        text = OverviewTable::tr("%1 assumed").arg(text);
    }
    return {.text = row.extrapolated ? OverviewTable::tr("%1, extrapolated").arg(text) : text,
            .muted = row.spreadAssumed};
}

TextTableModel::Row cellsOf(const OverviewRow& row) {
    const Cell unknown{.text = OverviewTable::tr("unknown"), .muted = true};
    const auto count = [](std::optional<double> value) {
        return Cell{.text = qt(formatNumber(value.value_or(0))), .muted = value.value_or(0) == 0};
    };
    const auto share = [&](std::optional<double> value) {
        const Cell none = row.kind ? unknown : Cell();
        return value ? Cell{.text = qt(formatPercent(*value)), .share = value} : none;
    };
    const QIcon symbol = row.kind ? swatchOf(*row.kind)
                                  : icon(row.type == OverviewRow::Type::Model ? "model" : "rows");
    const Cell unmatched{.text = OverviewTable::tr("no match"), .muted = true};
    return {{.text = qt(row.kind ? shortName(row.name) : row.name), .icon = symbol},
            row.type == OverviewRow::Type::Records ? unmatched : count(row.tasks),
            count(row.records),
            {row.model},
            row.longest ? Cell{row.time} : unknown,
            widthCell(row),
            share(row.workShare),
            share(row.doubtShare)};
}

} // namespace

OverviewTable::OverviewTable()
    : model_(new TextTableModel({{tr("Kind")},
                                 {tr("Tasks"), true},
                                 {tr("Records"), true},
                                 {tr("Model")},
                                 {tr("Time"), true},
                                 {tr("90% range")},
                                 {tr("Work")},
                                 {tr("Doubt")}},
                                this)),
      table_(plainTable(tr("Models"))) {
    table_->setModel(model_);
    table_->setTextElideMode(Qt::ElideMiddle); // Long names tend to differ at their ends.
    table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    QHeaderView& header = *table_->horizontalHeader();
    header.setStretchLastSection(false);
    header.setSectionResizeMode(modelColumn, QHeaderView::Stretch);
    for (const int column : {workColumn, doubtColumn}) {
        table_->setItemDelegateForColumn(column, new ShareDelegate(this));
    }
    // Left to itself, each heading would keep room for an arrow, which the model needs more.
    for (const auto& [column, letters] :
         {std::pair(tasksColumn, 9), {recordsColumn, 11}, {workColumn, 15}, {doubtColumn, 15}}) {
        header.setSectionResizeMode(column, QHeaderView::Interactive);
        header.resizeSection(column, letters * fontMetrics().horizontalAdvance('x'));
    }
    header.setSectionsClickable(true);
    header.setSortIndicatorShown(true);
    header.setSortIndicator(workColumn, Qt::DescendingOrder);
    tightColumn(this, {table_});
    setFocusProxy(table_);

    connect(&header, &QHeaderView::sortIndicatorChanged, this, &OverviewTable::showRows);
    connect(&header, &QHeaderView::sectionPressed, this, &OverviewTable::keepCurrent);
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& rows) {
                if (!rows.isEmpty() && !updating_) {
                    const OverviewRow& row = rows_[rows.first().top()];
                    chosen_ = {row.type, row.name};
                    emit chosen();
                }
            });
}

void OverviewTable::setRows(std::vector<OverviewRow> rows) {
    rows_ = std::move(rows);
    const bool hasKinds =
        std::ranges::any_of(rows_, [](const OverviewRow& row) { return row.kind.has_value(); });
    QHeaderView& header = *table_->horizontalHeader();
    if (!rows_.empty() && hasKinds != std::exchange(hasKinds_, hasKinds)) {
        header.setSortIndicator(hasKinds ? workColumn : timeColumn, Qt::DescendingOrder);
    }
    header.setMaximumSectionSize(hasKinds ? 190 : 320);
    for (const int column : {tasksColumn, workColumn, doubtColumn}) {
        table_->setColumnHidden(column, !hasKinds);
    }
    showRows();
}

void OverviewTable::showRows() {
    const QScopedValueRollback updating(updating_, true);
    const QHeaderView& header = *table_->horizontalHeader();
    const bool descending = header.sortIndicatorOrder() == Qt::DescendingOrder;
    std::ranges::stable_sort(rows_, [&, column = header.sortIndicatorSection()](
                                        const OverviewRow& first, const OverviewRow& second) {
        return descending ? sortsBefore(second, first, column) : sortsBefore(first, second, column);
    });
    std::vector<TextTableModel::Row> cells;
    std::ranges::transform(rows_, std::back_inserter(cells), cellsOf);
    model_->setRows(std::move(cells));
    if (const OverviewRow* row = current()) {
        showSelectedRow(*table_, row - rows_.data());
    }
}

const OverviewRow* OverviewTable::current() const {
    const auto found = std::ranges::find_if(rows_, [&](const OverviewRow& row) {
        return chosen_ && row.type == chosen_->first && row.name == chosen_->second;
    });
    if (found != rows_.end()) {
        return &*found;
    }
    return rows_.empty() ? nullptr : &rows_.front();
}

bool OverviewTable::choose(const std::function<bool(const OverviewRow&)>& isWanted) {
    const auto found = std::ranges::find_if(rows_, isWanted);
    if (found == rows_.end()) {
        return false;
    }
    const QScopedValueRollback updating(updating_, true);
    chosen_ = {found->type, found->name};
    showSelectedRow(*table_, found - rows_.begin());
    return true;
}

void OverviewTable::keepCurrent() {
    if (const OverviewRow* row = current()) {
        chosen_ = {row->type, row->name};
    }
}

int OverviewTable::fullHeight() const {
    return table_->horizontalHeader()->sizeHint().height() + table_->verticalHeader()->length();
}

} // namespace forerun
