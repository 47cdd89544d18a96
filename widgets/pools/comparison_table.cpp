#include "widgets/pools/comparison_table.h"

#include "widgets/common/controls.h"
#include "widgets/common/facts/words.h"
#include "widgets/document/edits.h"

#include <QTableView>

#include <algorithm>
#include <limits>

namespace forerun {

ComparisonTable::ComparisonTable(Workspace& workspace)
    : TableSection(tr("The plan on each pool"), {{tr("Pool")},
                                                 {tr("Finishes in"), true},
                                                 {tr("90% range"), true},
                                                 {tr("Core time"), true},
                                                 {tr("Busy"), true},
                                                 {tr("Cost"), true},
                                                 {tr("Verdict")}}),
      workspace_(workspace), job_(workspace.activity, tr("Comparing pools")) {
    connect(&workspace.forecaster, &Forecaster::changed, this, &ComparisonTable::compare);
    connect(&workspace.document, &Document::projectChanged, this, &ComparisonTable::markActivePool);
    connect(&table(), &QTableView::clicked, this, &ComparisonTable::choose);
    connect(&table(), &QTableView::activated, this, &ComparisonTable::choose);
    connect(&job_, &BackgroundJob::cancelled, this, [this] {
        compared_.reset();
        showOutcomes({}, tr("Cancelled"));
    });
    connect(&job_, &BackgroundJob::failed, this,
            [this](const Diagnostic& error) { showOutcomes({}, sentencesOf(error)); });
}

void ComparisonTable::showEvent(QShowEvent* /*event*/) {
    compare();
}

void ComparisonTable::hideEvent(QHideEvent* /*event*/) {
    if (job_.isRunning()) {
        job_.abandon();
        compared_.reset();
    }
}

void ComparisonTable::compare() {
    // While the forecaster plans, its workload may be out of date; it signals when it is done.
    if (!isVisible() || workspace_.forecaster.state() == Forecaster::State::Planning) {
        return;
    }
    const auto workload = workspace_.forecaster.workload();
    if (!workload) {
        job_.abandon();
        compared_.reset();
        showOutcomes({}, tr("Open a workflow that can be planned, to compare pools"));
        return;
    }
    Project project = workspace_.document.project();
    project.pools.activeId.reset();
    if (compared_ == project) {
        return;
    }
    compared_ = project;
    setNote(tr("Planning…"));
    job_.start([this, workload, project](const Progress& progress) {
        return [this, outcomes = comparePools(workload, project, progress)] {
            showOutcomes(outcomes, tr("Click a pool to use it"));
        };
    });
}

void ComparisonTable::showOutcomes(std::vector<PoolOutcome> outcomes, const QString& note) {
    outcomes_ = std::move(outcomes);
    setNote(note);
    double shortest = std::numeric_limits<double>::max();
    for (const PoolOutcome& outcome : outcomes_) {
        shortest = std::min(shortest, outcome.makespan.value_or(shortest));
        if (outcome.finish && outcome.finish->spreadAssumed) {
            setNote(tr("%1 · ranges assume a spread of %2 where it is unknown")
                        .arg(note, qt(formatNumber(defaultSpread))));
        }
    }
    std::vector<TextTableModel::Row> rows;
    rows.reserve(outcomes_.size());
    for (const PoolOutcome& outcome : outcomes_) {
        rows.push_back(rowOf(outcome, shortest));
    }
    model().setRows(std::move(rows));
    markActivePool();
}

TextTableModel::Row ComparisonTable::rowOf(const PoolOutcome& outcome, double shortest) {
    const auto figure = [&](std::optional<double> value, std::string (*format)(double)) {
        const QString absent = outcome.refusal ? QString() : tr("unknown");
        return Cell{.text = value ? qt(format(*value)) : absent, .muted = !value};
    };
    QString verdict = tr("some times are unknown");
    if (outcome.refusal) {
        verdict = tr("no plan: %1").arg(qt(outcome.refusal->problem));
    } else if (outcome.makespan == shortest) {
        verdict = tr("fastest");
    } else if (outcome.makespan) {
        verdict = tr("%1 longer").arg(qt(formatDuration(*outcome.makespan - shortest)));
    }
    if (outcome.makespan && outcome.pool.coreCount() == CoreCount::Unknown) {
        verdict = tr("%1, at an assumed 1 core a node").arg(verdict);
    }
    const auto& finish = outcome.finish;
    return {nameCell(outcome.pool.name, false),
            figure(outcome.makespan, formatDuration),
            {finish ? qt(formatDurationRange(finish->p05, finish->p95)) : QString()},
            figure(outcome.coreSeconds, formatCoreTime),
            figure(outcome.utilisation, formatPercent),
            figure(outcome.price, formatNumber),
            {verdict}};
}

void ComparisonTable::markActivePool() {
    const auto active = std::ranges::find(outcomes_, workspace_.document.project().pools.activeId,
                                          &PoolOutcome::id);
    showSelectedRow(table(), active == outcomes_.end()
                                 ? std::nullopt
                                 : std::optional<std::size_t>(active - outcomes_.begin()));
    table().scrollTo(table().currentIndex());
}

void ComparisonTable::choose(const QModelIndex& index) {
    const std::optional<EntryId> id = outcomes_[index.row()].id;
    // A row outlasts its pool until the comparison has been made again.
    if (!id ||
        std::ranges::count(workspace_.document.project().pools.entries, id, &Entry<Pool>::id) > 0) {
        Edits(workspace_.document).choosePool(id);
    }
}

} // namespace forerun
