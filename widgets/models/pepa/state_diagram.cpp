#include "widgets/models/pepa/state_diagram.h"

#include "core/base/text.h"
#include "core/models/pepa/system.h"
#include "widgets/common/appearance.h"
#include "widgets/common/facts/words.h"

#include <QGraphicsItem>
#include <QtMath>

namespace forerun {
namespace {

constexpr std::size_t mostDiagramVertices = 400;

// The layout goes from left to right, and a pane beside the text is high rather than wide.
QPointF upright(Point point) {
    return {point.y, point.x};
}

} // namespace

StateDiagram::StateDiagram() {
    setAccessibleName(tr("State diagram"));
    setScene(new QGraphicsScene(this));
    setFrameShape(QFrame::NoFrame);
    setRenderHint(QPainter::Antialiasing);
    connect(scene(), &QGraphicsScene::focusItemChanged, this, [this](QGraphicsItem* item) {
        if (item != nullptr) {
            scene()->clearSelection();
            item->setSelected(true);
            emit lineChosen(item->data(0).toInt());
        }
    });
}

void StateDiagram::showComponent(const pepa::System& system, std::size_t component) {
    const pepa::Component& own = system.components.at(component);
    vertices_.clear();
    edges_.clear();
    goesUp_.clear();
    for (pepa::Index slot = own.first; slot < own.end; ++slot) {
        vertices_.push_back({qt(shortened(system.allSlots[slot].state, 24)),
                             system.allSlots[slot].isStop ? Vertex::Kind::Stop
                             : system.start[slot] > 0     ? Vertex::Kind::Start
                                                          : Vertex::Kind::State});
    }
    for (const pepa::Move& move : system.moves) {
        if (system.allSlots[move.from].component != component ||
            vertices_.size() > mostDiagramVertices) {
            continue;
        }
        const pepa::Activity& activity = system.activities[move.activity];
        const std::string weight = toString(activity.rate.expression);
        const std::string rate =
            !activity.isPassive ? weight : (weight == "1" ? "" : weight + ' ') + "⊤";
        const int label = static_cast<int>(vertices_.size());
        vertices_.push_back({qt(shortened(activity.action + ", " + rate, 24)),
                             Vertex::Kind::Activity, activity.rate.spot.line});
        vertices_[move.from - own.first].line = activity.rate.spot.line;
        edges_.push_back({static_cast<int>(move.from - own.first), label});
        edges_.push_back({label, static_cast<int>(move.to - own.first)});
        // Slots are numbered from the start outwards, so this puts the start at the top.
        goesUp_.insert(goesUp_.end(), {move.to < move.from, move.to <= move.from});
    }
    draw();
}

void StateDiagram::draw() {
    const QSignalBlocker blocker(scene());
    scene()->clear();
    frames_.clear();
    if (vertices_.size() > mostDiagramVertices) {
        scene()
            ->addSimpleText(tr("This component is too large to draw."), font())
            ->setBrush(palette().placeholderText());
    } else if (!vertices_.empty()) {
        int widest = 0;
        for (const Vertex& vertex : vertices_) {
            widest = std::max(widest, fontMetrics().horizontalAdvance(vertex.text));
        }
        std::vector<LayoutEdge> downwards;
        for (std::size_t index = 0; const LayoutEdge& edge : edges_) {
            downwards.push_back(goesUp_[index++] ? LayoutEdge{edge.to, edge.from} : edge);
        }
        const GraphLayout layout = layOut(static_cast<int>(vertices_.size()), downwards,
                                          {fontMetrics().height() + 4.0, widest + 14.0, 14, 6, 10});
        for (std::size_t index = 0; const auto& box : layout.vertices) {
            drawVertex(vertices_[index++], {box.y, box.x, box.height, box.width});
        }
        for (std::size_t index = 0; const LayoutEdge& edge : edges_) {
            drawEdge(edge, layout.routes[index], goesUp_[index]);
            ++index;
        }
    }
    scene()->setSceneRect(scene()->itemsBoundingRect().adjusted(-8, -8, 8, 8));
    fit();
    ensureVisible(sceneRect().center().x(), sceneRect().top(), 1, 1);
}

void StateDiagram::drawVertex(const Vertex& vertex, const QRectF& cell) {
    const bool isActivity = vertex.kind == Vertex::Kind::Activity;
    QRectF frame(0, 0, fontMetrics().horizontalAdvance(vertex.text) + (isActivity ? 4 : 14),
                 cell.height());
    frame.moveCenter(cell.center());
    frames_.push_back(frame);
    QPainterPath outline;
    const double rounding = vertex.kind == Vertex::Kind::Stop ? 0 : 8;
    outline.addRoundedRect(frame, rounding, rounding);
    const QPen pen(toQColor(chartThemeOf(palette()).accent),
                   vertex.kind == Vertex::Kind::Start ? 3 : 1.3);
    QGraphicsPathItem* item =
        scene()->addPath(outline, isActivity ? QPen(Qt::NoPen) : pen, palette().base());
    if (vertex.line > 0) {
        item->setFlags(QGraphicsItem::ItemIsSelectable | QGraphicsItem::ItemIsFocusable);
        item->setData(0, vertex.line);
    }
    auto* label = new QGraphicsSimpleTextItem(vertex.text, item);
    label->setFont(font());
    label->setBrush(isActivity ? palette().placeholderText() : palette().text());
    label->setPos(frame.center() - label->boundingRect().center());
}

void StateDiagram::drawEdge(const LayoutEdge& edge, const std::vector<Point>& route, bool goesUp) {
    std::vector<QPointF> points;
    std::ranges::transform(route, std::back_inserter(points), upright);
    if (goesUp) {
        std::ranges::reverse(points);
    }
    // Edges that go up keep to one side of a state, so that their arrows are told apart.
    const auto anchor = [&](int vertex, double y) {
        const bool isAside = goesUp && vertices_[vertex].kind != Vertex::Kind::Activity;
        const double other = frames_[edge.from + edge.to - vertex].center().x();
        const double side = other < frames_[vertex].center().x() ? -1 : 1;
        return QPointF(
            frames_[vertex].center().x() + (isAside ? side * frames_[vertex].width() / 3 : 0), y);
    };
    points.front() = anchor(edge.from, points.front().y());
    points.back() = anchor(edge.to, points.back().y());
    QPainterPath path(points.front());
    for (const QPointF point : std::span(points).subspan(1)) {
        const QPointF from = path.currentPosition();
        const double middle = (from.y() + point.y()) / 2;
        path.cubicTo({from.x(), middle}, {point.x(), middle}, point);
    }
    const QColor ink = palette().color(QPalette::PlaceholderText);
    scene()->addPath(path, QPen(ink, 1.1))->setZValue(-1);
    if (vertices_[edge.to].kind != Vertex::Kind::Activity) {
        const QPointF tip = points.back();
        const double back = goesUp ? 6 : -6;
        scene()->addPolygon(QPolygonF({tip, tip + QPointF(-3.5, back), tip + QPointF(3.5, back)}),
                            Qt::NoPen, ink);
    }
}

// It shrinks only as far as its text stays legible, and scrolls beyond that.
void StateDiagram::fit() {
    const QSizeF room = QSizeF(size()) - QSizeF(18, 4);
    const double scale = std::clamp(
        std::min(room.width() / sceneRect().width(), room.height() / sceneRect().height()), 0.8,
        1.0);
    setTransform(QTransform::fromScale(scale, scale));
}

void StateDiagram::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    fit();
}

void StateDiagram::changeEvent(QEvent* event) {
    QGraphicsView::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && scene() != nullptr) {
        draw();
    }
}

} // namespace forerun
