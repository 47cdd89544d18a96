// What the rule editor draws of a rule base: each variable's membership functions, and the output
// that each input leads to.
#pragma once

#include "core/base/cancellation.h"
#include "widgets/common/charts/plot_data.h"

#include <QCoreApplication>

namespace forerun {

struct RuleCharts {
    Q_DECLARE_TR_FUNCTIONS(forerun::RuleCharts)

public:
    struct Input {
        PlotData sets;
        PlotData response;
    };

    std::vector<Input> inputs;
    PlotData outputSets;

    /// Throws `InputError` for rules that are faulty, or cannot judge a run.
    static RuleCharts of(const std::string& text, const Progress& progress);
};

/// The usual rules for both inputs, as one text.
std::string usualRulesText();

} // namespace forerun
