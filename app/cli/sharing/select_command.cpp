#include "app/cli/output.h"
#include "app/cli/sharing/sharing_commands.h"
#include "core/base/text.h"
#include "core/base/units.h"
#include "core/formats/registry.h"
#include "core/models/binding.h"
#include "core/planning/selection/grid_choice.h"

#include <cmath>
#include <fmt/format.h>

namespace forerun::cli {
namespace {

Tree gridJson(const query::Grid& grid, const Pool& pool) {
    Tree parts = Tree::list();
    for (const query::Grid::Part& part : grid.parts) {
        parts.children.emplace_back(Tree::map())
            .set("cluster", Tree::text(pool.clusters[part.cluster].name))
            .set("nodes", Tree::number(part.nodes))
            .set("aggregate", Tree::text(part.aggregate));
    }
    Tree ranks = Tree::list();
    for (const double rank : grid.ranks) {
        ranks.children.push_back(std::isfinite(rank) ? Tree::number(rank) : Tree());
    }
    Tree json = Tree::map();
    json.set("nodes", countTree(grid.nodes())).set("cores", countTree(grid.cores(pool)));
    return json.set("ranks", std::move(ranks)).set("parts", std::move(parts));
}

void saveGrid(const query::Grid& grid, const Pool& pool, const std::string& file,
              Warnings& warnings) {
    const NodeCounts counts = grid.counts(pool);
    IdVector<ClusterId, bool> isUsed;
    for (const int nodes : counts) {
        isUsed.add(nodes > 0);
    }
    saveExport(findWriter("yaml"),
               {.pool = std::make_shared<const Pool>(poolOf(poolWith(pool, counts), isUsed))}, file,
               warnings);
}

} // namespace

Answer runSelect(const SelectOptions& options, Invocation& invocation) {
    Warnings& warnings = invocation.warnings;
    requireDistinct(options.output, {options.poolFile, options.workflowFile});
    const query::Query asked = query::parseQuery(options.query);
    const OpenedFile opened = openFile(options.poolFile, warnings);
    chosenPool(opened, options.poolFile, options.choice); // Refuses a file that has none.
    const Pool pool = poolFor(opened, options.poolFile, {}, options.choice, warnings);

    std::optional<Workload> workload;
    const query::StepPaces paces = [&](const std::string& step) {
        const std::string& file =
            options.workflowFile.empty() ? options.poolFile : options.workflowFile;
        if (!workload) {
            const OpenedFile holder =
                options.workflowFile.empty() ? opened : openFile(file, warnings);
            workload = workloadOf(chosenWorkflow(holder, file, options.choice),
                                  *holder.project.models, warnings);
        }
        return stepPacesOf(*workload, pool)(step);
    };
    const bool hasWorkflow =
        !options.workflowFile.empty() || !opened.project.workflows.entries.empty();
    const query::Selection selection =
        query::selectGrids(pool, asked, options.top, hasWorkflow ? paces : query::StepPaces());

    Table table({">Grid", ">Nodes", ">Cores", ">Rank", "Of"});
    Tree grids = Tree::list();
    for (const query::Grid& grid : selection.grids) {
        grids.children.push_back(gridJson(grid, pool));
        table.add({std::to_string(grids.children.size()), std::to_string(grid.nodes()),
                   std::to_string(grid.cores(pool)), grid.ranksText(), grid.partsText(pool)});
    }
    Answer answer{selection.grids.empty()
                      ? "Nothing matches. " + printable(selection.whyNone) + '\n'
                      : table.text(),
                  Tree::map(), selection.grids.empty() ? 1 : 0};
    answer.json.set("grids", std::move(grids)).set("exact", Tree::truth(selection.isExact));
    answer.json.set("why_none", selection.grids.empty() ? Tree::text(selection.whyNone) : Tree());
    if (!selection.isExact && !selection.grids.empty()) {
        warnings.push_back(
            warning({}, "the search gave up, so better grids may exist", "narrow the conditions"));
    }
    if (!options.output.empty() && !selection.grids.empty()) {
        saveGrid(selection.grids.front(), pool, options.output, warnings);
        answer.text += fmt::format("\nThe first grid is in {}\n", printable(options.output));
    }
    return answer;
}

} // namespace forerun::cli
