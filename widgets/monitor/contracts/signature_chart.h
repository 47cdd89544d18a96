// What the signature scatter shows: the strides of an attempt's ranks in two of the traits, among
// the radii of its behaviours.
#pragma once

#include "core/execution/streams/stream.h"
#include "widgets/common/charts/plot_data.h"

#include <QCoreApplication>

namespace forerun {

class SignatureChart {
    Q_DECLARE_TR_FUNCTIONS(forerun::SignatureChart)

public:
    /// `family` is the attempt's streams, which must outlive it. It shows the strides of `past`.
    SignatureChart(std::span<const Stream> family, const StreamId& current, Interval past);

    static bool hasStrides(std::span<const Stream> family);
    static QString wordsFor(Trait trait);
    /// Computing goes across, and this suits best to go up.
    Trait tellingTrait() const;
    PlotData plot(Trait up) const;

private:
    void addStrides(PlotData& data, Trait up) const;
    void addRadii(PlotData& data, Trait up) const;

    std::span<const Stream> family_;
    StreamId current_;
    Interval past_;
    std::span<const Behaviour> behaviours_;
};

} // namespace forerun
