#include "widgets/models/pepa/pepa_pictures.h"

#include "core/base/text.h"
#include "core/models/pepa/exact/transient.h"
#include "core/models/pepa/fluid/fluid.h"
#include "core/models/pepa/simulation/simulation.h"
#include "core/models/pepa/sweep.h"
#include "widgets/common/appearance.h"
#include "widgets/common/facts/words.h"

namespace forerun {
namespace {

/// The populations that one line adds up.
struct Strand {
    std::string name;
    std::vector<std::size_t> populations;
    std::vector<double> counts;
};

// Where there are many, the phases Run_1, Run_2, ... of a stage make one line.
std::vector<Strand> strandsOf(const pepa::System& system, std::size_t component,
                              const std::vector<std::vector<double>>& rows) {
    constexpr std::size_t mostLines = 10;
    const pepa::Component& own = system.components.at(component);
    std::vector<Strand> strands;
    std::map<std::string, std::size_t> known;
    for (pepa::Index slot = own.first; slot < own.end; ++slot) {
        std::string name = system.populations[system.allSlots[slot].population].name;
        name.resize(own.end - own.first > mostLines ? name.find_last_not_of("0123456789_") + 1
                                                    : name.size());
        if (known.try_emplace(name, strands.size()).second) {
            strands.push_back({name, {}, std::vector<double>(rows.size())});
        }
        Strand& strand = strands[known[name]];
        strand.populations.push_back(system.allSlots[slot].population);
        for (std::size_t at = 0; at < rows.size(); ++at) {
            strand.counts[at] += rows[at][strand.populations.back()];
        }
    }
    if (strands.size() > mostLines) {
        std::ranges::stable_sort(strands, std::greater(),
                                 [](const Strand& one) { return std::ranges::max(one.counts); });
        strands.resize(mostLines);
    }
    return strands;
}

void addStrands(PlotData& plot, const std::vector<double>& x, const std::vector<Strand>& strands) {
    constexpr std::array styles{Qt::SolidLine, Qt::DashLine, Qt::DotLine};
    for (std::size_t index = 0; const Strand& strand : strands) {
        plot.lines.push_back({.name = qt(shortened(strand.name, 18)),
                              .style = styles[index / 2 % styles.size()],
                              .x = x,
                              .y = strand.counts,
                              .solid = toQColor(kindColour(KindId(index)))});
        plot.y.most = std::max(plot.y.most, 1.04 * std::ranges::max(strand.counts));
        ++index;
    }
}

void addRunBands(PlotData& plot, const std::vector<Strand>& strands,
                 const pepa::Simulated& simulated) {
    for (std::size_t index = 0; index < strands.size(); ++index) {
        if (strands[index].populations.size() > 1) {
            continue; // Quantiles do not add up.
        }
        QColor colour = *plot.lines[index].solid;
        colour.setAlphaF(0.2F);
        PlotBand& band =
            plot.bands.emplace_back(PlotBand{.x = plot.lines[index].x, .solid = colour});
        for (const std::vector<pepa::Estimate>& row : simulated.populations) {
            band.low.push_back(row[strands[index].populations.front()].range.p05);
            band.high.push_back(row[strands[index].populations.front()].range.p95);
        }
        plot.y.most = std::max(plot.y.most, 1.02 * std::ranges::max(band.high));
    }
}

std::vector<double> sweptValues(double middle, bool isWhole) {
    std::vector<double> values;
    for (int step = -4; step <= 4; ++step) {
        const double value = (middle != 0 ? std::abs(middle) : 1) * std::exp2(step / 2.0);
        values.push_back(isWhole ? std::ceil(value) : value);
    }
    values.erase(std::ranges::unique(values).begin(), values.end());
    return values;
}

} // namespace

pepa::System PepaScene::system(std::vector<std::string> without) const {
    return pepa::compile(syntax(), {values, std::move(without)});
}

QString PepaScene::timeText(double time) const {
    const auto unit = syntax().wishes.unit;
    return qt(unit ? formatDuration(time * *unit) : formatNumber(time));
}

QString PepaScene::noteOn(const pepa::System& system) const {
    if (method == PepaMethod::Simulation) {
        return tr("A line is the mean, and its band holds 90% of the runs.");
    }
    const auto small =
        method == PepaMethod::Fluid ? pepa::smallPopulationsOf(system) : std::nullopt;
    return small ? sentencesOf(*small) : QString();
}

PlotAxis PepaScene::timeAxis(const QString& title, double most) const {
    const auto unit = syntax().wishes.unit;
    return {title, PlotScale(unit ? PlotUnit::Seconds : PlotUnit::Plain), 0,
            most * unit.value_or(1)};
}

PlotData PepaScene::populations(const pepa::System& system, double horizon,
                                const Progress& progress) const {
    std::vector<double> times = pepa::evenTimes(horizon, method == PepaMethod::Fluid ? 400 : 120);
    std::vector<std::vector<double>> rows;
    pepa::Simulated simulated;
    if (method == PepaMethod::Simulation) {
        pepa::Experiment experiment{.times = times, .runs = 500};
        experiment.runs =
            std::max<std::size_t>(10, pepa::affordableRuns(system, experiment, 5e6, 10, progress));
        simulated = pepa::simulate(system, experiment, progress);
        for (const std::vector<pepa::Estimate>& row : simulated.populations) {
            std::ranges::transform(row, std::back_inserter(rows.emplace_back()),
                                   &pepa::Estimate::mean);
        }
    } else {
        rows =
            method == PepaMethod::Fluid
                ? pepa::fluidOf(system, times, progress)
                : pepa::transientOf(system, pepa::derive(system, {.mostStates = 200'000}, progress),
                                    times, progress);
    }
    std::ranges::transform(times, times.begin(),
                           [&](double time) { return time * syntax().wishes.unit.value_or(1); });
    PlotData plot{.title = tr("Populations over time"),
                  .x = timeAxis(tr("Time"), horizon),
                  .y = {tr("Population"), PlotScale(), 0, 1e-9}};
    const std::vector<Strand> strands = strandsOf(system, component, rows);
    addStrands(plot, times, strands);
    if (method == PepaMethod::Simulation) {
        addRunBands(plot, strands, simulated);
    }
    return plot;
}

PlotData PepaScene::sweep(const std::string& constant, double horizon,
                          const Progress& progress) const {
    const pepa::System here = system();
    const double middle = here.constants.find(constant).value_or(1);
    pepa::Sweep sweep{constant, sweptValues(middle, pepa::isInSize(syntax(), constant))};
    sweep.time = pepa::usualGoalOf(syntax(), here) ? std::nullopt : std::optional(horizon);
    PlotData plot{.title = tr("Sweep of %1").arg(qt(constant)),
                  .x = PlotAxis::around(qt(constant),
                                        PlotScale::logarithmic(PlotUnit::Plain, sweep.values),
                                        sweep.values),
                  .y = {tr("Population at %1").arg(timeText(horizon)), PlotScale(), 0, 1e-9},
                  .cursor = middle};
    const std::vector<pepa::SweepPoint> points = pepa::sweepOf(syntax(), {values}, sweep, progress);
    if (sweep.time) {
        std::vector<std::vector<double>> rows;
        std::ranges::transform(points, std::back_inserter(rows), &pepa::SweepPoint::populations);
        addStrands(plot, sweep.values, strandsOf(here, component, rows));
        return plot;
    }
    const double unit = syntax().wishes.unit.value_or(1);
    PlotLine mean{tr("Mean")};
    PlotBand band{tr("90% of runs")};
    for (const auto& [value, finish, populations] : points) {
        if (finish->time) {
            mean.x.push_back(value);
            mean.y.push_back(finish->time->mean() * unit);
            band.low.push_back(finish->range->p05 * unit);
            band.high.push_back(finish->range->p95 * unit);
        }
    }
    band.x = mean.x;
    plot.y = timeAxis(tr("Time until done"),
                      band.high.empty() ? 1 : 1.05 * std::ranges::max(band.high) / unit);
    plot.lines = {mean};
    plot.bands = {band};
    return plot;
}

} // namespace forerun
