#include "widgets/dag/graph_picture.h"

#include "core/base/text.h"
#include "core/prediction/kind_summary.h"
#include "widgets/common/appearance.h"
#include "widgets/common/painter_surface.h"
#include "widgets/common/words.h"

#include <QPainter>
#include <QPainterPath>

namespace forerun {
namespace {

constexpr double smallestCardScale = 0.35; // Below it, text cannot be read.
constexpr std::size_t mostCurves = 1'500;  // More edges than these in view are drawn straight.
constexpr double headLength = 7;
constexpr double captionMargin = 17;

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

void paintCurve(QPainter& painter, const std::vector<Point>& route, const QPen& pen) {
    const double direction = route.back().x > route.front().x ? 1 : -1;
    const QPointF tip = toQPoint(route.back());
    const QPointF neck = tip - QPointF(direction * headLength, 0);
    QPainterPath path(toQPoint(route.front()));
    for (std::size_t i = 1; i < route.size(); ++i) {
        const QPointF from = path.currentPosition();
        const QPointF to = i + 1 == route.size() ? neck : toQPoint(route[i]);
        const double middle = std::midpoint(from.x(), to.x());
        path.cubicTo({middle, from.y()}, {middle, to.y()}, to);
    }
    painter.strokePath(path, pen);
    painter.setPen(Qt::NoPen);
    painter.setBrush(pen.color());
    painter.drawPolygon(QPolygonF({tip, neck + QPointF(0, 3.5), neck - QPointF(0, 3.5)}));
}

void paintRoutes(QPainter& painter, const std::vector<const std::vector<Point>*>& routes,
                 Colour colour, double width) {
    const bool curved =
        routes.size() <= mostCurves && painter.transform().m11() >= smallestCardScale / 2;
    painter.setRenderHint(QPainter::Antialiasing, curved);
    QPen pen(toQColor(colour), curved ? width : 1);
    pen.setCosmetic(true);
    QList<QLineF> lines;
    for (const std::vector<Point>* route : routes) {
        if (curved) {
            paintCurve(painter, *route, pen);
            continue;
        }
        for (std::size_t i = 1; i < route->size(); ++i) {
            lines.append({toQPoint((*route)[i - 1]), toQPoint((*route)[i])});
        }
    }
    painter.setPen(pen);
    painter.drawLines(lines);
}

} // namespace

GraphPicture::GraphPicture(std::shared_ptr<const Workload> workload, const std::set<KindId>& folded,
                           const Progress& progress)
    : workload_(std::move(workload)), graph_(*workload_->graph, folded) {
    writeCaptions();
    // Cards are as wide as their captions, within reason. Counting characters is close enough,
    // and needs no font on this thread.
    qsizetype longest = 0;
    for (const Caption& caption : captions_) {
        longest = std::max({longest, caption.name.size(), caption.detail.size() * 5 / 6});
    }
    const double width =
        std::clamp((7.8 * static_cast<double>(longest)) + captionMargin, 80.0, 190.0);
    layout_ = layOut(static_cast<int>(graph_.vertices.size()), graph_.edges,
                     {.vertexWidth = std::round(width), .layerGap = 36}, progress);
}

void GraphPicture::writeCaptions() {
    const TaskGraph& tasks = *workload_->graph;
    const auto kinds = summariseKinds(*workload_);
    for (const auto [task, count] : graph_.vertices) {
        const KindId kindId = tasks.tasks[task].kind;
        const KindSummary& kind = kinds[kindId];
        const auto seconds = workload_->referenceSeconds(task);
        Caption caption{
            qt(printable(shortName(count > 1 ? tasks.kinds[kindId] : tasks.tasks[task].name)))};
        if (count > 1 ? kind.timedTasks == count : seconds.has_value()) {
            caption.detail = qt(count > 1 ? formatDurationRange(kind.shortest, kind.longest)
                                          : formatDuration(*seconds));
        } else {
            caption.unknown = true;
            caption.detail =
                workload_->demandOf(task).model ? tr("no time at speed 1") : tr("time unknown");
        }
        if (count > 1) {
            caption.detail = tr("%L1 × %2").arg(count).arg(caption.detail);
        }
        captions_.push_back(std::move(caption));
    }
}

KindId GraphPicture::kindOf(int vertex) const {
    return workload_->graph->tasks[graph_.vertices[vertex].task].kind;
}

std::optional<int> GraphPicture::vertexAt(Point point) const {
    const auto found =
        std::ranges::find_if(layout_.vertices, [&](const Box& box) { return box.contains(point); });
    return found == layout_.vertices.end()
               ? std::nullopt
               : std::optional(static_cast<int>(found - layout_.vertices.begin()));
}

void GraphPicture::paint(QPainter& painter, const QRectF& visible, const ChartTheme& theme,
                         const Emphasis& emphasis) const {
    paintEdges(painter, visible, theme, emphasis);
    const double scale = painter.transform().m11();
    painter.setRenderHint(QPainter::Antialiasing, scale >= smallestCardScale);
    for (int vertex = 0; vertex < std::ssize(layout_.vertices); ++vertex) {
        QRectF box = toQRect(layout_.vertices[vertex]);
        if (!box.intersects(visible)) {
            continue;
        }
        painter.setOpacity(!emphasis.faded.empty() && emphasis.faded[vertex] ? 0.25 : 1);
        const bool selected = vertex == emphasis.selected;
        if (scale >= smallestCardScale) {
            paintCard(painter, vertex, theme, selected);
        } else {
            box.setSize(box.size().expandedTo(QSizeF(4, 1.5) / scale));
            painter.fillRect(box, toQColor(selected ? theme.text : kindColour(kindOf(vertex))));
        }
    }
    painter.setOpacity(1);
}

void GraphPicture::paintEdges(QPainter& painter, const QRectF& visible, const ChartTheme& theme,
                              const Emphasis& emphasis) const {
    std::vector<const std::vector<Point>*> plain;
    std::vector<const std::vector<Point>*> chosen;
    for (std::size_t edge = 0; edge < graph_.edges.size(); ++edge) {
        const auto [from, to] = graph_.edges[edge];
        if (reachesInto(layout_.routes[edge], visible)) {
            (from == emphasis.selected || to == emphasis.selected ? chosen : plain)
                .push_back(&layout_.routes[edge]);
        }
    }
    paintRoutes(painter, plain,
                mix(theme.mutedText, theme.background, plain.size() > mostCurves ? 0.7 : 0.35), 1);
    paintRoutes(painter, chosen, theme.accent, 2);
}

void GraphPicture::paintCard(QPainter& painter, int vertex, const ChartTheme& theme,
                             bool selected) const {
    constexpr double radius = 5;
    const Caption& caption = captions_[vertex];
    const QRectF box = toQRect(layout_.vertices[vertex]);
    const Colour colour = kindColour(kindOf(vertex));
    painter.setBrush(toQColor(mix(colour, theme.background, 0.82)));
    painter.setPen(QPen(toQColor(colour), 1.5));
    if (graph_.vertices[vertex].count > 1) {
        painter.drawRoundedRect(box.translated(4, -4), radius, radius); // A stack of cards.
    }
    painter.setPen(QPen(toQColor(selected ? theme.text : colour), selected ? 3 : 1.5,
                        caption.unknown ? Qt::DashLine : Qt::SolidLine));
    painter.drawRoundedRect(box, radius, radius);

    const auto write = [&](const QString& text, bool bold, Colour ink, double top) {
        const QRectF line(box.x() + 7, box.y() + top, box.width() - 12, 16);
        painter.setFont(cardFont(bold));
        painter.setPen(toQColor(ink));
        painter.drawText(line, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(text, Qt::ElideMiddle,
                                                          static_cast<int>(line.width())));
    };
    write(caption.name, true, theme.text, 4);
    write(caption.detail, false, caption.unknown ? theme.wait : theme.mutedText, 20);
}

} // namespace forerun
