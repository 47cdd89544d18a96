#include "widgets/models/dialogs/match_dialog.h"

#include "widgets/common/controls.h"
#include "widgets/common/facts/words.h"
#include "widgets/common/manual_page.h"
#include "widgets/common/text_table_model.h"

#include <QComboBox>
#include <QHeaderView>
#include <QPushButton>
#include <QTableView>

#include <algorithm>

namespace forerun {

MatchDialog::MatchDialog(Workspace& workspace, const std::string& kind, QWidget* parent)
    : QDialog(parent), workspace_(workspace),
      model_(new TextTableModel({{tr("Records of")},
                                 {tr("Count"), true},
                                 {tr("Describe tasks of kind")},
                                 {tr("Matched")}},
                                this)),
      table_(plainTable(tr("Matches"))), kinds_(new QComboBox),
      apply_(new QPushButton(tr("&Match"))) {
    setManualPage(*this, "models");
    setWindowTitle(tr("Match Records to Tasks"));
    setAttribute(Qt::WA_DeleteOnClose);
    table_->setModel(model_);
    table_->setFrameShape(QFrame::StyledPanel);
    table_->setTextElideMode(Qt::ElideMiddle);
    table_->horizontalHeader()->setMaximumSectionSize(250);
    kinds_->setAccessibleName(tr("Task kind"));
    kinds_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    apply_->setAccessibleName(tr("Match"));
    apply_->setDefault(true);
    auto* close = new QPushButton(tr("Close"));
    auto* row = new QHBoxLayout;
    row->addWidget(plainLabel(tr("The selected records describe")));
    row->addWidget(kinds_, 1);
    row->addWidget(apply_);
    row->addWidget(close);
    auto* column = new QVBoxLayout(this);
    column->addWidget(table_);
    column->addLayout(row);
    resize(680, 380);

    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(apply_, &QPushButton::clicked, this, [this] {
        if (const Match* match = currentMatch()) {
            workspace_.fitter.match(match->recordKind,
                                    kinds_->currentData().toString().toStdString());
        }
    });
    connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &MatchDialog::followRow);
    connect(&workspace.fitter, &RecordFitter::changed, this, &MatchDialog::refresh);
    refresh();
    const auto first = std::ranges::find_if(matches_, [&](const Match& match) {
        return match.recordKind == kind || match.taskKind == kind;
    });
    table_->selectRow(first == matches_.end() ? 0 : static_cast<int>(first - matches_.begin()));
}

void MatchDialog::refresh() {
    const auto& study = workspace_.fitter.study();
    matches_ = study ? study->matches : std::vector<Match>();
    std::vector<TextTableModel::Row> rows;
    for (const Match& match : matches_) {
        const bool isMatched = !match.taskKind.empty();
        const QString how = isMatched ? tr("automatically") : QString();
        rows.push_back({{qt(match.recordKind)},
                        {QLocale().toString(qulonglong{match.records})},
                        {.text = isMatched ? qt(match.taskKind) : tr("none"), .muted = !isMatched},
                        {.text = match.corrected ? tr("by you") : how, .muted = !match.corrected}});
    }
    model_->setRows(std::move(rows));
    kinds_->clear();
    kinds_->addItem(tr("no kind of task"), QString());
    if (const auto workflow = workspace_.document.project().workflows.active()) {
        for (const std::string& name : kindNamesOf(*workflow)) {
            kinds_->addItem(qt(name), qt(name));
        }
    }
    followRow();
}

const Match* MatchDialog::currentMatch() const {
    const int row = table_->currentIndex().row();
    return row >= 0 && row < std::ssize(matches_) ? &matches_[row] : nullptr;
}

void MatchDialog::followRow() {
    const Match* match = currentMatch();
    apply_->setEnabled(match != nullptr);
    kinds_->setCurrentIndex(match != nullptr ? std::max(0, kinds_->findData(qt(match->taskKind)))
                                             : 0);
}

} // namespace forerun
