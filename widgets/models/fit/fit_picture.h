// Turns one metric's records and law into what a plot draws.
#pragma once

#include "widgets/common/charts/plot_data.h"
#include "widgets/models/fit/fit_slices.h"

namespace forerun {

struct FitViewpoint {
    /// The parameter on the x axis. Without one, all runs are shown in their order.
    std::optional<std::size_t> along;
    std::vector<Slice> slices; ///< One for each parameter; that of `along` means nothing.
    bool logX = false;
    bool logY = false;
    Scope asked;                               ///< The values of the what-if readout.
    const scaling::Candidate* rival = nullptr; ///< Of the fit's law, to be drawn beside it.
};

/// The id of a point is the index of its observation.
PlotData pictureOf(const MetricFit& fit, const FitViewpoint& viewpoint,
                   std::span<const Scope> tasks);

/// The law's median and range along the x axis, for a model without records.
std::string curveCsv(const PlotData& picture);

} // namespace forerun
