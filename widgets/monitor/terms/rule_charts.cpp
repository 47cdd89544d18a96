#include "widgets/monitor/terms/rule_charts.h"

#include "core/base/text.h"
#include "core/contracts/policy.h"
#include "core/contracts/rules/arbiter.h"
#include "widgets/common/facts/words.h"

#include <cmath>
#include <numeric>

namespace forerun {
namespace {

constexpr int curveSteps = 300;

// An input's range is mostly a plateau, beside which its slopes could not be seen.
PlotAxis axisOfVariable(const RuleBase& rules, const FuzzyVariable& variable) {
    constexpr double widest = 1e6;
    constexpr int probes = 5'000;
    const double least = std::max(variable.least, -widest);
    const double most = std::min(variable.most, widest);
    const auto valueAt = [&](int probe) { return std::lerp(least, most, 1.0 * probe / probes); };
    int lastChange = 0;
    for (std::size_t set = 0; set < variable.sets.size(); ++set) {
        const double plateau = rules.membership(variable, set, valueAt(probes - 1));
        int probe = probes - 1;
        while (probe > lastChange && rules.membership(variable, set, valueAt(probe)) == plateau) {
            --probe;
        }
        lastChange = probe;
    }
    return {qt(printable(variable.name)), PlotScale(), least,
            valueAt(lastChange == 0 ? probes : std::min(probes, (lastChange + 1) * 3 / 2))};
}

template <class Function>
PlotLine curveOver(const PlotAxis& axis, PlotLine line, int steps, const Function& valueAt) {
    for (int step = 0; step <= steps; ++step) {
        line.x.push_back(std::lerp(axis.least, axis.most, 1.0 * step / steps));
        line.y.push_back(valueAt(line.x.back()));
    }
    return line;
}

PlotData setsOf(const RuleBase& rules, const FuzzyVariable& variable, const QString& upright) {
    constexpr std::array inks{PlotInk::Accent, PlotInk::Warning, PlotInk::Second, PlotInk::Text};
    constexpr std::array styles{Qt::SolidLine, Qt::DashLine, Qt::DotLine};
    constexpr std::size_t mostSets = inks.size() * styles.size();
    PlotData data{.x = axisOfVariable(rules, variable), .y = {upright, PlotScale()}};
    data.title = data.x.title;
    for (std::size_t set = 0; set < std::min(variable.sets.size(), mostSets); ++set) {
        data.lines.push_back(curveOver(
            data.x,
            {qt(printable(shortened(variable.sets[set], 16))), inks[set % inks.size()],
             styles[set % styles.size()]},
            curveSteps, [&](double value) { return rules.membership(variable, set, value); }));
    }
    return data;
}

} // namespace

RuleCharts RuleCharts::of(const std::string& text, const Progress& progress) {
    [[maybe_unused]] const Arbiter check(text);
    const RuleBase rules(text, {});
    RuleCharts charts;
    const FuzzyVariable& verdict =
        *std::ranges::find(rules.outputs(), "contract", &FuzzyVariable::name);
    charts.outputSets = setsOf(rules, verdict, tr("Membership"));
    for (const FuzzyVariable& input : rules.inputs()) {
        PlotData sets = setsOf(rules, input, tr("Membership"));
        PlotData response{.title = sets.title, .x = sets.x, .y = {tr("Output"), PlotScale()}};
        const auto outputAt = [&](double value) {
            progress.check();
            const auto output = rules.evaluate({{input.name, value}}).find(verdict.name);
            return output ? std::clamp(*output, 0.0, 1.0) : std::nan("");
        };
        response.lines = {curveOver(sets.x, {.name = tr("output"), .ink = PlotInk::Text},
                                    curveSteps / 3, outputAt),
                          curveOver(sets.x, {tr("undecided"), PlotInk::Muted, Qt::DotLine}, 1,
                                    [](double) { return undecidedOutput; })};
        charts.inputs.push_back({std::move(sets), std::move(response)});
    }
    return charts;
}

// The two share their output, which may be declared only once.
std::string usualRulesText() {
    const std::string_view second = usualSignatureRules;
    return std::string(usualRules) + '\n' +
           std::string(second.substr(0, second.find("var contract"))) +
           std::string(second.substr(second.find("if (")));
}

} // namespace forerun
