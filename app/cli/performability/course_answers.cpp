// The parts of `pepa` that need no states: the fluid analysis, the simulation and sweeps.
#include "app/cli/output.h"
#include "app/cli/performability/pepa_question.h"
#include "core/base/text.h"
#include "core/models/pepa/fluid/fluid.h"
#include "core/models/pepa/sweep.h"

#include <fmt/format.h>

namespace forerun::cli {
namespace {

Tree estimatesTree(const PepaQuestion& question,
                   const std::vector<std::vector<pepa::Estimate>>& rows,
                   const std::function<std::optional<double>(const pepa::Estimate&)>& figure) {
    Tree map = Tree::map();
    for (const std::size_t index : question.shown()) {
        Tree list = Tree::list();
        for (const std::vector<pepa::Estimate>& row : rows) {
            list.children.push_back(numberTree(figure(row[index])));
        }
        map.set(question.system.populations[index].name, std::move(list));
    }
    return map;
}

// The one population that is asked for, or waited for, is worth its bands.
std::string bandsText(const PepaQuestion& question, std::size_t population,
                      const std::vector<double>& times,
                      const std::vector<std::vector<pepa::Estimate>>& rows) {
    const PopulationRows fluid = inAskedOrder(times, [&](const std::vector<double>& ascending) {
        return pepa::fluidOf(question.system, ascending, question.progress);
    });
    Table table({"Time", '>' + question.system.populations[population].name, ">95% confidence",
                 ">90% of runs", ">Fluid"});
    for (std::size_t at = 0; at < times.size(); ++at) {
        const pepa::Estimate& estimate = rows[at][population];
        table.add({question.timeText(times[at]), fmt::format("{:.2f}", estimate.mean),
                   estimate.margin() ? fmt::format("±{:.2f}", *estimate.margin()) : "unknown",
                   fmt::format("{:.0f} to {:.0f}", estimate.range.p05, estimate.range.p95),
                   fmt::format("{:.2f}", fluid[at][population])});
    }
    return '\n' + table.text();
}

void addSimulatedFinish(Answer& answer, const PepaQuestion& question,
                        const pepa::Experiment& experiment, const Samples& finishes) {
    const std::size_t reached = finishes.values().size();
    Tree json = Tree::map();
    json.set("until", Tree::text(experiment.goal->text))
        .set("chance", Tree::number(1.0 * reached / experiment.runs));
    if (reached < experiment.runs) {
        answer.text += fmt::format("\nOnly {} came to {}.\n", counted(reached, "run"),
                                   printable(experiment.goal->text));
    }
    if (reached > 0) {
        const double mean = pepa::distributionOf(finishes).mean();
        answer.text += fmt::format(
            "\nUntil {} it takes {}, and one run in a hundred takes over {}.\n",
            printable(experiment.goal->text), question.rangeText(mean, finishes.range()),
            question.timeText(finishes.quantile(0.99)));
        json.set("mean", Tree::number(mean))
            .set("time", rangeTree(finishes.range(), defaultSpread))
            .set("p99", Tree::number(finishes.quantile(0.99)));
    }
    answer.json.set("finish", std::move(json));
}

pepa::Sweep sweepAsked(const PepaQuestion& question) {
    const std::string& text = question.options.sweep;
    const std::size_t equals = std::min(text.find('='), text.size());
    pepa::Sweep sweep{std::string(trim(text.substr(0, equals))), {}, question.options.until};
    for (const std::string& part : split(text.substr(std::min(equals + 1, text.size())), ',')) {
        const auto value = parseQuantity(part);
        if (!value) {
            throw InputError({}, fmt::format("--sweep is {}", inQuotes(text)),
                             "give a constant and its values, as in r4=0.001,0.002,0.004");
        }
        sweep.values.push_back(value->value);
    }
    if (!question.options.times.empty() || !question.goal()) {
        sweep.time = question.times().back();
    }
    return sweep;
}

} // namespace

void addFluid(Answer& answer, const PepaQuestion& question) {
    const std::vector<double> times = question.times();
    answer.text += "The fluid populations:\n\n";
    addPopulations(answer, question, times,
                   inAskedOrder(times, [&](const std::vector<double>& ascending) {
                       return pepa::fluidOf(question.system, ascending, question.progress);
                   }));
    if (auto small = pepa::smallPopulationsOf(question.system)) {
        question.warnings.push_back(std::move(*small));
    }
}

void addEquations(Answer& answer, const PepaQuestion& question) {
    const std::vector<std::string> lines = pepa::equationsOf(question.system);
    for (const std::string& line : lines) {
        answer.text += printable(line) + '\n';
    }
    answer.json.set("equations", Tree::listOfText(lines));
}

void addSimulation(Answer& answer, const PepaQuestion& question) {
    const std::vector<double> times = question.times();
    pepa::Experiment experiment = question.options.experiment;
    experiment.goal = question.goal();
    Samples finishes;
    const auto rows = inAskedOrder(times, [&](const std::vector<double>& ascending) {
        experiment.times = ascending;
        pepa::Simulated simulated = pepa::simulate(question.system, experiment, question.progress);
        finishes = std::move(simulated.finishes);
        return simulated.populations;
    });
    PopulationRows means;
    for (const std::vector<pepa::Estimate>& row : rows) {
        std::ranges::transform(row, std::back_inserter(means.emplace_back()),
                               &pepa::Estimate::mean);
    }
    const std::vector<std::size_t> shown = question.shown();
    const std::string heading =
        answer.text + fmt::format("The means of {}:\n", counted(experiment.runs, "simulated run"));
    answer.text = heading + '\n';
    addPopulations(answer, question, times, means,
                   freeKey(answer, "populations", "simulated_populations"));
    if (shown.size() == 1) {
        answer.text = heading + bandsText(question, shown.front(), times, rows);
    } else if (experiment.goal && !experiment.goal->channel) {
        answer.text += bandsText(
            question,
            question.system.allSlots[experiment.goal->population.ownSlots.front()].population,
            times, rows);
    }
    answer.json.set("runs", countTree(experiment.runs));
    answer.json.set("standard_errors",
                    estimatesTree(question, rows, &pepa::Estimate::standardError));
    answer.json.set("p05", estimatesTree(question, rows,
                                         [](const pepa::Estimate& one) { return one.range.p05; }));
    answer.json.set("p95", estimatesTree(question, rows,
                                         [](const pepa::Estimate& one) { return one.range.p95; }));
    if (experiment.goal) {
        addSimulatedFinish(answer, question, experiment, finishes);
    }
}

void addSweep(Answer& answer, const PepaQuestion& question) {
    const pepa::Sweep sweep = sweepAsked(question);
    const std::vector<std::size_t> shown =
        sweep.time ? question.shown() : std::vector<std::size_t>();
    std::vector<std::string> headings{sweep.constant};
    for (const std::size_t index : shown) {
        headings.push_back('>' + question.system.populations[index].name);
    }
    Table table(sweep.time ? headings
                           : std::vector<std::string>{sweep.constant, "Time until done", "From"});
    Tree points = Tree::list();
    for (const auto& [value, finish, populations] :
         pepa::sweepOf(question.syntax, question.settings, sweep, question.progress)) {
        Tree& json = points.children.emplace_back(Tree::map()).set("value", Tree::number(value));
        std::vector<std::string> cells{exactNumber(value)};
        Tree counts = Tree::map();
        for (const std::size_t index : shown) {
            cells.push_back(fmt::format("{:.2f}", populations.at(index)));
            counts.set(question.system.populations[index].name, Tree::number(populations[index]));
        }
        json.setIfAny("populations", std::move(counts));
        if (finish) {
            cells.push_back(finish->time ? question.rangeText(finish->time->mean(), *finish->range)
                                         : "unknown");
            cells.push_back(finish->method);
            json.set("mean", finish->time ? Tree::number(finish->time->mean()) : Tree())
                .set("time", rangeTree(finish->range, defaultSpread));
        }
        table.add(std::move(cells));
    }
    answer.text += (sweep.time ? fmt::format("The fluid populations at {}:\n\n",
                                             question.timeText(*sweep.time))
                               : "") +
                   table.text();
    answer.json.set("sweep", std::move(points));
}

} // namespace forerun::cli
