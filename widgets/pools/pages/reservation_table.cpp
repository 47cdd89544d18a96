#include "widgets/pools/pages/reservation_table.h"

#include "core/formats/native/queue_format.h"
#include "widgets/common/facts/words.h"
#include "widgets/common/manual_page.h"
#include "widgets/pools/cluster_chooser.h"
#include "widgets/pools/pool_edits.h"
#include "widgets/pools/shown_pool.h"

#include <QTableView>

namespace forerun {

ReservationTable::ReservationTable(Workspace& workspace)
    : TableSection(tr("Reservations"), {{tr("Cluster")},
                                        {tr("Name in Slurm")},
                                        {tr("Nodes"), true},
                                        {tr("Duration"), true},
                                        {tr("Start")}}),
      workspace_(workspace) {
    setManualPage(*this, "queues");

    table().setItemDelegateForColumn(0, new ClusterChooser(workspace.document, this));
    addTool(tr("Add"), tr("Add Reservation"), Qt::Key_Insert, [this] { add(); });
    remove_ = addTool(tr("Remove"), tr("Remove Reservation"), QKeySequence::Delete, [this] {
        if (const auto row = selectedRow()) {
            PoolEdits(workspace_.document)
                .removeReservation(slots_[*row].first, slots_[*row].second);
        }
    });
    connect(&model(), &TextTableModel::edited, this, &ReservationTable::edit);
    connect(table().selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this] { remove_->setEnabled(selectedRow().has_value()); });
    connect(&workspace.document, &Document::projectChanged, this, &ReservationTable::refresh);
    refresh();
}

void ReservationTable::refresh() {
    const Pool pool = workspace_.document.project().pool();
    std::vector<TextTableModel::Row> rows;
    slots_.clear();
    for (const ClusterId id : pool.clusters.ids()) {
        for (std::size_t index = 0; const Reservation& slot : pool.clusters[id].reservations) {
            const QString start = qt(startText(slot));
            slots_.emplace_back(id, index++);
            rows.push_back(
                {nameCell(pool.clusters[id].name, true),
                 {.text = slot.name.empty() ? tr("to be asked for") : qt(slot.name),
                  .editText = qt(slot.name),
                  .muted = slot.name.empty()},
                 {QLocale().toString(slot.nodes), QString::number(slot.nodes)},
                 amountCell(slot.length, dimension::time, formatDuration),
                 {slot.isDated ? start : tr("%1 into the run").arg(qt(formatDuration(slot.start))),
                  start}});
        }
    }
    model().setRows(std::move(rows));
    setNote(slots_.empty()
                ? tr("None yet. Add a slot, and tasks that fit it do not wait in the queue")
                : tr("Tasks that fit a slot do not wait in the queue"));
    remove_->setEnabled(selectedRow().has_value());
}

void ReservationTable::add() {
    const ClusterId id =
        ShownPool::of(workspace_).clusterIn(workspace_.selection).value_or(ClusterId(0));
    PoolEdits(workspace_.document).addReservation(id);
    const auto upToNew =
        std::ranges::count_if(slots_, [&](const auto& slot) { return slot.first <= id; });
    table().setCurrentIndex(model().index(static_cast<int>(upToNew) - 1, 1));
    table().setFocus();
}

void ReservationTable::edit(int row, int column, const QString& text) {
    constexpr std::array keys{"", "name", "nodes", "duration", "start"};
    const auto [cluster, index] = slots_[row];
    PoolEdits edits(workspace_.document);
    if (column == 0) {
        edits.moveReservation(cluster, index, text);
    } else {
        edits.setReservationValue(cluster, index, keys.at(column), text);
    }
}

} // namespace forerun
