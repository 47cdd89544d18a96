// The pieces that `paintGantt` is made of.
#pragma once

#include "core/chart/gantt_scene.h"

namespace forerun {

/// The bars of a node's lanes. Only those in view are visited, and those narrower than three
/// pixels are folded together, so the cost is bounded by the width of the plot.
void paintBars(Surface& surface, const GanttScene& scene, const GanttRow& row);

/// The curve as columns rising from the foot of `box`, which `full` would fill.
void paintLoad(Surface& surface, const LoadCurve& curve, const TimeScale& scale, const Box& box,
               double full, const std::function<Colour(KindId)>& colourOf);

/// The selected task's outline, its wait, and arrows for its dependencies and transfers.
void paintSelection(Surface& surface, const GanttScene& scene);

} // namespace forerun
