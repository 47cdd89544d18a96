#include "widgets/dag/graph_commands.h"

#include "widgets/common/facts/words.h"
#include "widgets/common/gantt/painter_surface.h"

#include <QClipboard>
#include <QShortcut>

namespace forerun {

GraphCommands::GraphCommands(Workspace& workspace, GraphCanvas& canvas)
    : QMenu(&canvas), workspace_(workspace), canvas_(canvas) {
    add(tr("Add Task"), {Qt::Key_N, Qt::Key_Insert},
        [this] { canvas_.addTaskAt(openedAt_.value_or(canvas_.rect().center())); });
    add(tr("Rename"), {Qt::Key_F2}, [this] { emit workspace_.selection.renameWanted(); });
    add(tr("Connect First Selected to Last"), {Qt::Key_L}, [this] { connectSelection(); });
    add(tr("Select Its Next Edge"), {Qt::Key_E}, [this] { selectNextEdge(); });
    addSeparator();
    add(tr("Cut"), {QKeySequence::Cut}, [this] {
        copy();
        edits().remove(selectedSteps());
    });
    add(tr("Copy"), {QKeySequence::Copy}, [this] { copy(); });
    add(tr("Paste"), {QKeySequence::Paste},
        [this] { edits().paste(QApplication::clipboard()->text().toStdString()); });
    add(tr("Duplicate"), {Qt::CTRL | Qt::Key_D}, [this] {
        if (const StepIds steps = selectedSteps(); !steps.empty()) {
            edits().paste(edits().copy(steps));
        }
    });
    add(tr("Delete"), {Qt::Key_Delete, Qt::Key_Backspace}, [this] { remove(); });
    addSeparator();
    add(tr("Select All"), {QKeySequence::SelectAll}, [this] {
        std::vector<int> all(canvas_.picture()->cards().size());
        std::iota(all.begin(), all.end(), 0);
        canvas_.selectCards(all);
    });
    add(tr("Fold or Unfold Its Kind"), {Qt::Key_Return}, [this] {
        if (const auto card = canvas_.graphStyle().currentCard) {
            emit canvas_.foldToggled(canvas_.picture()->kindOf(*card));
        }
    });
    add(tr("Tidy Up"), {Qt::Key_T}, [this] {
        edits().forgetPositions();
        canvas_.showAll();
    });
    addArrowKeys();

    connect(&canvas, &GraphCanvas::menuRequested, this, [this](QPoint position) {
        openedAt_ = position;
        popup(canvas_.mapToGlobal(position));
    });
    connect(this, &QMenu::aboutToHide, this, [this] { openedAt_.reset(); }, Qt::QueuedConnection);
}

void GraphCommands::add(const QString& text, const QList<QKeySequence>& keys,
                        std::function<void()> command) {
    QAction* action = addAction(text, this, [this, command = std::move(command)] {
        if (canvas_.picture()) {
            command();
        }
    });
    action->setShortcuts(keys);
    action->setShortcutContext(Qt::WidgetShortcut);
    action->setShortcutVisibleInContextMenu(true);
    canvas_.addAction(action);
}

void GraphCommands::addArrowKeys() {
    constexpr double nudge = 16;
    const std::map<Qt::Key, QPointF> directions{{Qt::Key_Left, {-1, 0}},
                                                {Qt::Key_Right, {1, 0}},
                                                {Qt::Key_Up, {0, -1}},
                                                {Qt::Key_Down, {0, 1}}};
    const auto on = [this](QKeyCombination key, const auto& command) {
        new QShortcut(key, &canvas_, this, command, Qt::WidgetShortcut);
    };
    for (const auto& entry : directions) {
        const QPointF direction = entry.second;
        on(entry.first, [this, direction] { walk(direction, false); });
        on(Qt::SHIFT | entry.first, [this, direction] { walk(direction, true); });
        on(Qt::CTRL | entry.first,
           [this, direction] { canvas_.moveSelection(toPoint(direction * nudge)); });
    }
}

// By the newest graph, since the picture may not yet have a task that was just added.
StepIds GraphCommands::selectedSteps() const {
    const auto& workload = workspace_.forecaster.workload();
    return workload ? workspace_.selection.stepsIn(*workload->graph) : StepIds();
}

// To the nearest card in that direction, where being off to the side counts double.
void GraphCommands::walk(QPointF direction, bool extend) {
    if (!canvas_.picture() || canvas_.picture()->cards().empty()) {
        return;
    }
    const std::vector<GraphPicture::Card>& cards = canvas_.picture()->cards();
    const GraphStyle& style = canvas_.graphStyle();
    if (!style.currentCard) {
        canvas_.selectCards({0});
        return;
    }
    std::optional<std::pair<double, int>> nearest;
    for (int card = 0; card < std::ssize(cards); ++card) {
        const QPointF offset =
            toQPoint(cards[card].box.centre()) - toQPoint(cards[*style.currentCard].box.centre());
        const double ahead = QPointF::dotProduct(offset, direction);
        const std::pair candidate(ahead + (2 * (offset - direction * ahead).manhattanLength()),
                                  card);
        if (ahead > 0 && !(extend && style.selected[card]) && (!nearest || candidate < *nearest)) {
            nearest = candidate;
        }
    }
    if (nearest) {
        canvas_.selectCards({nearest->second}, extend);
    }
}

// The first selected comes before the last. Those between them are only on the way there.
void GraphCommands::connectSelection() {
    const TaskGraph& graph = canvas_.picture()->tasks();
    const std::vector<TaskId> tasks = workspace_.selection.tasksIn(graph);
    if (tasks.size() < 2 || workspace_.selection.type() != Selection::Type::Task) {
        workspace_.document.report(
            {warning({}, tr("connecting needs two tasks").toStdString(),
                     tr("select the first, then the second with Shift").toStdString())});
        return;
    }
    edits().link({graph.stepOf(tasks.front()).id, graph.stepOf(tasks.back()).id});
}

void GraphCommands::selectNextEdge() {
    const GraphPicture& picture = *canvas_.picture();
    const GraphStyle& style = canvas_.graphStyle();
    edgeCard_ = style.currentCard.value_or(edgeCard_);
    if (edgeCard_ >= std::ssize(picture.cards())) {
        return;
    }
    std::vector<int> edges = picture.cards()[edgeCard_].incoming;
    std::ranges::copy(picture.cards()[edgeCard_].outgoing, std::back_inserter(edges));
    std::erase_if(edges, [&](int edge) {
        const auto [from, to] = picture.graph().edges[edge];
        return !picture.cards()[from].oneStep || !picture.cards()[to].oneStep;
    });
    if (!edges.empty()) {
        const auto current = std::ranges::find(edges, style.selectedEdge);
        canvas_.selectEdge(current == edges.end() || current + 1 == edges.end() ? edges.front()
                                                                                : current[1]);
    }
}

void GraphCommands::copy() {
    if (const StepIds steps = selectedSteps(); !steps.empty()) {
        QApplication::clipboard()->setText(qt(edits().copy(steps)));
    }
}

void GraphCommands::remove() {
    const auto edge = canvas_.graphStyle().selectedEdge;
    if (edge ? edits().unlink(canvas_.linkOf(*edge)) : edits().remove(selectedSteps())) {
        workspace_.selection.clear();
    }
}

} // namespace forerun
