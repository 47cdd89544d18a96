#include "widgets/pools/pages/failure_table.h"

#include "core/base/rounding.h"
#include "core/project/failure_study.h"
#include "widgets/common/facts/words.h"
#include "widgets/common/manual_page.h"
#include "widgets/pools/pool_edits.h"

#include <QAction>

namespace forerun {

FailureTable::FailureTable(Workspace& workspace)
    : TableSection(tr("Failures"), {{tr("Cluster")},
                                    {tr("Between failures"), true},
                                    {tr("Repair"), true},
                                    {tr("The records say")}}),
      workspace_(workspace),
      take_(addTool(tr("Take from Records"), tr("Take the Failures from the Records"),
                    Qt::CTRL | Qt::SHIFT | Qt::Key_T, [this] { takeFromRecords(); })),
      counting_(workspace.activity, tr("Counting failures")) {
    setManualPage(*this, "failures");
    setNote(tr("Mean times for one node, such as 30d and 2h"));
    connect(&model(), &TextTableModel::edited, this,
            [this](int row, int column, const QString& text) {
                PoolEdits(workspace_.document)
                    .setFailureValue(ClusterId(row), column == 1 ? "between" : "repair", text);
            });
    connect(&workspace.document, &Document::projectChanged, this, &FailureTable::count);
}

void FailureTable::showEvent(QShowEvent* /*event*/) {
    count();
}

void FailureTable::count() {
    if (!isVisible()) {
        return;
    }
    refresh();
    counting_.start([this, project = workspace_.document.project()](const Progress& progress) {
        return
            [this, counts = failureCountsOf(project.pool(), project.records.values(), progress)] {
                counts_ = counts;
                refresh();
            };
    });
}

QString FailureTable::evidenceOf(const FailureCount& count) {
    if (count.attempts == 0) {
        return tr("nothing; open the output of sacct --duplicates");
    }
    if (!count.meanBetween()) {
        return tr("no failure in %1 of node time").arg(qt(formatDuration(count.nodeSeconds)));
    }
    return tr("%Ln failure(s): every %1 (90%: %2), repair %3", nullptr,
              static_cast<int>(count.failures))
        .arg(qt(formatDuration(*count.meanBetween())),
             qt(formatDurationRange(count.leastBetween(), *count.mostBetween())),
             count.meanRepair() ? qt(formatDuration(*count.meanRepair())) : tr("unknown"));
}

void FailureTable::refresh() {
    std::vector<TextTableModel::Row> rows;
    for (const Pool pool = workspace_.document.project().pool();
         const Cluster& cluster : pool.clusters) {
        const auto cell = [&](double Failures::* time) {
            return amountCell(cluster.failures ? std::optional(*cluster.failures.*time)
                                               : std::nullopt,
                              dimension::time, formatDuration, tr("unknown"));
        };
        rows.push_back({nameCell(cluster.name, false),
                        cell(&Failures::between),
                        cell(&Failures::repair),
                        {.text = evidenceOf(counts_[cluster.name]), .muted = true}});
    }
    model().setRows(std::move(rows));
    take_->setEnabled(std::ranges::any_of(
        counts_, [](const auto& entry) { return entry.second.meanBetween().has_value(); }));
}

void FailureTable::takeFromRecords() {
    std::map<std::string, Failures> estimates;
    for (const Pool pool = workspace_.document.project().pool();
         const Cluster& cluster : pool.clusters) {
        const FailureCount& count = counts_[cluster.name];
        if (const auto between = count.meanBetween()) {
            estimates[cluster.name] = {
                toDigits(*between, 3),
                toDigits(count.meanRepair().value_or(cluster.failures.value_or(Failures()).repair),
                         3)};
        }
    }
    PoolEdits(workspace_.document).setFailures(estimates);
}

} // namespace forerun
