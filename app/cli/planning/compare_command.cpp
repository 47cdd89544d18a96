#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "core/base/text.h"
#include "core/models/binding.h"
#include "core/project/pool_comparison.h"
#include "core/scheduling/algorithms/algorithms.h"

#include <fmt/format.h>

#include <algorithm>

namespace forerun::cli {
namespace {

std::vector<std::string> comparisonRow(const PoolOutcome& outcome) {
    const auto shown = [&](std::optional<double> value, std::string (*format)(double)) {
        const char* absent = outcome.refusal ? "-" : "unknown";
        return value ? format(*value) : absent;
    };
    const auto& finish = outcome.finish;
    return {outcome.pool.name,
            outcome.refusal ? "no plan" : shown(outcome.makespan, formatDuration),
            finish ? formatDurationRange(finish->p05, finish->p95) : "-",
            shown(outcome.coreSeconds, formatCoreTime),
            shown(outcome.utilisation, formatPercent),
            shown(outcome.price, formatNumber)};
}

Tree comparisonJson(const PoolOutcome& outcome) {
    Tree entry = Tree::map();
    entry.set("name", Tree::text(outcome.pool.name));
    entry.set("makespan_s", numberTree(outcome.makespan));
    entry.set("finish_s", rangeTree(outcome.finish, defaultSpread));
    entry.set("core_seconds", numberTree(outcome.coreSeconds));
    entry.set("utilisation", numberTree(outcome.utilisation));
    entry.set("cost", numberTree(outcome.price));
    entry.set("error",
              outcome.refusal ? Tree::text(outcome.refusal->message()) : numberTree(std::nullopt));
    return entry;
}

// What is amiss in the workflow would otherwise be said once for each pool.
void addDistinctWarnings(Warnings& warnings, const PoolOutcome& outcome) {
    Warnings more = outcome.warnings;
    if (outcome.refusal) {
        more.push_back(*outcome.refusal);
        more.back().severity = Severity::Warning;
    }
    for (const Diagnostic& diagnostic : more) {
        if (std::ranges::find(warnings, diagnostic.text(), &Diagnostic::text) == warnings.end()) {
            warnings.push_back(diagnostic);
        }
    }
}

} // namespace

Answer runCompare(const CompareOptions& options, Invocation& invocation) {
    Warnings& warnings = invocation.warnings;
    const OpenedFile opened = openToPlan(options.file, warnings);
    const auto workflow = chosenWorkflow(opened, options.file, options.choice);
    Project project = opened.project;
    if (!options.algorithm.empty()) {
        project.algorithm = findAlgorithm(options.algorithm).name;
    }
    for (const std::string& file : options.poolFiles) {
        const OpenedFile more = openFile(file, warnings);
        chosenPool(more, file, {}); // Refuses a file that has none.
        project = merged(std::move(project),
                         {.pools = more.project.pools, .records = more.project.records});
    }
    const auto workload =
        std::make_shared<const Workload>(workloadOf(workflow, *project.models, warnings));

    Table table({"Pool", ">Finishes in", ">90% range", ">Core time", ">Busy", ">Cost"});
    Tree pools = Tree::list();
    std::string note;
    for (const PoolOutcome& outcome : comparePools(workload, project)) {
        table.add(comparisonRow(outcome));
        pools.children.push_back(comparisonJson(outcome));
        addDistinctWarnings(warnings, outcome);
        if (outcome.finish && outcome.finish->spreadAssumed) {
            note = fmt::format("\nThe ranges assume a spread of {} where it is unknown.\n",
                               formatNumber(defaultSpread));
        }
    }
    Answer answer{table.text() + note};
    answer.json.set("pools", std::move(pools));
    return answer;
}

} // namespace forerun::cli
