#include "widgets/common/gantt/task_search.h"

#include "widgets/common/controls.h"
#include "widgets/common/facts/words.h"

#include <QKeyEvent>
#include <QShortcut>

namespace forerun {

TaskSearch::TaskSearch(Workspace& workspace, QWidget& view)
    : workspace_(workspace), field_(new QLineEdit), count_(mutedLabel()) {
    field_->setPlaceholderText(tr("Find tasks"));
    field_->setAccessibleName(tr("Find tasks"));
    field_->setToolTip(tr("Ctrl+F. Enter selects the next match."));
    field_->setClearButtonEnabled(true);
    field_->setMinimumWidth(110);
    field_->setMaximumWidth(170);
    field_->installEventFilter(this);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(4, 0, 2, 0);
    layout->addStretch();
    layout->addWidget(count_);
    layout->addWidget(field_, 1);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);

    new QShortcut(
        QKeySequence::Find, &view, this,
        [this] {
            field_->setFocus();
            field_->selectAll();
        },
        Qt::WindowShortcut);
    connect(field_, &QLineEdit::textChanged, this, [this] {
        search();
        emit changed();
    });
    connect(&workspace.forecaster, &Forecaster::changed, this, &TaskSearch::search);
}

const TaskGraph* TaskSearch::graph() const {
    const auto& workload = workspace_.forecaster.workload();
    return otherGraph_ || !workload ? otherGraph_.get() : workload->graph.get();
}

void TaskSearch::searchIn(std::shared_ptr<const TaskGraph> graph) {
    if (graph != otherGraph_) {
        otherGraph_ = std::move(graph);
        search();
    }
}

IdVector<TaskId, bool> TaskSearch::matchesIn(const TaskGraph& graph) const {
    const QString wanted = field_->text();
    const auto contains = [&](const std::string& name) {
        return qt(name).contains(wanted, Qt::CaseInsensitive);
    };
    IdVector<KindId, bool> kindMatches;
    for (const std::string& kind : graph.kinds) {
        kindMatches.add(contains(kind));
    }
    IdVector<TaskId, bool> found;
    for (const Task& task : graph.tasks) {
        found.add(kindMatches[task.kind] || contains(task.name));
    }
    return found;
}

void TaskSearch::search() {
    inOrder_.clear();
    if (graph() == nullptr || !isActive()) {
        count_->clear();
        return;
    }
    matches_ = matchesIn(*graph());
    for (const TaskId task : matches_.ids()) {
        if (matches_[task]) {
            inOrder_.push_back(task);
        }
    }
    count_->setText(tr("%L1 found").arg(inOrder_.size()));
}

void TaskSearch::selectNext(bool backwards) {
    if (inOrder_.empty()) {
        return;
    }
    const auto current = std::ranges::find(inOrder_, workspace_.selection.taskIn(*graph()));
    const std::size_t count = inOrder_.size();
    const std::size_t next =
        current == inOrder_.end()
            ? 0
            : (current - inOrder_.begin() + (backwards ? count - 1 : 1)) % count;
    workspace_.selection.select(Selection::Type::Task, graph()->tasks[inOrder_[next]].name);
}

bool TaskSearch::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::KeyPress) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter) {
            selectNext(key->modifiers().testFlag(Qt::ShiftModifier));
            return true;
        }
        if (key->key() == Qt::Key_Escape) {
            field_->clear();
            return true;
        }
    }
    return QWidget::eventFilter(watched, event);
}

} // namespace forerun
