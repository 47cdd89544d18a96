#include "widgets/common/table_section.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/facts/words.h"

#include <QHeaderView>
#include <QTableView>

namespace forerun {

TableSection::TableSection(const QString& title, std::vector<TextTableModel::Column> columns)
    : note_(mutedLabel()), tools_(viewToolBar(tr("%1 tools").arg(title))),
      model_(new TextTableModel(std::move(columns), this)), table_(plainTable(title)) {
    table_->setModel(model_);
    table_->setMinimumHeight(60);
    table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 10);
    note_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* heading = new QWidget;
    auto* row = new QHBoxLayout(heading);
    row->setContentsMargins(10, 2, 4, 2);
    row->setSpacing(10);
    row->addWidget(headingLabel(title));
    row->addWidget(note_, 1);
    row->addWidget(tools_);
    tightColumn(this, {heading, table_})->setStretch(1, 1);
    setFocusProxy(table_);
}

QAction* TableSection::addTool(const QString& label, const QString& text,
                               const QKeySequence& shortcut, const std::function<void()>& slot) {
    QAction* action = addViewAction(*tools_, *this, {}, text, {shortcut});
    action->setIconText(label);
    tools_->widgetForAction(action)->setAccessibleName(text);
    connect(action, &QAction::triggered, this, slot);
    return action;
}

void TableSection::setNote(const QString& note) {
    note_->setText(note);
}

std::optional<std::size_t> TableSection::selectedRow() const {
    const QModelIndexList rows = table_->selectionModel()->selectedRows();
    return rows.isEmpty() ? std::nullopt : std::optional<std::size_t>(rows.first().row());
}

TableSection::Cell TableSection::amountCell(std::optional<double> value, Dimension of,
                                            std::string (*format)(double), const QString& absent) {
    return {.text = value ? qt(format(*value)) : absent,
            .editText = value ? qt(exactQuantity(*value, of)) : QString(),
            .muted = !value};
}

TableSection::Cell TableSection::shareCell(double share) {
    return {.text = qt(formatPercent(share)), .share = share};
}

TableSection::Cell TableSection::nameCell(const std::string& name, bool editable) {
    constexpr std::size_t longest = 24;
    return {.text = qt(shortened(name, longest)),
            .editText = editable ? std::optional(qt(name)) : std::nullopt};
}

} // namespace forerun
