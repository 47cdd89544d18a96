#include "widgets/pools/link_table.h"

#include "widgets/common/controls.h"
#include "widgets/common/facts/words.h"
#include "widgets/pools/cluster_chooser.h"
#include "widgets/pools/pool_edits.h"
#include "widgets/pools/shown_pool.h"

#include <QHeaderView>
#include <QTableView>

namespace forerun {
namespace {

constexpr int bandwidthColumn = 2;

} // namespace

// The first row is the network, and the links follow.
LinkTable::LinkTable(Workspace& workspace)
    : TableSection(tr("Network"),
                   {{tr("Between")}, {tr("And")}, {tr("Bandwidth"), true}, {tr("Latency"), true}}),
      workspace_(workspace) {
    table().horizontalHeader()->setStretchLastSection(false);
    for (const int column : {0, 1}) {
        table().horizontalHeader()->setSectionResizeMode(column, QHeaderView::Stretch);
        table().setItemDelegateForColumn(column, new ClusterChooser(workspace.document, this));
    }
    addTool(tr("Add Link"), tr("Add Link"), Qt::Key_Insert, [this] { addLink(); });
    remove_ = addTool(tr("Remove"), tr("Remove Link"), QKeySequence::Delete, [this] {
        const std::size_t above = selectedRow().value_or(1) - 1;
        PoolEdits(workspace_.document).removeLink(above);
        showSelectedRow(table(), above);
    });
    connect(&model(), &TextTableModel::edited, this, &LinkTable::edit);
    connect(table().selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &LinkTable::updateTools);
}

void LinkTable::showPool(const Pool& pool) {
    std::vector<TextTableModel::Row> rows;
    const auto add = [&](const Cell& first, const Cell& second, const Channel& own) {
        const auto& [bandwidth, latency, spread] = pool.network;
        rows.push_back({first, second,
                        amountCell(own.bandwidth, dimension::rate, formatRate,
                                   bandwidth ? qt(formatRate(*bandwidth)) : tr("unlimited")),
                        amountCell(own.latency, dimension::time, formatDuration,
                                   latency ? qt(formatDuration(*latency)) : tr("none"))});
    };
    add({tr("any node")}, {tr("any other")}, pool.network);
    for (const Link& link : pool.links) {
        add(nameCell(pool.clusters[link.first].name, true),
            nameCell(pool.clusters[link.second].name, true), link.channel);
    }
    model().setRows(std::move(rows));
    updateTools();
}

void LinkTable::addLink() {
    const auto from = ShownPool::of(workspace_).clusterIn(workspace_.selection);
    PoolEdits(workspace_.document).addLink(from.value_or(ClusterId(0)));
    table().setCurrentIndex(model().index(model().rowCount() - 1, bandwidthColumn));
    table().setFocus();
}

void LinkTable::edit(int row, int column, const QString& text) {
    PoolEdits edits(workspace_.document);
    if (column < bandwidthColumn) {
        edits.setLinkEnd(row - 1, column, text);
    } else {
        edits.setChannelValue(row == 0 ? std::nullopt : std::optional<std::size_t>(row - 1),
                              column == bandwidthColumn ? "bandwidth" : "latency", text);
    }
}

void LinkTable::updateTools() {
    remove_->setEnabled(selectedRow().value_or(0) > 0);
}

} // namespace forerun
