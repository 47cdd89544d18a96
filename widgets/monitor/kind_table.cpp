#include "widgets/monitor/kind_table.h"

#include "core/base/text.h"
#include "core/chart/theme.h"
#include "widgets/common/controls.h"
#include "widgets/common/facts/run_words.h"
#include "widgets/common/facts/words.h"
#include "widgets/common/icons.h"

#include <QHeaderView>
#include <QTableView>

namespace forerun {
namespace {

enum KindColumn : std::uint8_t { TimeColumn = 2, ReferenceColumn, ChangeColumn, WaitColumn = 7 };

// A workflow without kinds has one for each task, and no one reads on beyond these.
constexpr std::size_t mostKindRows = 500;

template <typename Format>
TextTableModel::Cell figureCell(std::optional<double> value, Format format) {
    return {.text = value ? qt(format(*value)) : QStringLiteral("–"), .muted = !value};
}

// Only a run that has finished has a length that can be compared.
std::optional<double> lengthOfRun(const RunSnapshot& snapshot) {
    return snapshot.run.state == RunState::Finished ? std::optional(snapshot.run.now)
                                                    : std::nullopt;
}

} // namespace

KindTable::KindTable(Selection& selection)
    : selection_(selection), table_(plainTable(tr("Kinds of the run"))),
      model_(new TextTableModel({{tr("Kind")},
                                 {tr("Finished"), true},
                                 {tr("Time"), true},
                                 {tr("Planned"), true},
                                 {tr("Difference")},
                                 {tr("Retries"), true},
                                 {tr("Memory"), true},
                                 {tr("Queued"), true},
                                 {tr("Core time")}},
                                this)) {
    table_->setModel(model_);
    table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    table_->horizontalHeader()->setToolTip(
        tr("A kind's times are means over its finished tasks. Memory is the peak."));
    tightColumn(this, {table_});
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& rows) {
                if (!rows.isEmpty() && rows.first().top() > 0) {
                    selection_.select(Selection::Type::Kind, kinds_[rows.first().top() - 1]);
                } else if (!rows.isEmpty()) {
                    selection_.clear();
                }
            });
    connect(&selection, &Selection::changed, this, &KindTable::followSelection);
}

void KindTable::setTimes(Row& row, std::optional<double> own, std::optional<double> reference) {
    row[TimeColumn] = figureCell(own, formatDuration);
    row[ReferenceColumn] = figureCell(reference, formatDuration);
    row[ChangeColumn] = {RunWords::changeOf(own, reference)};
}

KindTable::Row KindTable::rowOf(TextTableModel::Cell name, const TaskTotals& own,
                                const TaskTotals* other) {
    Row row{std::move(name),
            {tr("%L1 of %L2").arg(own.states.of(TaskState::Finished)).arg(own.states.total())},
            {},
            {},
            {},
            {.text = tr("%L1").arg(own.retries), .muted = own.retries == 0},
            figureCell(own.peakMemory, formatMemory),
            figureCell(own.meanWait, formatDuration),
            {qt(formatDuration(own.coreSeconds))}};
    setTimes(row, own.meanTime, other != nullptr ? other->meanTime : own.meanPlanned);
    if (other != nullptr) {
        const Row theirs = rowOf({}, *other, nullptr);
        for (std::size_t column = ChangeColumn + 1; column < row.size(); ++column) {
            row[column].text = tr("%1 / %2").arg(row[column].text, theirs[column].text);
        }
    }
    return row;
}

KindTable::Row KindTable::wholeRunRow(const RunSnapshot& snapshot, const RunSnapshot* other) {
    Row row = rowOf({tr("Whole run")}, snapshot.totals.all,
                    other != nullptr ? &other->totals.all : nullptr);
    const auto planned = snapshot.run.plan->plannedFinish
                             ? std::optional(snapshot.planned->timeline.end)
                             : std::nullopt;
    setTimes(row, lengthOfRun(snapshot), other != nullptr ? lengthOfRun(*other) : planned);
    return row;
}

void KindTable::showRuns(const RunSnapshot& snapshot, const RunSnapshot* other) {
    const RunPlan& plan = *snapshot.run.plan;
    const TaskTotals absent;
    std::vector<Row> rows{wholeRunRow(snapshot, other)};
    kinds_.clear();
    for (const KindId kind : IdRange<KindId>(std::min(plan.kinds.size(), mostKindRows))) {
        const TaskTotals* theirs = nullptr;
        if (other != nullptr) { // The workflow may have been edited between the two.
            const auto& names = other->run.plan->kinds;
            const auto found = std::ranges::find(names, plan.kinds[kind]);
            theirs = found == names.end() ? &absent
                                          : &other->totals.kinds[KindId(found - names.begin())];
        }
        if (!swatches_.contains(kind)) {
            swatches_[kind] = swatchOf(kind);
        }
        const QString name = qt(printable(shortened(shortName(plan.kinds[kind]), 28)));
        rows.push_back(
            rowOf({.text = name, .icon = swatches_[kind]}, snapshot.totals.kinds[kind], theirs));
        kinds_.push_back(plan.kinds[kind]);
    }
    model_->setTitle(TimeColumn, other != nullptr || snapshot.run.isRehearsal()
                                     ? RunWords::nameOf(plan)
                                     : tr("Time"));
    model_->setTitle(ReferenceColumn,
                     other != nullptr ? RunWords::nameOf(*other->run.plan) : tr("Planned"));
    model_->setRows(std::move(rows));
    table_->setColumnHidden(WaitColumn, !snapshot.actual->fromRecords &&
                                            (other == nullptr || !other->actual->fromRecords));
    followSelection();
}

void KindTable::followSelection() {
    const auto found = selection_.type() == Selection::Type::Kind
                           ? std::ranges::find(kinds_, selection_.name())
                           : kinds_.end();
    if (found != kinds_.end()) {
        showSelectedRow(*table_, found - kinds_.begin() + 1);
    } else if (!table_->selectionModel()->isRowSelected(0)) {
        table_->clearSelection();
    }
}

} // namespace forerun
