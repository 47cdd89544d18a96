// The pieces that `paintGantt` is made of.
#pragma once

#include "core/chart/gantt_scene.h"

namespace forerun {

/// The bars of a node's lanes. Only those in view are visited, and those narrower than three
/// pixels are folded together, so the cost is bounded by the width of the plot.
void paintBars(Surface& surface, const GanttScene& scene, const GanttRow& row);

/// A bar for an attempt that did not end well: hollow, so that it differs in more than colour.
void paintHollowBar(Surface& surface, const ChartTheme& theme, const Box& box, Colour colour,
                    Ending ending);
/// At the bar's right end: a cross if it failed, a wall if it was stopped, or an arrow head.
void paintEndMark(Surface& surface, const ChartTheme& theme, const Box& box, Ending ending);
/// A line through the middle of the box, from a tick at its left end.
void paintWaitLine(Surface& surface, const Box& box, Colour colour);

/// Below the bars of a node: its jobs' waits in a batch queue, and its holds with their own waits.
void paintQueues(Surface& surface, const GanttScene& scene, const GanttRow& row);
void paintQueueWait(Surface& surface, const ChartTheme& theme, const Box& box);
void paintHold(Surface& surface, const ChartTheme& theme, const Box& box);

/// The curve as columns rising from the foot of `box`, which `full` would fill.
void paintLoad(Surface& surface, const LoadCurve& curve, const TimeScale& scale, const Box& box,
               double full, const std::function<Colour(KindId)>& colourOf);

/// The selected task's outline, its wait, and arrows for its dependencies and transfers.
void paintSelection(Surface& surface, const GanttScene& scene);

} // namespace forerun
