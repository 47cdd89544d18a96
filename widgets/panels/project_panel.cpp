#include "widgets/panels/project_panel.h"

#include "core/base/text.h"
#include "core/project/learning.h"
#include "core/records/past_run.h"
#include "widgets/common/controls.h"
#include "widgets/common/facts/run_words.h"
#include "widgets/common/facts/words.h"
#include "widgets/common/text_table_model.h"
#include "widgets/document/edits.h"
#include "widgets/document/workflow_edits.h"

#include <QFile>
#include <QHeaderView>
#include <QTableView>
#include <QTreeWidget>

namespace forerun {
namespace {

enum ItemType {
    OtherItem = QTreeWidgetItem::UserType,
    WorkflowItem,
    PoolItem,
    RecordsItem,
    RunItem
};

constexpr int runFolderRole = Qt::UserRole + 1;

QTreeWidgetItem* addGroup(QTreeWidget& tree, const QString& title) {
    auto* group = new QTreeWidgetItem(&tree, {title}, OtherItem);
    group->setFlags(Qt::ItemIsEnabled);
    group->setForeground(0, tree.palette().placeholderText());
    group->setExpanded(true);
    group->setSizeHint(0, {0, 2 * tree.fontMetrics().height()});
    return group;
}

QTreeWidgetItem* addEntry(QTreeWidgetItem* group, ItemType type, const std::string& name,
                          const std::string& origin, bool active) {
    auto* item = new QTreeWidgetItem(group, {qt(printable(name))}, type);
    item->setToolTip(0, plainToolTip(qt(origin.empty() ? name : name + '\n' + origin)));
    QFont font = item->font(0);
    font.setBold(active);
    item->setFont(0, font);
    return item;
}

template <class Value>
void addShelf(QTreeWidgetItem* group, ItemType type, const Shelf<Value>& shelf) {
    for (const auto& [id, origin, value] : shelf.entries) {
        addEntry(group, type, value->name, origin, id == shelf.activeId)
            ->setData(0, Qt::UserRole, static_cast<uint>(id.index()));
    }
}

} // namespace

ProjectPanel::ProjectPanel(Workspace& workspace)
    : workspace_(workspace), document_(workspace.document), runViewer_(workspace.runViewer),
      tree_(new QTreeWidget),
      parameters_(new TextTableModel({{tr("Parameter")}, {tr("Value")}}, this)),
      parameterTable_(plainTable(tr("Parameters"))), refitting_(workspace.activity, tr("Fitting")) {
    tree_->setAccessibleName(tr("Project"));
    tree_->setFrameShape(QFrame::NoFrame);
    tree_->setHeaderHidden(true);
    tree_->setRootIsDecorated(false);
    tree_->setItemsExpandable(false);
    tree_->setIndentation(10);
    tree_->setIconSize({12, 12});
    tree_->setTextElideMode(Qt::ElideMiddle);
    tree_->setContextMenuPolicy(Qt::ActionsContextMenu);
    tree_
        ->addAction(tr("Remove from Project"), QKeySequence::Delete, this,
                    &ProjectPanel::removeCurrent)
        ->setShortcutContext(Qt::WidgetShortcut);
    parameterTable_->setModel(parameters_);
    parameterTable_->horizontalHeader()->setSectionResizeMode(1, QHeaderView::Stretch);
    parameterTable_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    parameterTable_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 10);
    tightColumn(this, {tree_, parameterTable_});

    // Queued, since the edit rebuilds the tree that is still handling the click.
    connect(
        tree_, &QTreeWidget::itemClicked, this, [this] { activate(tree_->currentItem()); },
        Qt::QueuedConnection);
    connect(
        tree_, &QTreeWidget::itemActivated, this, [this] { activate(tree_->currentItem()); },
        Qt::QueuedConnection);
    connect(parameters_, &TextTableModel::edited, this,
            [this](int row, int, const QString& text) { setParameter(row, text); });
    connect(&refitting_, &BackgroundJob::failed, this,
            [this](const Diagnostic& error) { document_.report({error}); });
    // It signals after every edit, too.
    connect(&runViewer_, &RunViewer::changed, this, &ProjectPanel::showEntries);
    connect(&workspace.monitor.list(), &RunList::changed, this, &ProjectPanel::showEntries);
    connect(&workspace.monitor, &RunMonitor::changed, this, [this] {
        if (markedRun_ != workspace_.monitor.follower().folder()) {
            showEntries();
        }
    });
    connect(&document_, &Document::projectChanged, this, &ProjectPanel::showParameters);
    showEntries();
    showParameters();
}

void ProjectPanel::showEntries() {
    const Project& project = document_.project();
    const QModelIndex current = tree_->currentIndex();
    const auto [groupRow, row] = std::pair(current.parent().row(), current.row());
    tree_->clear();
    addShelf(addGroup(*tree_, tr("Workflows")), WorkflowItem, project.workflows);
    QTreeWidgetItem* pools = addGroup(*tree_, tr("Pools"));
    addShelf(pools, PoolItem, project.pools);
    addEntry(pools, PoolItem, tr("This computer").toStdString(), {}, !project.pools.active());
    showRuns();
    showRecords();
    if (!project.models->empty()) {
        QTreeWidgetItem* models = addGroup(*tree_, tr("Models"));
        for (const auto& [name, stored] : *project.models) {
            addEntry(models, OtherItem, name, stored.model->summary(), false);
        }
    }
    if (const QTreeWidgetItem* group = tree_->topLevelItem(groupRow);
        group != nullptr && tree_->hasFocus()) {
        tree_->setCurrentItem(group->child(row));
    }
}

