#include "widgets/pools/pool_view.h"

#include "core/formats/native/native.h"
#include "widgets/common/controls.h"
#include "widgets/common/text_table_model.h"
#include "widgets/common/words.h"
#include "widgets/document/edits.h"

#include <QHeaderView>
#include <QTableView>

#include <array>

namespace forerun {
namespace {

using Cell = TextTableModel::Cell;

// The key in a pool file behind each column that can be edited.
constexpr std::array clusterKeys{"", "nodes", "cores", "speed", "memory", "price"};
constexpr std::array networkKeys{"", "bandwidth", "latency"};
constexpr int busyColumn = 7;

Cell amountCell(std::optional<double> value, Dimension of, std::string (*format)(double),
                const QString& absent = {}) {
    return {.text = value ? qt(format(*value)) : absent,
            .editText = value ? qt(exactQuantity(*value, of)) : QString(),
            .muted = !value};
}

Tree& childNamed(Tree& map, const std::string& key) {
    const auto found = std::ranges::find(map.children, key, &Tree::key);
    return found != map.children.end() ? *found : map.set(key, Tree::map()).children.back();
}

QWidget* headingRow(std::initializer_list<QWidget*> widgets) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    for (QWidget* widget : widgets) {
        layout->addWidget(widget);
    }
    layout->addStretch();
    return row;
}

} // namespace

PoolView::PoolView(Workspace& workspace)
    : workspace_(workspace), title_(headingLabel({})), totals_(mutedLabel()),
      clusters_(new TextTableModel({{tr("Cluster")},
                                    {tr("Nodes"), true},
                                    {tr("Cores each"), true},
                                    {tr("Speed"), true},
                                    {tr("Memory each"), true},
                                    {tr("Price"), true},
                                    {tr("Tasks"), true},
                                    {tr("Busy")}},
                                   this)),
      network_(new TextTableModel(
          {{tr("Between")}, {tr("Bandwidth"), true}, {tr("Latency"), true}, {tr("1 GB takes")}},
          this)),
      clusterTable_(plainTable(tr("Clusters"))) {
    QTableView* networkTable = plainTable(tr("Network"));
    networkTable->setModel(network_);
    clusterTable_->setModel(clusters_);
    clusterTable_->setItemDelegateForColumn(busyColumn, new ShareDelegate(this));
    tightColumn(this, {headingRow({title_, totals_}), clusterTable_,
                       headingRow({headingLabel(tr("Network"))}), networkTable});
    setFocusProxy(clusterTable_);

    connect(
        clusters_, &TextTableModel::edited, this, [this](int row, int column, const QString& text) {
            edit([row](Tree& root) -> Tree& { return childNamed(root, "clusters").children[row]; },
                 clusterKeys[column], text);
        });
    connect(network_, &TextTableModel::edited, this,
            [this](int row, int column, const QString& text) {
                edit(
                    [row](Tree& root) -> Tree& {
                        return row == 0 ? childNamed(root, "network")
                                        : childNamed(root, "links").children[row - 1];
                    },
                    networkKeys[column], text);
            });
    connect(clusterTable_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& rows) {
                if (!rows.isEmpty()) {
                    workspace_.selection.select(
                        Selection::Type::Cluster,
                        clusters_->index(rows.first().top(), 0).data().toString().toStdString());
                }
            });
    connect(&workspace.document, &Document::projectChanged, this, &PoolView::refresh);
    connect(&workspace.forecaster, &Forecaster::changed, this, &PoolView::refresh);
    connect(&workspace.selection, &Selection::changed, this, &PoolView::followSelection);
    refresh();
}

void PoolView::refresh() {
    const Pool pool = workspace_.document.project().pool();
    title_->setText(qt(pool.name));
    totals_->setText(tr("Nodes: %L1 · cores: %L2 · double-click a number to try another")
                         .arg(pool.totalNodes())
                         .arg(pool.totalCores()));
    showClusters(pool);
    showNetwork(pool);
    followSelection();
}

void PoolView::showClusters(const Pool& pool) {
    const auto& forecast = workspace_.forecaster.forecast();
    const bool planned = forecast && forecast->problem.pool() == pool;
    std::vector<TextTableModel::Row> rows;
    for (const ClusterId id : pool.clusters.ids()) {
        const Cluster& cluster = pool.clusters[id];
        const Usage::OfCluster* used = planned ? &forecast->usage.clusters[id] : nullptr;
        rows.push_back(
            {{qt(cluster.name)},
             amountCell(cluster.nodes, dimension::none, formatNumber),
             amountCell(cluster.cores, dimension::none, formatNumber),
             amountCell(cluster.speed, dimension::none, formatNumber),
             amountCell(cluster.memory, dimension::size, formatMemory, tr("unlimited")),
             amountCell(cluster.price, dimension::none, formatNumber, tr("unknown")),
             used != nullptr ? Cell{QLocale().toString(qulonglong{used->tasks})} : Cell(),
             used != nullptr ? Cell{.text = qt(formatPercent(used->share)), .share = used->share}
                             : Cell()});
    }
    clusters_->setRows(std::move(rows));
}

void PoolView::showNetwork(const Pool& pool) {
    std::vector<TextTableModel::Row> rows;
    const auto add = [&](const QString& between, const Channel& channel) {
        constexpr double gigabyte = 1e9;
        rows.push_back({{between},
                        amountCell(channel.bandwidth, dimension::rate, formatRate, tr("unlimited")),
                        amountCell(channel.latency, dimension::time, formatDuration, tr("none")),
                        {qt(formatDuration(channel.seconds(gigabyte)))}});
    };
    add(pool.links.empty() ? tr("any two nodes") : tr("any other two nodes"), pool.network);
    for (const Link& link : pool.links) {
        add(tr("%1 and %2")
                .arg(qt(pool.clusters[link.first].name), qt(pool.clusters[link.second].name)),
            pool.channel(link.first, link.second));
    }
    network_->setRows(std::move(rows));
}

void PoolView::followSelection() {
    const Selection& selection = workspace_.selection;
    const auto cluster = selection.type() == Selection::Type::Cluster
                             ? workspace_.document.project().pool().find(selection.name())
                             : std::nullopt;
    showSelectedRow(*clusterTable_, cluster ? std::optional(cluster->index()) : std::nullopt);
}

// The edit goes through the pool file's reader, so that it meets the same rules and messages.
void PoolView::edit(const std::function<Tree&(Tree&)>& find, const std::string& key,
                    const QString& text) {
    Tree root = toTree(workspace_.document.project().pool());
    Tree& map = find(root);
    std::erase_if(map.children, [&](const Tree& entry) { return entry.key == key; });
    map.setIfAny(key, Tree::text(text.trimmed().toStdString()));
    try {
        const std::string noFile;
        Edits(workspace_.document).changePool(readPool(Field(root, noFile)));
    } catch (const InputError& error) {
        workspace_.document.report({error.diagnostic()});
    }
}

} // namespace forerun
