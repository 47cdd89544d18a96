// Looks for a shorter plan by placing all tasks again, in an order that a plan suggests.
#pragma once

#include "core/math/random.h"
#include "core/scheduling/algorithms/list_scheduling.h"

namespace forerun {

/// Each try disturbs the order, nodes and widths of the current plan a little, or plans its mirror
/// image and then the workflow in that one's order. The second packs tasks towards the joins that
/// need their data (forward-backward improvement: Li and Willis, EJOR 56(3), 1992).
class Reshuffler {
public:
    Reshuffler(const Problem& problem, Random& random);

    /// Tries for about so many steps, and returns the shortest plan that it met.
    Sketch improve(Sketch start, double steps, const Progress& progress);

private:
    /// Where a pass puts the tasks that it does not move on purpose.
    enum class Nodes : std::uint8_t { Keep, Choose };

    const Sketch& tryFrom(const Sketch& current, const Progress& progress);
    void disturbOrder(const Sketch& current);
    void rankByTails(const Sketch& current);
    void mirrorOrder(const Sketch& other);
    const Sketch& pass(Direction direction, const Sketch& guide, Nodes nodes, std::size_t moves,
                       const Progress& progress);
    Offer moved(PlanBuilder& builder, TaskId task);

    const Problem& problem_;
    Random& random_;
    PlanBuilder blankForward_;
    PlanBuilder blankBackward_;
    PlanBuilder forward_;
    PlanBuilder backward_;
    Ranks priorities_;
    double spent_ = 0;
};

/// What one pass that chooses every task's node costs. A step is about one edge or gap looked at.
double stepsOfPass(const Problem& problem);

} // namespace forerun
