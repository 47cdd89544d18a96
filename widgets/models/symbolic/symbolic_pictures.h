// The plots of a symbolic model.
#pragma once

#include "core/models/symbolic/validation.h"
#include "widgets/common/charts/plot_data.h"
#include "widgets/models/parameter_sliders.h"
#include "widgets/models/symbolic/reading.h"

namespace forerun {

/// The shares of the largest blocks, stacked, as `input` grows.
PlotData sharesPicture(const Reading& reading, const Scope& point, const std::string& input,
                       SliderReach reach);
/// A block's value as each input in turn is scaled.
PlotData sensitivityPicture(const Reading& reading, const Scope& point, std::size_t block);
/// For the reading's amount, or for all. A point's id is the place of its check, times the count of
/// runs, plus its run.
PlotData verdictPicture(const Reading& reading, const symbolic::Validation& validation);

} // namespace forerun
