// How the canvas answers the mouse: selecting, moving, connecting, panning, and dropped models.
#include "core/base/text.h"
#include "widgets/common/facts/words.h"
#include "widgets/common/gantt/painter_surface.h"
#include "widgets/common/model_dialogs.h"
#include "widgets/dag/graph_canvas.h"
#include "widgets/dag/graph_painter.h"

#include <QMimeData>
#include <QMouseEvent>

namespace forerun {
namespace {

constexpr double portReach = 9; // In pixels, as is the next.
constexpr double edgeReach = 5;

bool extendsSelection(Qt::KeyboardModifiers modifiers) {
    return modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
}

} // namespace

Point GraphCanvas::pointOf(QPointF position) const {
    return toPoint(transform().inverted().map(position));
}

std::optional<int> GraphCanvas::cardAt(QPointF position) const {
    return picture_ ? picture_->cardAt(pointOf(position), std::min(portReach / scale_, 16.0))
                    : std::nullopt;
}

// The card, and whether the port is the one on its right.
std::optional<std::pair<int, bool>> GraphCanvas::portAt(QPointF position) const {
    const auto card = cardAt(position);
    if (!card || scale_ < GraphPainter::smallestCardScale || !picture_->cards()[*card].oneStep) {
        return std::nullopt;
    }
    const Box& box = picture_->cards()[*card].box;
    const bool right = pointOf(position).x > box.centre().x;
    const QPointF port = transform().map(QPointF(right ? box.right() : box.x, box.centre().y));
    return QLineF(port, position).length() <= portReach ? std::optional(std::pair(*card, right))
                                                        : std::nullopt;
}

void GraphCanvas::selectCards(const std::vector<int>& cards, bool extend) {
    const TaskGraph& graph = picture_->tasks();
    if (cards.size() == 1 && !extend && picture_->isFolded(cards.front())) {
        workspace_.selection.select(Selection::Type::Kind,
                                    graph.kinds[picture_->kindOf(cards.front())]);
        return;
    }
    std::vector<bool> named(picture_->cards().size());
    for (const int card : cards) {
        named[card] = true;
    }
    const auto isNamed = [&](TaskId task) -> bool {
        return named[picture_->graph().vertexOf[task]];
    };
    const bool leaves = extend && std::ranges::all_of(cards, [&](int card) -> bool {
                            return style_.selected[card];
                        });
    std::vector<TaskId> tasks =
        extend ? workspace_.selection.tasksIn(graph) : std::vector<TaskId>();
    std::erase_if(tasks, isNamed);
    for (const TaskId task : graph.tasks.ids()) {
        if (!leaves && isNamed(task)) {
            tasks.push_back(task);
        }
    }
    workspace_.selection.selectAll(Selection::Type::Task, graph.namesOf(tasks));
}

void GraphCanvas::selectEdge(int edge) {
    const auto [from, to] = picture_->arcOf(edge);
    workspace_.selection.selectAll(Selection::Type::Edge, picture_->tasks().namesOf({from, to}));
}

StepLink GraphCanvas::linkOf(int edge) const {
    const auto [from, to] = picture_->arcOf(edge);
    return {picture_->tasks().stepOf(from).id, picture_->tasks().stepOf(to).id};
}

// The cards move at once; the picture that follows the edit will have them in the same place.
void GraphCanvas::moveSelection(Point offset) {
    if (!style_.currentCard) {
        return;
    }
    auto moved = std::make_shared<GraphPicture>(*picture_);
    showingAll_ = false;
    if (WorkflowEdits(workspace_).move(moved->move(style_.selected, offset))) {
        setPicture(std::move(moved));
    }
}

void GraphCanvas::addTaskAt(QPointF position) {
    const Point centre = pointOf(position);
    Point corner{std::round(centre.x - 56), std::round(centre.y - 20)};
    while (picture_ && picture_->cardAt({corner.x + 56, corner.y + 20})) {
        corner.y += 54;
    }
    showingAll_ = false;
    WorkflowEdits(workspace_).addTask(corner);
}

QString GraphCanvas::refusal() const {
    const auto* linking = std::get_if<Linking>(&gesture_);
    return linking != nullptr ? linking->refusal : QString();
}

void GraphCanvas::mousePressEvent(QMouseEvent* event) {
    if (picture_ && std::holds_alternative<std::monostate>(gesture_)) {
        pointer_ = event->position();
        drag_.press(pointer_);
        gesture_ = gestureAt(*event);
        backdrop_ = {};
    }
}

GraphCanvas::Gesture GraphCanvas::gestureAt(const QMouseEvent& event) {
    if (event.button() != Qt::LeftButton) {
        return Panning();
    }
    if (const auto port = portAt(pointer_)) {
        return startLink(port->first, port->second, {});
    }
    if (const auto card = cardAt(pointer_)) {
        if (!style_.selected[*card] || extendsSelection(event.modifiers())) {
            selectCards({*card}, extendsSelection(event.modifiers()));
        }
        return Moving{*card};
    }
    const Point point = pointOf(pointer_);
    if (const auto edge = scale_ >= GraphPainter::smallestCardScale
                              ? picture_->edgeAt(point, edgeReach / scale_)
                              : std::nullopt) {
        const auto [from, to] = picture_->graph().edges[*edge];
        if (picture_->cards()[from].oneStep && picture_->cards()[to].oneStep) {
            // The end nearer the pointer comes loose.
            const auto distanceTo = [&](Point end) {
                return std::hypot(end.x - point.x, end.y - point.y);
            };
            const bool head = distanceTo(picture_->routes()[*edge].back()) <=
                              distanceTo(picture_->routes()[*edge].front());
            return startLink(head ? from : to, head, edge);
        }
    }
    return Banding{{toQPoint(point), toQPoint(point)}};
}

GraphCanvas::Linking GraphCanvas::startLink(int anchor, bool forwards,
                                            std::optional<int> replaced) const {
    const TaskGraph& graph = picture_->tasks();
    return {anchor, forwards, replaced,
            Reach(graph, graph.tasks[picture_->taskOf(anchor)].step,
                  forwards ? Reach::Direction::Upstream : Reach::Direction::Downstream)};
}

void GraphCanvas::aimLink(Linking& linking) const {
    linking.target = cardAt(pointer_) == linking.anchor ? std::nullopt : cardAt(pointer_);
    linking.refusal.clear();
    if (!linking.target) {
        return;
    }
    const TaskGraph& graph = picture_->tasks();
    std::vector<std::string> path = graph.namesOf(
        linking.forbidden.pathTo(graph.tasks[picture_->taskOf(*linking.target)].step));
    if (path.size() > 5) {
        path.erase(path.begin() + 3, path.end() - 2);
        path[2] = "…";
    }
    if (!picture_->cards()[*linking.target].oneStep) {
        linking.refusal = tr("Unfold this kind first, to choose one of its tasks");
    } else if (path.size() == 1) {
        linking.refusal = tr("Tasks of one 'foreach' cannot wait for each other");
    } else if (!path.empty()) {
        linking.refusal =
            tr("This would close a cycle, since there is already %1").arg(qt(join(path, " → ")));
    }
}

void GraphCanvas::mouseMoveEvent(QMouseEvent* event) {
    pointer_ = event->position();
    const auto step = drag_.move(pointer_);
    if (std::holds_alternative<std::monostate>(gesture_)) {
        setCursor(portAt(pointer_) ? Qt::CrossCursor : Qt::ArrowCursor);
        if (const auto card = cardAt(pointer_); card != std::exchange(hovered_, card)) {
            update();
        }
    } else if (!step) {
        return;
    } else if (auto* moving = std::get_if<Moving>(&gesture_)) {
        moving->offset += *step / scale_;
    } else if (auto* banding = std::get_if<Banding>(&gesture_)) {
        banding->band.setBottomRight(toQPoint(pointOf(pointer_)));
    } else if (auto* linking = std::get_if<Linking>(&gesture_)) {
        aimLink(*linking);
        setCursor(linking->refusal.isEmpty() ? Qt::CrossCursor : Qt::ForbiddenCursor);
    } else {
        pan(step->toPoint());
    }
    if (step) {
        update();
    }
}

void GraphCanvas::mouseReleaseEvent(QMouseEvent* event) {
    const Gesture gesture = std::exchange(gesture_, {});
    const auto waiting = std::exchange(waitingPicture_, nullptr);
    unsetCursor();
    if (drag_.release()) {
        click(gesture, *event);
    } else {
        finish(gesture, event->modifiers());
    }
    if (waiting) {
        setPicture(waiting);
    }
    viewChanged();
}

void GraphCanvas::click(const Gesture& gesture, const QMouseEvent& event) {
    const bool extend = extendsSelection(event.modifiers());
    if (const auto* moving = std::get_if<Moving>(&gesture); moving != nullptr && !extend) {
        selectCards({moving->card});
    } else if (const auto* linking = std::get_if<Linking>(&gesture)) {
        linking->replaced ? selectEdge(*linking->replaced) : selectCards({linking->anchor}, extend);
    } else if (std::holds_alternative<Banding>(gesture) && !extend) {
        workspace_.selection.clear();
    } else if (std::holds_alternative<Panning>(gesture) && event.button() == Qt::RightButton) {
        if (const auto card = cardAt(event.position()); card && !style_.selected[*card]) {
            selectCards({*card});
        }
        emit menuRequested(event.position().toPoint());
    }
}

void GraphCanvas::finish(const Gesture& gesture, Qt::KeyboardModifiers modifiers) {
    if (const auto* moving = std::get_if<Moving>(&gesture)) {
        moveSelection(toPoint(moving->offset));
    } else if (const auto* banding = std::get_if<Banding>(&gesture)) {
        std::vector<int> inside;
        for (int card = 0; card < std::ssize(picture_->cards()); ++card) {
            if (banding->band.normalized().intersects(toQRect(picture_->cards()[card].box))) {
                inside.push_back(card);
            }
        }
        selectCards(inside, extendsSelection(modifiers));
    } else if (const auto* linking = std::get_if<Linking>(&gesture);
               linking != nullptr && linking->target && linking->refusal.isEmpty()) {
        const auto stepOf = [&](int card) {
            return picture_->tasks().stepOf(picture_->taskOf(card)).id;
        };
        const auto [parent, child] = linking->forwards
                                         ? std::pair(linking->anchor, *linking->target)
                                         : std::pair(*linking->target, linking->anchor);
        WorkflowEdits(workspace_)
            .link({stepOf(parent), stepOf(child)},
                  linking->replaced ? std::optional(linkOf(*linking->replaced)) : std::nullopt);
    }
}

void GraphCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    const auto card = cardAt(event->position());
    if (!picture_ || event->button() != Qt::LeftButton) {
        return;
    }
    if (!card) {
        addTaskAt(event->position());
    } else if (picture_->isFolded(*card)) {
        emit foldToggled(picture_->kindOf(*card));
    } else {
        selectCards({*card});
        emit workspace_.selection.renameWanted();
    }
}

