#include "widgets/dag/graph_picture.h"

#include "core/base/text.h"
#include "core/chart/theme.h"
#include "widgets/common/facts/words.h"
#include "widgets/common/gantt/painter_surface.h"

namespace forerun {
namespace {

double distanceToSegment(QPointF point, QPointF from, QPointF to) {
    const QPointF along = to - from;
    const double lengthSquared = QPointF::dotProduct(along, along);
    const double share =
        lengthSquared > 0
            ? std::clamp(QPointF::dotProduct(point - from, along) / lengthSquared, 0.0, 1.0)
            : 0;
    return QLineF(point, from + along * share).length();
}

// A route is drawn as curves that leave and arrive level; this follows them in short pieces.
double distanceToRoute(QPointF point, const std::vector<Point>& route) {
    constexpr int pieces = 8;
    double nearest = std::numeric_limits<double>::infinity();
    for (std::size_t i = 1; i < route.size(); ++i) {
        const auto [first, second] = controlPointsOf(route[i - 1], route[i]);
        QPointF last = toQPoint(route[i - 1]);
        for (int piece = 1; piece <= pieces; ++piece) {
            const double t = static_cast<double>(piece) / pieces;
            const double s = 1 - t;
            const QPointF next = s * s * s * toQPoint(route[i - 1]) + 3 * s * s * t * first +
                                 3 * s * t * t * second + t * t * t * toQPoint(route[i]);
            nearest = std::min(nearest, distanceToSegment(point, std::exchange(last, next), next));
        }
    }
    return nearest;
}

} // namespace

struct GraphPicture::Layout {
    std::vector<int> cards; ///< Those that were laid out, as the layout numbers them.
    std::vector<LayoutEdge> edges;
    double cardWidth = 0;
    GraphLayout result;
};

std::vector<Point> directRoute(const Box& from, const Box& to) {
    return {{from.right(), from.centre().y}, {to.x, to.centre().y}};
}

std::pair<QPointF, QPointF> controlPointsOf(Point from, Point to) {
    constexpr double backwardsBulge = 50;
    const double pull = to.x >= from.x ? (to.x - from.x) / 2 : backwardsBulge;
    return {{from.x + pull, from.y}, {to.x - pull, to.y}};
}

GraphPicture::GraphPicture(std::shared_ptr<const Workload> workload, const std::set<KindId>& folded,
                           const GraphPicture* previous, const Progress& progress)
    : workload_(std::move(workload)), graph_(*workload_->graph, folded),
      cards_(graph_.vertices.size()) {
    makeCards();
    layOut(previous, progress);

    const LayoutStyle style;
    for (std::size_t i = 0; i < layout_->cards.size(); ++i) {
        cards_[layout_->cards[i]].box = layout_->result.vertices[i];
    }
    routes_ = layout_->result.routes;
    std::vector<bool> placed(cards_.size());
    for (int card = 0; card < std::ssize(cards_); ++card) {
        if (const auto position = chosenPosition(card)) {
            cards_[card].box = {position->x, position->y, layout_->cardWidth, style.vertexHeight};
            placed[card] = true;
        }
    }
    reroute(placed);
}

// A card shows the span of its tasks' 90% ranges.
void GraphPicture::makeCards() {
    std::vector<std::optional<Range>> ranges(cards_.size());
    IdVector<DemandId, std::optional<Range>> rangeOfDemand;
    for (const Demand& demand : workload_->demands) {
        rangeOfDemand.add(demand.reference.time ? std::optional(demand.reference.time->range())
                                                : std::nullopt);
    }
    for (const TaskId task : tasks().tasks.ids()) {
        const int card = graph_.vertexOf[task];
        const std::optional<Range>& own = rangeOfDemand[workload_->demandIds[task]];
        cards_[card].oneStep &= tasks().tasks[task].step == tasks().tasks[taskOf(card)].step;
        cards_[card].unknown |= !own;
        if (own) {
            const Range all = ranges[card].value_or(*own);
            ranges[card] = {0, std::min(all.p05, own->p05), std::max(all.p95, own->p95),
                            all.spreadAssumed || own->spreadAssumed};
        }
    }
    for (int index = 0; index < std::ssize(cards_); ++index) {
        Card& card = cards_[index];
        const Range range = ranges[index].value_or(Range());
        card.name = qt(printable(shortName(isFolded(index) ? tasks().kinds[kindOf(index)]
                                                           : tasks().tasks[taskOf(index)].name)));
        if (card.unknown) {
            card.detail = workload_->demandOf(taskOf(index)).model ? tr("no time at speed 1")
                                                                   : tr("no model");
        } else {
            card.detail =
                qt(formatDurationRange(range.p05, range.p95) + (range.spreadAssumed ? "*" : ""));
            assumesSpread_ |= range.spreadAssumed;
        }
        if (isFolded(index)) {
            card.detail = tr("%L1 × %2").arg(graph_.vertices[index].count).arg(card.detail);
        }
    }
    for (int edge = 0; edge < std::ssize(graph_.edges); ++edge) {
        cards_[graph_.edges[edge].from].outgoing.push_back(edge);
        cards_[graph_.edges[edge].to].incoming.push_back(edge);
    }
}

// A card that the user has put down and not yet connected is left out, so that adding one does not
// stir the others.
void GraphPicture::layOut(const GraphPicture* previous, const Progress& progress) {
    Layout layout;
    std::vector<int> numberOf(cards_.size());
    qsizetype longest = 0;
    for (int index = 0; index < std::ssize(cards_); ++index) {
        const Card& card = cards_[index];
        longest = std::max({longest, card.name.size(), card.detail.size() * 5 / 6});
        if (!card.incoming.empty() || !card.outgoing.empty() || !chosenPosition(index)) {
            numberOf[index] = static_cast<int>(layout.cards.size());
            layout.cards.push_back(index);
        }
    }
    for (const auto [from, to] : graph_.edges) {
        layout.edges.push_back({numberOf[from], numberOf[to]});
    }
    // Counting characters needs no font on this thread. Coarse steps keep small edits from
    // changing the width.
    layout.cardWidth =
        std::clamp(28 * std::ceil(((7.8 * static_cast<double>(longest)) + 14) / 28), 112.0, 196.0);

    const Layout* last = previous != nullptr ? previous->layout_.get() : nullptr;
    if (last != nullptr && last->cards == layout.cards && last->edges == layout.edges &&
        last->cardWidth == layout.cardWidth) {
        layout_ = previous->layout_;
        return;
    }
    layout.result = forerun::layOut(static_cast<int>(layout.cards.size()), layout.edges,
                                    {.vertexWidth = layout.cardWidth, .layerGap = 36}, progress);
    layout_ = std::make_shared<const Layout>(std::move(layout));
}

// Where a task was put also holds for the first of its instances, once it has a `foreach`.
std::optional<Point> GraphPicture::chosenPosition(int card) const {
    const Positions& positions = tasks().workflow->positions;
    const auto find = [](const std::map<std::string, Point>& points, const std::string& name) {
        const auto found = points.find(name);
        return found == points.end() ? std::nullopt : std::optional(found->second);
    };
    const TaskId task = taskOf(card);
    const auto own = isFolded(card) ? find(positions.kinds, tasks().kinds[kindOf(card)])
                                    : find(positions.tasks, tasks().tasks[task].name);
    const bool firstOfStep = task.index() == 0 || tasks().tasks[TaskId(task.index() - 1)].step !=
                                                      tasks().tasks[task].step;
    return own || !firstOfStep || !cards_[card].oneStep
               ? own
               : find(positions.tasks, tasks().stepOf(task).id);
}

void GraphPicture::reroute(const std::vector<bool>& moved) {
    bounds_ = {};
    for (const Card& card : cards_) {
        bounds_ |= toQRect(card.box);
    }
    for (std::size_t edge = 0; edge < routes_.size(); ++edge) {
        const auto [from, to] = graph_.edges[edge];
        // An edge that points backwards between folded kinds would end on the wrong side.
        if (moved[from] || moved[to] || cards_[to].box.x < cards_[from].box.x) {
            routes_[edge] = directRoute(cards_[from].box, cards_[to].box);
        }
        const auto [top, bottom] = std::ranges::minmax(routes_[edge], {}, &Point::y);
        bounds_.setTop(std::min(bounds_.top(), top.y));
        bounds_.setBottom(std::max(bounds_.bottom(), bottom.y));
    }
}

Positions GraphPicture::move(const std::vector<bool>& moving, Point offset) {
    Positions positions;
    for (int card = 0; card < std::ssize(cards_); ++card) {
        if (moving[card]) {
            Box& box = cards_[card].box;
            box.x = std::round(box.x + offset.x);
            box.y = std::round(box.y + offset.y);
            (isFolded(card) ? positions.kinds[tasks().kinds[kindOf(card)]]
                            : positions.tasks[tasks().tasks[taskOf(card)].name]) = {box.x, box.y};
        }
    }
    reroute(moving);
    return positions;
}

std::optional<int> GraphPicture::cardAt(Point point, double reach) const {
    for (int card = static_cast<int>(cards_.size()) - 1; card >= 0; --card) {
        const Box& box = cards_[card].box;
        if (Box{box.x - reach, box.y, box.width + (2 * reach), box.height}.contains(point)) {
            return card;
        }
    }
    return std::nullopt;
}

std::optional<int> GraphPicture::edgeAt(Point point, double reach) const {
    std::optional<int> found;
    for (int edge = 0; edge < std::ssize(routes_); ++edge) {
        const auto [top, bottom] = std::ranges::minmax(routes_[edge], {}, &Point::y);
        if (point.y < top.y - reach || point.y > bottom.y + reach) {
            continue;
        }
        if (const double distance = distanceToRoute(toQPoint(point), routes_[edge]);
            distance < reach) {
            reach = distance;
            found = edge;
        }
    }
    return found;
}

Arc GraphPicture::arcOf(int edge) const {
    return *std::ranges::find_if(tasks().dag.arcs(), [&](const Arc& arc) {
        return LayoutEdge{graph_.vertexOf[arc.from], graph_.vertexOf[arc.to]} == graph_.edges[edge];
    });
}

} // namespace forerun
