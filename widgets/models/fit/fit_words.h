// Laws, values and records as the Models view words them.
#pragma once

#include "core/models/scaling/record_fit.h"
#include "widgets/common/charts/plot_scale.h"

#include <QCoreApplication>

namespace forerun {

class FitWords {
    Q_DECLARE_TR_FUNCTIONS(forerun::FitWords)

public:
    /// As rich text, with raised powers.
    static QString typeset(const scaling::Candidate& candidate,
                           const std::vector<scaling::Axis>& axes);
    /// The likeliest law, with a line for each regime.
    static QString typeset(const scaling::Law& law, const Metric& metric);

    static QString nameOf(const Metric& metric);
    static PlotUnit unitOf(const Metric& metric);
    static PlotUnit unitOf(std::string_view parameter);
    static QString valueOf(std::string_view parameter, double value);
    /// "n = 200, cores = 4", for the parameters that vary.
    static QString placeOf(const scaling::Law& law, const scaling::Position& at);
    static QString rangeOf(const Range& range, const Metric& metric);
    /// The record's name, values and amount, and why it does not count if it does not.
    static QString describe(const Observation& observation, const Observations& all);
};

} // namespace forerun
