// The plots of a layered model. They evaluate it many times, so they are made off the GUI thread.
#pragma once

#include "core/models/layered/steering.h"
#include "widgets/common/charts/plot_data.h"
#include "widgets/models/parameter_sliders.h"

namespace forerun {

struct LayeredScene {
    const layered::Objects& objects;
    layered::Target target;
    Scope point;
    int ranks = 1;
    const Progress& progress;

    /// Each application's time on one rank, over its time on more.
    PlotData speedUp() const;
    /// The shares of computing, communicating and waiting in one application, as the ranks grow.
    PlotData timeSplit(const layered::Application& application) const;
    /// The quickest application, over one input and the ranks; or on one core over two inputs.
    PlotData choices(const std::vector<ParameterSliders::Parameter>& inputs,
                     std::size_t along) const;

private:
    std::vector<int> counts() const;
    layered::Outcome outcomeOf(const layered::Application& application, const Scope& at,
                               int count) const;
    PlotAxis ranksAxis() const;
};

} // namespace forerun
