#include "widgets/dag/graph_painter.h"

#include "widgets/common/appearance.h"
#include "widgets/common/facts/run_words.h"
#include "widgets/common/gantt/painter_surface.h"

#include <QLocale>
#include <QPainter>
#include <QPainterPath>

#include <array>
#include <deque>
#include <unordered_set>

namespace forerun {
namespace {

constexpr std::size_t mostCurves = 400; // More edges than these in view are drawn straight.
constexpr double headLength = 7;

QFont cardFont(bool bold) {
    QFont font;
    font.setPixelSize(bold ? 12 : 11);
    font.setBold(bold);
    return font;
}

bool reachesInto(const std::vector<Point>& route, const QRectF& visible) {
    const auto [left, right] = std::minmax(route.front().x, route.back().x);
    const auto [top, bottom] = std::ranges::minmax(route, {}, &Point::y);
    return right >= visible.left() && left <= visible.right() && bottom.y >= visible.top() &&
           top.y <= visible.bottom();
}

QPen edgePen(Colour colour, double width, Qt::PenStyle style = Qt::SolidLine) {
    QPen pen(toQColor(colour), width, style);
    pen.setCosmetic(true);
    return pen;
}

} // namespace

GraphPainter::GraphPainter(QPainter& painter, const GraphPicture& picture, const GraphStyle& style,
                           const ChartTheme& theme)
    : painter_(painter), picture_(picture), style_(style), theme_(theme),
      scale_(painter.transform().m11()) {}

void GraphPainter::paint(const QRectF& visible, Part part, QPointF offset) {
    // How edges are drawn depends on all that is visible, but only the clipped part needs painting.
    dirty_ =
        painter_.hasClipping() ? painter_.clipBoundingRect().adjusted(-12, -12, 12, 12) : visible;
    paintEdges(visible, part, offset);
    painter_.setRenderHint(QPainter::Antialiasing, scale_ >= smallestCardScale);
    for (int card = 0; card < std::ssize(picture_.cards()); ++card) {
        const bool selected = style_.selected[card];
        QRectF box = toQRect(picture_.cards()[card].box).translated(offset);
        if ((part != Part::All && selected != (part == Part::Selected)) ||
            !box.intersects(dirty_)) {
            continue;
        }
        if (scale_ >= smallestCardScale) {
            paintCard(card, box);
            paintStates(card, box);
        } else {
            box.setSize(box.size().expandedTo(QSizeF(4, selected ? 3 : 1.5) / scale_));
            const Colour own =
                mix(style_.colours[card], theme_.background, style_.faded[card] ? 0.7 : 0);
            painter_.fillRect(box, toQColor(selected ? theme_.text : own));
            paintUrgentState(card, box);
        }
    }
}

void GraphPainter::paintEdges(const QRectF& visible, Part part, QPointF offset) {
    const auto boxOf = [&](int card) {
        Box box = picture_.cards()[card].box;
        return style_.selected[card]
                   ? Box{box.x + offset.x(), box.y + offset.y(), box.width, box.height}
                   : box;
    };
    std::array<Routes, 4> byRole;
    std::deque<std::vector<Point>> stretched;
    std::size_t count = 0;
    for (std::size_t edge = 0; edge < picture_.routes().size(); ++edge) {
        const auto [from, to] = picture_.graph().edges[edge];
        if (part != Part::All &&
            (style_.selected[from] || style_.selected[to]) != (part == Part::Selected)) {
            continue;
        }
        const auto& route = part == Part::Selected
                                ? stretched.emplace_back(directRoute(boxOf(from), boxOf(to)))
                                : picture_.routes()[edge];
        count += count <= mostCurves && reachesInto(route, visible) ? 1 : 0;
        if (reachesInto(route, dirty_)) {
            byRole[static_cast<std::size_t>(style_.edges[edge])].push_back(&route);
        }
    }
    const bool curved = count <= mostCurves;
    const auto routesOf = [&](GraphStyle::Role role) -> const Routes& {
        return byRole[static_cast<std::size_t>(role)];
    };
    paintRoutes(routesOf(GraphStyle::Role::Plain),
                edgePen(mix(theme_.mutedText, theme_.background, curved ? 0.35 : 0.65), 1), curved);
    paintRoutes(routesOf(GraphStyle::Role::Upstream), edgePen(theme_.wait, curved ? 1.8 : 1),
                curved);
    paintRoutes(routesOf(GraphStyle::Role::Downstream), edgePen(theme_.accent, curved ? 1.8 : 1),
                curved);
    paintRoutes(routesOf(GraphStyle::Role::Selected), edgePen(theme_.text, 3), true);
}

void GraphPainter::paintRoutes(const Routes& routes, const QPen& pen, bool curved) {
    // Far out, thousands of edges fall on the same pixels, and each such line is drawn once.
    const QTransform transform = painter_.transform();
    QList<QLine> lines;
    std::unordered_set<std::uint64_t> drawn;
    for (const std::vector<Point>* route : routes) {
        if (curved) {
            paintArrow(*route, pen);
            continue;
        }
        for (std::size_t i = 1; i < route->size(); ++i) {
            const QLine line =
                transform.map(QLineF(toQPoint((*route)[i - 1]), toQPoint((*route)[i]))).toLine();
            if (drawn.insert(qHashBits(&line, sizeof line)).second) {
                lines.append(line);
            }
        }
    }
    painter_.resetTransform();
    painter_.setRenderHint(QPainter::Antialiasing, false);
    painter_.setPen(pen);
    painter_.drawLines(lines);
    painter_.setTransform(transform);
}

void GraphPainter::paintArrow(const std::vector<Point>& route, const QPen& pen) {
    const Point neck{route.back().x - headLength, route.back().y};
    QPainterPath path(toQPoint(route.front()));
    for (std::size_t i = 1; i < route.size(); ++i) {
        const Point to = i + 1 == route.size() ? neck : route[i];
        const auto [first, second] = controlPointsOf(route[i - 1], to);
        path.cubicTo(first, second, toQPoint(to));
    }
    painter_.setRenderHint(QPainter::Antialiasing);
    painter_.strokePath(path, pen);
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(pen.color());
    painter_.drawPolygon(
        QPolygonF({toQPoint(route.back()), {neck.x, neck.y + 3.5}, {neck.x, neck.y - 3.5}}));
}

void GraphPainter::paintCard(int card, const QRectF& box) {
    constexpr double radius = 5;
    const GraphPicture::Card& own = picture_.cards()[card];
    const bool selected = style_.selected[card];
    const auto shade = [&](Colour colour) {
        return toQColor(mix(colour, theme_.background, style_.faded[card] ? 0.6 : 0));
    };
    const Colour colour = style_.colours[card];
    painter_.setBrush(
        shade(mix(colour, theme_.background, own.unknown ? 1 : (style_.scale ? 0.55 : 0.82))));
    painter_.setPen(QPen(shade(colour), 1.5));
    if (picture_.isFolded(card)) {
        painter_.drawRoundedRect(box.translated(4, -4), radius, radius); // A stack of cards.
    }
    painter_.setPen(QPen(shade(selected ? theme_.text : colour), selected ? 2.5 : 1.5,
                         own.unknown ? Qt::DashLine : Qt::SolidLine));
    painter_.drawRoundedRect(box, radius, radius);

    const auto write = [&](const QString& text, bool bold, Colour ink, double top) {
        const QRectF line(box.x() + 8, box.y() + top, box.width() - 13, 16);
        painter_.setFont(cardFont(bold));
        painter_.setPen(shade(ink));
        painter_.drawText(line, Qt::AlignVCenter,
                          painter_.fontMetrics().elidedText(text, Qt::ElideMiddle,
                                                            static_cast<int>(line.width())));
    };
    write(own.name, true, theme_.text, 4);
    write(own.detail, own.unknown,
          own.unknown ? theme_.wait : mix(theme_.text, theme_.mutedText, 0.5), 20);
}

void GraphPainter::paintStateMark(TaskState state, const QRectF& box) {
    QPixmap& mark = marks_[state];
    if (mark.isNull()) {
        const double pixels = box.width() * scale_ * painter_.device()->devicePixelRatioF();
        mark = RunWords::iconOf(state).pixmap(QSize(2, 2) * qRound(std::max(1.0, pixels)), 1);
    }
    painter_.setRenderHint(QPainter::SmoothPixmapTransform);
    painter_.drawPixmap(box, mark, mark.rect());
}

// A tag on the card's upper edge. That of a folded kind has a count beside each mark.
void GraphPainter::paintStates(int card, const QRectF& box) {
    if (style_.states.empty() || style_.states[card].total() == 0) {
        return;
    }
    constexpr double side = 13;
    painter_.setFont(cardFont(false));
    std::vector<std::pair<TaskState, QString>> parts;
    const auto widthOf = [&](const QString& text) {
        return side + (text.isEmpty() ? 0 : painter_.fontMetrics().horizontalAdvance(text) + 4);
    };
    double width = 4;
    for (const TaskState state : allTaskStates) {
        if (const std::size_t count = style_.states[card].of(state); count > 0) {
            parts.emplace_back(
                state, picture_.isFolded(card) ? QLocale().toString(qulonglong{count}) : QString());
            width += widthOf(parts.back().second);
        }
    }
    const QRectF tag(box.right() + 5 - width, box.top() - 10, width, side + 4);
    painter_.setPen(QPen(toQColor(mix(theme_.mutedText, theme_.background, 0.4)), 1));
    painter_.setBrush(toQColor(theme_.background));
    painter_.drawRoundedRect(tag, tag.height() / 2, tag.height() / 2);
    painter_.setPen(toQColor(theme_.text));
    double x = tag.x() + 2;
    for (const auto& [state, text] : parts) {
        paintStateMark(state, {x, tag.y() + 2, side, side});
        painter_.drawText(QRectF(x + side + 1, tag.y(), width, tag.height()), Qt::AlignVCenter,
                          text);
        x += widthOf(text);
    }
}

// Far out there is room only for what has failed or is running.
void GraphPainter::paintUrgentState(int card, const QRectF& box) {
    for (const TaskState state : {TaskState::Failed, TaskState::Running}) {
        if (!style_.states.empty() && style_.states[card].of(state) > 0) {
            const double side = 10 / scale_;
            const QRectF mark(box.left() - side, box.center().y() - (side / 2), side, side);
            paintStateMark(state, mark);
            return;
        }
    }
}

void GraphPainter::paintPorts(int card) {
    if (scale_ < smallestCardScale || !picture_.cards()[card].oneStep) {
        return;
    }
    const Box& box = picture_.cards()[card].box;
    painter_.setRenderHint(QPainter::Antialiasing);
    painter_.setPen(edgePen(theme_.accent, 2));
    painter_.setBrush(toQColor(theme_.background));
    for (const double x : {box.x, box.right()}) {
        painter_.drawEllipse(QPointF(x, box.centre().y), 4.5 / scale_, 4.5 / scale_);
    }
}

} // namespace forerun
