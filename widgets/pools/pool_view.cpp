#include "widgets/pools/pool_view.h"

#include "widgets/common/controls.h"
#include "widgets/common/facts/words.h"
#include "widgets/common/manual_page.h"
#include "widgets/pools/cluster_table.h"
#include "widgets/pools/comparison_table.h"
#include "widgets/pools/link_table.h"
#include "widgets/pools/pages/failure_table.h"
#include "widgets/pools/pages/queue_page.h"
#include "widgets/pools/pages/reservation_table.h"
#include "widgets/pools/pages/select_page.h"
#include "widgets/pools/pages/series_page.h"
#include "widgets/pools/pool_edits.h"
#include "widgets/pools/rates_line.h"
#include "widgets/pools/topology_picture.h"

#include <QLineEdit>
#include <QSplitter>
#include <QTabWidget>

namespace forerun {

PoolView::PoolView(Workspace& workspace)
    : workspace_(workspace), name_(new QLineEdit), totals_(mutedLabel()),
      rates_(new RatesLine(workspace)), clusters_(new ClusterTable(workspace)),
      links_(new LinkTable(workspace)), topology_(new TopologyPicture(workspace.selection)),
      comparison_(new ComparisonTable(workspace)),
      pages_(pagesOfView(tr("Pages of the resources"))) {
    setManualPage(*this, "pools");
    QSplitter* network = splitterOf(Qt::Horizontal, {{topology_, 11}, {links_, 10}});
    QSplitter* parts = splitterOf(Qt::Vertical, {{clusters_, 10}, {network, 11}, {comparison_, 9}});
    auto* overview = new QWidget;
    tightColumn(overview, {makeHeading(), parts})->setStretch(1, 1);
    pages_->addTab(overview, tr("Clusters"));
    pages_->addTab(new QueuePage(workspace), tr("Queues"));
    pages_->addTab(new ReservationTable(workspace), tr("Reservations"));
    pages_->addTab(new SelectPage(workspace), tr("Select"));
    pages_->addTab(new SeriesPage(workspace), tr("Forecasts"));
    pages_->addTab(new FailureTable(workspace), tr("Failures"));
    tightColumn(this, {pages_});
    comparison_->hide();
    overview->setFocusProxy(clusters_);
    setFocusProxy(overview);
    connect(pages_, &QTabWidget::currentChanged, this,
            [this] { setFocusProxy(pages_->currentWidget()); });

    connect(&workspace.document, &Document::projectChanged, this, &PoolView::refresh);
    connect(&workspace.forecaster, &Forecaster::changed, this, &PoolView::refresh);
    refresh();
}

void PoolView::showPage(const QString& name) {
    pages_->setCurrentIndex(1 + static_cast<int>(pageNames().indexOf(name)));
}

QWidget* PoolView::makeHeading() {
    QFont bold = name_->font();
    bold.setBold(true);
    name_->setFont(bold);
    name_->setAccessibleName(tr("Pool name"));
    name_->setToolTip(tr("Type here to rename the pool"));
    name_->setMaximumWidth(260);
    connect(name_, &QLineEdit::editingFinished, this, [this] {
        if (name_->isModified()) {
            name_->setModified(false);
            PoolEdits(workspace_.document).renamePool(name_->text());
            refresh();
        }
    });
    connect(name_, &QLineEdit::returnPressed, clusters_, qOverload<>(&QWidget::setFocus));
    totals_->setAccessibleName(tr("Totals"));
    totals_->setWordWrap(true);

    auto* heading = new QWidget;
    auto* grid = new QGridLayout(heading);
    grid->setContentsMargins(10, 6, 4, 4);
    grid->setVerticalSpacing(4);
    grid->addWidget(name_, 0, 0);
    grid->addWidget(makeTools(), 0, 1, Qt::AlignRight);
    grid->addWidget(totals_, 1, 0, 1, 2);
    grid->addWidget(rates_, 2, 0, 1, 2);
    return heading;
}

QWidget* PoolView::makeTools() {
    QToolBar* bar = viewToolBar(tr("Pool tools"));
    const auto add = [&](const QString& text, const QKeySequence& keys, auto slot) {
        QAction* action = addViewAction(*bar, *this, {}, text, {keys});
        connect(action, &QAction::triggered, this, slot);
        return action;
    };
    add(tr("New Pool"), Qt::CTRL | Qt::SHIFT | Qt::Key_P, [this] {
        PoolEdits(workspace_.document).newPool();
        startRenaming();
    });
    add(tr("Duplicate Pool"), Qt::CTRL | Qt::SHIFT | Qt::Key_D, [this] {
        PoolEdits(workspace_.document).duplicatePool();
        startRenaming();
    });
    add(tr("Rename Pool"), Qt::SHIFT | Qt::Key_F2, [this] { startRenaming(); });
    bar->addSeparator();
    add(tr("Measure This Computer"), Qt::CTRL | Qt::SHIFT | Qt::Key_M,
        [this] { rates_->measure(); });
    add(tr("Compare Pools"), Qt::CTRL | Qt::Key_K, [this](bool on) {
        comparison_->setVisible(on);
    })->setCheckable(true);
    return bar;
}

void PoolView::startRenaming() {
    pages_->setCurrentIndex(0);
    name_->setFocus();
    name_->selectAll();
}

void PoolView::refresh() {
    const ShownPool shown = ShownPool::of(workspace_);
    if (!name_->isModified() && name_->text() != qt(shown.pool.name)) {
        name_->setText(qt(shown.pool.name));
        name_->setCursorPosition(0);
    }
    totals_->setText(totalsOf(shown));
    clusters_->showPool(shown);
    links_->showPool(shown.pool);
    topology_->showPool(shown);
}

QString PoolView::totalsOf(const ShownPool& shown) {
    const Pool& pool = shown.pool;
    std::optional<double> memory = 0;
    std::size_t gpus = 0;
    std::size_t unavailable = 0;
    for (const Cluster& cluster : pool.clusters) {
        memory = memory && cluster.memory
                     ? std::optional(*memory + (*cluster.memory * cluster.nodes))
                     : std::nullopt;
        gpus += static_cast<std::size_t>(cluster.nodes) * cluster.gpus;
        unavailable += cluster.available ? 0 : cluster.nodes;
    }
    QStringList parts{pool.totalNodes() == 1 ? tr("1 node")
                                             : tr("%L1 nodes").arg(pool.totalNodes())};
    if (unavailable > 0) {
        parts << tr("%L1 unavailable").arg(unavailable);
    }
    const QString cores =
        pool.totalCores() == 1 ? tr("1 core") : tr("%L1 cores").arg(pool.totalCores());
    if (pool.coreCount() == CoreCount::Unknown) {
        parts << tr("cores unknown");
    } else {
        parts << (pool.coreCount() == CoreCount::AtLeast ? tr("at least %1").arg(cores) : cores);
    }
    if (memory) {
        parts << tr("%1 of memory").arg(qt(formatMemory(*memory)));
    }
    if (gpus > 0) {
        parts << (gpus == 1 ? tr("1 GPU") : tr("%L1 GPUs").arg(gpus));
    }
    if (shown.usage) {
        parts << tr("the plan keeps %1 of the cores busy")
                     .arg(qt(formatPercent(utilisationOf(pool, *shown.usage))));
    }
    return parts.join(QStringLiteral(" · "));
}

} // namespace forerun