void ProjectPanel::showRuns() {
    constexpr std::size_t mostListed = 5; // The Monitor view offers them all.
    const std::vector<ListedRun>& runs = workspace_.monitor.list().runs();
    markedRun_ = workspace_.monitor.follower().folder();
    if (runs.empty()) {
        return;
    }
    QTreeWidgetItem* group = addGroup(
        *tree_, runs.size() > mostListed ? tr("Latest of %L1 runs").arg(runs.size()) : tr("Runs"));
    for (const ListedRun& run : std::span(runs).first(std::min(runs.size(), mostListed))) {
        QTreeWidgetItem* item =
            addEntry(group, RunItem, RunWords::nameOf(run).toStdString(),
                     RunWords::outcomeOf(run).toStdString() + '\n' + run.folder.string(),
                     run.folder == markedRun_);
        item->setIcon(0, RunWords::iconOf(run));
        item->setData(0, Qt::AccessibleDescriptionRole, RunWords::outcomeOf(run));
        item->setData(0, runFolderRole, QFile::decodeName(run.folder.c_str()));
    }
}

void ProjectPanel::showRecords() {
    const Shelf<RecordSet>& shelf = document_.project().records;
    if (shelf.entries.empty()) {
        return;
    }
    QTreeWidgetItem* group = addGroup(*tree_, tr("Records"));
    for (const auto& [id, origin, set] : shelf.entries) {
        const std::string hint =
            (tellsOfRun(*set) ? tr("Click to see the run.") : tr("These have no start times."))
                .toStdString();
        QTreeWidgetItem* item =
            addEntry(group, RecordsItem, set->name, origin.empty() ? hint : origin + '\n' + hint,
                     id == runViewer_.shownId());
        item->setData(0, Qt::UserRole, static_cast<uint>(id.index()));
        auto* facts = new QTreeWidgetItem(
            group, {tr("%L1 from %2").arg(set->records.size()).arg(qt(set->format))}, OtherItem);
        facts->setFlags(Qt::NoItemFlags);
        facts->setForeground(0, tree_->palette().placeholderText());
    }
}

void ProjectPanel::showParameters() {
    std::vector<TextTableModel::Row> rows;
    if (const auto workflow = document_.project().workflows.active()) {
        for (const Parameter& parameter : workflow->parameters) {
            const QString value = qt(join(parameter.values, ", "));
            rows.push_back({{qt(parameter.name)}, {value, value}});
        }
        const auto deadline = workflow->deadline;
        const QString exact = deadline ? qt(exactQuantity(*deadline, dimension::time)) : QString();
        rows.push_back(
            {{.text = tr("Deadline"), .muted = true},
             {.text = deadline ? exact : tr("none"), .editText = exact, .muted = !deadline}});
    }
    parameterTable_->setVisible(!rows.empty());
    parameters_->setRows(std::move(rows));
    parameterTable_->setMaximumHeight(parameterTable_->horizontalHeader()->sizeHint().height() +
                                      parameterTable_->verticalHeader()->length());
}

void ProjectPanel::activate(const QTreeWidgetItem* item) {
    if (item != nullptr && item->type() == WorkflowItem) {
        Edits(document_).chooseWorkflow(entryIdOf(item->data(0, Qt::UserRole)));
        runViewer_.show(std::nullopt);
    } else if (item != nullptr && item->type() == PoolItem) {
        Edits(document_).choosePool(entryIdOf(item->data(0, Qt::UserRole)));
    } else if (item != nullptr && item->type() == RunItem) {
        workspace_.monitor.show(toPath(item->data(0, runFolderRole).toString()));
    } else if (item != nullptr && item->type() == RecordsItem) {
        const auto id = entryIdOf(item->data(0, Qt::UserRole));
        const auto& runs = runViewer_.runs();
        if (std::ranges::find(runs, id, &Entry<RecordSet>::id) != runs.end()) {
            runViewer_.show(id, runViewer_.layout());
        }
    }
}

void ProjectPanel::removeCurrent() {
    const QTreeWidgetItem* item = tree_->currentItem();
    const auto id = item != nullptr ? entryIdOf(item->data(0, Qt::UserRole)) : std::nullopt;
    if (id && item->type() == WorkflowItem) {
        Edits(document_).removeWorkflow(*id);
    } else if (id && item->type() == RecordsItem) {
        removeRecords(*id);
    } else if (id) {
        Edits(document_).removePool(*id);
    }
}

// The records and the models that rest on them change as one step of the history.
void ProjectPanel::removeRecords(EntryId id) {
    if (!refitting_.isRunning()) {
        leaving_.clear();
    }
    leaving_.insert(id);
    refitting_.start([this, id, leaving = leaving_,
                      before = document_.project()](const Progress& progress) {
        Project without = before;
        std::erase_if(without.records.entries,
                      [&](const Entry<RecordSet>& entry) { return leaving.contains(entry.id); });
        Warnings warnings;
        const Project after = learned(std::move(without), Adopt::None, warnings, progress);
        return [this, id, before, after, warnings] {
            if (before == document_.project()) {
                document_.edit(tr("Remove records"), after);
                document_.report(warnings);
            } else if (before.records == document_.project().records) { // Edited meanwhile.
                removeRecords(id);
            }
        };
    });
}

void ProjectPanel::setParameter(int row, const QString& text) {
    const auto workflow = document_.project().workflows.active();
    if (row == std::ssize(workflow->parameters)) {
        WorkflowEdits(workspace_).setDeadline(text.toStdString());
    } else {
        Edits(document_).setParameter(workflow->parameters[row].name, text);
    }
}

} // namespace forerun
