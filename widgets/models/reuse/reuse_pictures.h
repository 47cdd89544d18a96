// The plots of a reuse model. The first three follow Marin and Mellor-Crummey's.
#pragma once

#include "core/models/reuse/reuse_model.h"
#include "widgets/common/charts/plot_data.h"

#include <QCoreApplication>

namespace forerun {

/// All that it is given must outlive it.
struct ReusePictures {
    Q_DECLARE_TR_FUNCTIONS(forerun::ReusePictures)

public:
    const reuse::Program& program;
    const Scope& size;
    const reuse::Workings& workings; ///< At that size.
    std::size_t reference;
    const Processor& processor;

    /// The reference's histogram at each size.
    PlotData measured() const;
    /// The laws of its distances along one parameter, up to `farthest`, over the measured ones.
    PlotData laws(const std::string& parameter, double farthest) const;
    /// Its histogram at the size, with each cache's capacity across it.
    PlotData atSize() const;
    /// Of the program and of the reference, over the size of the cache.
    PlotData missRatio() const;

private:
    PlotData histogramFrame(std::vector<PlotLine> lines) const;
    std::vector<PlotLine> capacities(double from, double to) const;
};

/// "n=100, m=2"
QString sizeText(const Scope& size);

} // namespace forerun