void GraphCanvas::wheelEvent(QWheelEvent* event) {
    zoom(std::pow(1.25, event->angleDelta().y() / 120.0), event->position());
}

void GraphCanvas::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Escape) {
        QWidget::keyPressEvent(event);
    } else if (std::holds_alternative<std::monostate>(std::exchange(gesture_, {}))) {
        workspace_.selection.clear();
    } else {
        viewChanged();
    }
}

void GraphCanvas::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->hasFormat(modelMimeType));
}

void GraphCanvas::dragMoveEvent(QDragMoveEvent* event) {
    hovered_ = cardAt(event->position());
    event->setAccepted(hovered_.has_value());
    update();
}

// On a folded card, or with Shift, the model goes to the whole kind. On one of several selected
// cards, it goes to them all.
void GraphCanvas::dropEvent(QDropEvent* event) {
    const auto card = cardAt(event->position());
    if (!card) {
        return;
    }
    const TaskGraph& graph = picture_->tasks();
    Assignment assignment{event->mimeData()->data(modelMimeType).toStdString()};
    if (picture_->isFolded(*card) || event->modifiers().testFlag(Qt::ShiftModifier)) {
        assignment.kind = graph.kinds[picture_->kindOf(*card)];
        workspace_.selection.select(Selection::Type::Kind, assignment.kind);
    } else if (!style_.selected[*card]) {
        selectCards({*card});
    }
    assignment.steps = workspace_.selection.stepsIn(graph);
    event->setDropAction(Qt::CopyAction);
    event->accept();
    assignWithMapping(workspace_, assignment, false, this);
}

} // namespace forerun
