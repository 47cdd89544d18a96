#include "widgets/pools/cluster_table.h"

#include "widgets/common/controls.h"
#include "widgets/common/facts/words.h"
#include "widgets/pools/pool_edits.h"
#include "widgets/pools/target_dialog.h"

#include <QTableView>

#include <algorithm>
#include <array>

namespace forerun {
namespace {

// The key in a pool file behind each column that can be edited.
constexpr std::array clusterKeys{"name",   "nodes", "cores", "speed",
                                 "memory", "price", "load",  "gpus"};
constexpr int targetColumn = 8;
constexpr int busyColumn = 10;

} // namespace

ClusterTable::ClusterTable(Workspace& workspace)
    : TableSection(tr("Clusters"), {{tr("Cluster")},
                                    {tr("Nodes"), true},
                                    {tr("Cores each"), true},
                                    {tr("Speed"), true},
                                    {tr("Memory each"), true},
                                    {tr("Price"), true},
                                    {tr("Load"), true},
                                    {tr("GPUs"), true},
                                    {tr("Runs on")},
                                    {tr("Tasks"), true},
                                    {tr("Busy")}}),
      workspace_(workspace) {
    table().setItemDelegateForColumn(busyColumn, new ShareDelegate(this));
    setNote(tr("Double-click a value to try another"));
    addTools();
    connect(&model(), &TextTableModel::edited, this, &ClusterTable::edit);
    connect(table().selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& rows) {
                if (!rows.isEmpty()) {
                    select(shown_.pool.clusters[ClusterId(rows.first().top())].name);
                }
            });
    connect(&table(), &QTableView::doubleClicked, this, [this](const QModelIndex& cell) {
        if (cell.column() == targetColumn) {
            askForTarget(ClusterId(cell.row()));
        }
    });
    connect(&workspace.selection, &Selection::changed, this, &ClusterTable::followSelection);
}

void ClusterTable::addTools() {
    const auto selected = [this] { return ClusterId(selectedRow().value_or(0)); };
    addTool(tr("Add"), tr("Add Cluster"), Qt::Key_Insert,
            [this] { select(PoolEdits(workspace_.document).addCluster()); });
    duplicate_ =
        addTool(tr("Duplicate"), tr("Duplicate Cluster"), Qt::CTRL | Qt::Key_D, [this, selected] {
            select(PoolEdits(workspace_.document).duplicateCluster(selected()));
        });
    remove_ = addTool(tr("Remove"), tr("Remove Cluster"), QKeySequence::Delete, [this, selected] {
        const ClusterId id = selected();
        PoolEdits(workspace_.document).removeCluster(id);
        showSelectedRow(table(), std::min(id.index(), shown_.pool.clusters.size() - 1));
    });
    availability_ = addTool(tr("Leave Out"), tr("Leave Cluster Out of Plans"), Qt::CTRL | Qt::Key_U,
                            [this, selected] {
                                const bool available = shown_.pool.clusters[selected()].available;
                                PoolEdits(workspace_.document).setAvailable(selected(), !available);
                            });
    availability_->setCheckable(true);
    target_ = addTool(tr("Runs On…"), tr("Say Where the Cluster Runs…"), Qt::CTRL | Qt::Key_L,
                      [this, selected] { askForTarget(selected()); });
}

void ClusterTable::askForTarget(ClusterId id) {
    (new TargetDialog(workspace_.document, shown_.pool.clusters[id], this))->open();
}

void ClusterTable::showPool(const ShownPool& shown) {
    shown_ = shown;
    std::vector<TextTableModel::Row> rows;
    for (const ClusterId id : shown.pool.clusters.ids()) {
        rows.push_back(rowOf(id));
    }
    model().setRows(std::move(rows));
    followSelection();
}

TextTableModel::Row ClusterTable::rowOf(ClusterId id) const {
    const Cluster& cluster = shown_.pool.clusters[id];
    const auto whole = [](int count) {
        return Cell{QLocale().toString(count), QString::number(count), {}, count == 0};
    };
    Cell cores = whole(cluster.cores);
    if (cluster.coreCount == CoreCount::Unknown) {
        cores = {.text = tr("unknown"), .editText = QString(), .muted = true};
    } else if (cluster.coreCount == CoreCount::AtLeast) {
        cores = {cores.text + '+', *cores.editText + '+'};
    }
    Cell load = amountCell(cluster.load, dimension::none, formatPercent);
    load.muted = cluster.load == 0;
    TextTableModel::Row row{
        nameCell(cluster.name, true),
        whole(cluster.nodes),
        cores,
        amountCell(cluster.speed, dimension::none, formatNumber),
        amountCell(cluster.memory, dimension::size, formatMemory, tr("unlimited")),
        amountCell(cluster.price, dimension::none, formatNumber, tr("unknown")),
        load,
        whole(cluster.gpus),
        {.text = TargetDialog::summaryOf(cluster), .muted = !cluster.local && !cluster.slurm},
        {},
        {}};
    if (!cluster.available) {
        row[busyColumn].text = tr("unavailable");
        for (Cell& cell : row) {
            cell.muted = true;
        }
    } else if (shown_.usage) {
        const Usage::OfCluster& used = shown_.usage->clusters[id];
        row[busyColumn - 1].text = QLocale().toString(qulonglong{used.tasks});
        row[busyColumn] = shareCell(used.share);
    }
    return row;
}

void ClusterTable::edit(int row, int column, const QString& text) {
    const ClusterId id(row);
    if (column == 0) {
        PoolEdits(workspace_.document).renameCluster(id, text);
        select(shown_.pool.clusters[id].name);
    } else {
        PoolEdits(workspace_.document).setClusterValue(id, clusterKeys[column], text);
    }
}

void ClusterTable::select(const std::string& cluster) {
    workspace_.selection.select(Selection::Type::Cluster, cluster);
}

void ClusterTable::followSelection() {
    const auto cluster = shown_.clusterIn(workspace_.selection);
    showSelectedRow(table(), cluster ? std::optional(cluster->index()) : std::nullopt);
    duplicate_->setEnabled(cluster.has_value());
    target_->setEnabled(cluster.has_value());
    remove_->setEnabled(cluster && shown_.pool.clusters.size() > 1);
    availability_->setEnabled(cluster.has_value());
    availability_->setChecked(cluster && !shown_.pool.clusters[*cluster].available);
}

} // namespace forerun
