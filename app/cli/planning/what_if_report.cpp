#include "app/cli/planning/what_if_report.h"

#include "app/cli/output.h"
#include "core/planning/leverage.h"
#include "core/scheduling/standings.h"

#include <fmt/format.h>

namespace forerun::cli {

void addStandings(Answer& answer, const Forecast& forecast, const Effort& effort) {
    if (!forecast.plan.makespan()) {
        answer.json.set("algorithms", {});
        return;
    }
    Table table({"Algorithm", ">Finishes in", ">Above the bound", ">Planned in"});
    Tree list = Tree::list();
    for (const auto& [algorithm, end, seconds] : standingsOf(forecast.problem, effort)) {
        const double bound = forecast.lowerBound;
        table.add({std::string(algorithm), formatDuration(end),
                   bound > 0 ? formatPercent(std::max(0.0, (end / bound) - 1)) : "-",
                   formatDuration(seconds)});
        Tree& entry = list.children.emplace_back(Tree::map());
        entry.set("name", Tree::text(std::string(algorithm)));
        entry.set("makespan_s", Tree::number(end));
        entry.set("scheduling_s", Tree::number(seconds));
    }
    answer.text += '\n' + table.text();
    answer.json.set("algorithms", std::move(list));
}

void addLeverage(Answer& answer, const Forecast& forecast, double speedUp) {
    if (!forecast.plan.makespan()) {
        answer.json.set("kinds", {});
        return;
    }
    Table table({"Kind", ">Gain", ">Of the run", ">Share of the work"});
    Tree list = Tree::list();
    for (const auto& [kind, gain, work] : leverageOf(forecast.problem, forecast.plan, speedUp)) {
        const std::string& name = forecast.problem.graph().kinds[kind];
        table.add({name, formatDuration(gain),
                   formatPercent(gain > 0 ? gain / forecast.plan.end() : 0), formatPercent(work)});
        Tree& entry = list.children.emplace_back(Tree::map());
        entry.set("name", Tree::text(name));
        entry.set("gain_s", Tree::number(gain));
        entry.set("share_of_work", Tree::number(work));
    }
    answer.text += fmt::format("\nIf one kind of task ran {} times as fast:\n\n{}",
                               formatNumber(speedUp), table.text());
    answer.json.set("kinds", std::move(list));
}

} // namespace forerun::cli
