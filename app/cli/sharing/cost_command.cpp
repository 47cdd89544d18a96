#include "app/cli/output.h"
#include "app/cli/sharing/sharing_commands.h"
#include "core/base/text.h"
#include "core/base/units.h"
#include "core/models/binding.h"
#include "core/planning/usage.h"
#include "core/project/economy.h"
#include "core/project/informed_pool.h"

#include <fmt/format.h>

#include <algorithm>

namespace forerun::cli {
namespace {

void addRates(Answer& answer, const Pool& pool, const ExchangeRates& rates,
              const IdVector<ClusterId, bool>& hasOwnPrice) {
    Table table({"Cluster", ">Speed", ">Exchange rate", ">Records", ">Price", ">Fair price"});
    Tree list = Tree::list();
    for (const ClusterId id : rates.ids()) {
        const Cluster& cluster = pool.clusters[id];
        const auto& [rate, records, fairPrice] = rates[id];
        const auto price = hasOwnPrice[id] ? cluster.price : std::nullopt;
        table.add({cluster.name, formatNumber(cluster.speed), formatNumber(rate),
                   std::to_string(records), formatOrUnknown(price, formatNumber),
                   formatOrUnknown(fairPrice, formatNumber)});
        list.children.emplace_back(Tree::map())
            .set("cluster", Tree::text(cluster.name))
            .set("rate", Tree::number(rate))
            .set("records", countTree(records))
            .set("price", numberTree(price))
            .set("fair_price", numberTree(fairPrice));
    }
    answer.text += table.text();
    answer.json.set("rates", std::move(list));
}

void addKinds(Answer& answer, const Economy& economy, const TaskGraph& graph) {
    constexpr std::size_t mostColumns = 8;
    const bool showsAll = economy.pool.clusters.size() <= mostColumns;
    std::vector<std::string> headings{"Kind", ">Tasks", "Cheapest on", ">Cost"};
    for (const Cluster& cluster : economy.pool.clusters) {
        headings.insert(headings.end(), showsAll ? 1 : 0, ">On " + cluster.name);
    }
    const auto shown = [](std::optional<double> cost) { return cost ? formatNumber(*cost) : "-"; };
    Table table(headings);
    Tree list = Tree::list();
    for (const KindCosts& kind : economy.kinds) {
        const std::string cheapest =
            kind.cheapest ? economy.pool.clusters[*kind.cheapest].name : "";
        std::vector<std::string> cells{
            graph.kinds[kind.kind], std::to_string(kind.tasks), cheapest,
            shown(kind.cheapest ? kind.costs[*kind.cheapest] : std::nullopt)};
        Tree costs = Tree::map();
        for (const ClusterId id : kind.costs.ids()) {
            cells.insert(cells.end(), showsAll ? 1 : 0, shown(kind.costs[id]));
            costs.set(economy.pool.clusters[id].name, numberTree(kind.costs[id]));
        }
        table.add(std::move(cells));
        list.children.emplace_back(Tree::map())
            .set("kind", Tree::text(graph.kinds[kind.kind]))
            .set("cheapest", kind.cheapest ? Tree::text(cheapest) : Tree())
            .set("costs", std::move(costs));
    }
    answer.text += '\n' + table.text();
    answer.json.set("kinds", std::move(list));
}

void addFrontier(Answer& answer, const std::vector<PricedPlan>& frontier) {
    Table table({">Finishes in", ">Cost", "Tasks on"});
    Tree list = Tree::list();
    for (const PricedPlan& priced : frontier) {
        const Usage usage = usageOf(*priced.problem, *priced.plan);
        std::vector<std::string> parts;
        Tree tasks = Tree::map();
        for (const ClusterId id : usage.clusters.ids()) {
            if (const std::string& name = priced.problem->pool().clusters[id].name;
                usage.clusters[id].tasks > 0) {
                parts.push_back(fmt::format("{} {}", name, usage.clusters[id].tasks));
                tasks.set(name, countTree(usage.clusters[id].tasks));
            }
        }
        table.add({formatDuration(priced.makespan), exactNumber(limitFor(priced, frontier)),
                   shortened(join(parts, ", "), 60)});
        list.children.emplace_back(Tree::map())
            .set("makespan_s", Tree::number(priced.makespan))
            .set("cost", Tree::number(priced.cost))
            .set("tasks", std::move(tasks));
    }
    answer.text += frontier.empty()
                       ? "\nNo plan has a cost, since the time of some task is unknown.\n"
                       : '\n' + table.text() +
                             "\n`forerun plan --cost-limit COST` gives each of these plans.\n";
    answer.json.set("frontier", std::move(list));
}

} // namespace

Answer runCost(const PlanInputs& options, Invocation& invocation) {
    Warnings& warnings = invocation.warnings;
    const OpenedFile opened = openToPlan(options.file, warnings);
    const Project supply =
        poolWithRecords(opened, options.file, options.poolFile, options.choice, warnings);
    const Pool pool = poolToPlanOn(supply, nullptr, warnings);
    Answer answer;
    if (opened.project.workflows.entries.empty()) {
        IdVector<ClusterId, bool> hasOwnPrice;
        for (const Cluster& cluster : pool.clusters) {
            hasOwnPrice.add(cluster.price.has_value());
        }
        addRates(answer, pool, exchangeRatesOf(pool, supply.records.values()), hasOwnPrice);
        return answer;
    }
    const Workload workload =
        workloadOf(wishedWorkflow(opened, options, pool), *opened.project.models, warnings);
    const Economy economy =
        economyOf(workload, pool, supply.records.values(),
                  options.algorithm.empty() ? opened.project.algorithm : options.algorithm,
                  options.effort, warnings);
    addRates(answer, economy.pool, economy.rates, economy.hasOwnPrice);
    addKinds(answer, economy, *workload.graph);
    addFrontier(answer, economy.frontier);
    return answer;
}

} // namespace forerun::cli
