// A workload's graph as cards and routes: folded, laid out, and with the user's positions applied.
#pragma once

#include "core/prediction/workload.h"
#include "core/workflow/folded_graph.h"

#include <QCoreApplication>
#include <QRectF>

namespace forerun {

/// Built off the GUI thread. Cards are numbered as the folded graph's vertices.
class GraphPicture {
    Q_DECLARE_TR_FUNCTIONS(forerun::GraphPicture)

public:
    struct Card {
        Box box;
        QString name;
        QString detail;
        bool unknown = false; ///< Some of its tasks have no time.
        bool oneStep = true;  ///< All of its tasks come from one step, so it can be connected.
        std::vector<int> incoming;
        std::vector<int> outgoing;
    };

    /// Takes over the layout of `previous`, which may be null, if the shape is the same.
    GraphPicture(std::shared_ptr<const Workload> workload, const std::set<KindId>& folded,
                 const GraphPicture* previous, const Progress& progress);

    const Workload& workload() const { return *workload_; }
    const TaskGraph& tasks() const { return *workload_->graph; }
    const FoldedGraph& graph() const { return graph_; }
    const std::vector<Card>& cards() const { return cards_; }
    const std::vector<std::vector<Point>>& routes() const { return routes_; }
    QRectF bounds() const { return bounds_; }
    /// Whether a range on some card rests on an assumed spread.
    bool assumesSpread() const { return assumesSpread_; }

    TaskId taskOf(int card) const { return graph_.vertices[card].task; }
    KindId kindOf(int card) const { return tasks().tasks[taskOf(card)].kind; }
    bool isFolded(int card) const { return graph_.vertices[card].count > 1; }
    /// The topmost card within `reach` of the point, sideways.
    std::optional<int> cardAt(Point point, double reach = 0) const;
    std::optional<int> edgeAt(Point point, double reach) const;
    /// One of the task graph's edges that the edge stands for.
    Arc arcOf(int edge) const;

    /// Moves cards, and returns their new positions as a workflow keeps them.
    Positions move(const std::vector<bool>& moving, Point offset);

private:
    struct Layout;

    void makeCards();
    void layOut(const GraphPicture* previous, const Progress& progress);
    std::optional<Point> chosenPosition(int card) const;
    void reroute(const std::vector<bool>& moved);

    std::shared_ptr<const Workload> workload_;
    FoldedGraph graph_;
    std::shared_ptr<const Layout> layout_;
    std::vector<Card> cards_;
    std::vector<std::vector<Point>> routes_;
    QRectF bounds_;
    bool assumesSpread_ = false;
};

/// From the middle of one card's right side to the middle of the other's left.
std::vector<Point> directRoute(const Box& from, const Box& to);
/// Those of the cubic curve that is drawn between two points of a route.
std::pair<QPointF, QPointF> controlPointsOf(Point from, Point to);

} // namespace forerun
