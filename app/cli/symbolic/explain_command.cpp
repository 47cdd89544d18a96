#include "app/cli/models/question.h"
#include "app/cli/output.h"
#include "app/cli/symbolic/symbolic_commands.h"
#include "core/base/text.h"
#include "core/execution/assertions/checking.h"
#include "core/models/allocation_scope.h"
#include "core/models/demand/growth.h"
#include "core/models/demand/sums.h"
#include "core/models/symbolic/runs.h"
#include "core/models/symbolic/symbolic_model.h"

namespace forerun::cli {
namespace {

using demand::Amount;
using demand::Outline;

/// An outline at the values that were asked for.
struct Explained {
    Outline outline;
    Scope point;
    Allocation allocation;
    demand::Calculator calculator{outline};
    demand::Calculator::Figures figures = calculator.at(point);
    demand::Tariff tariff{allocation, figures.ranks(), figures.inAll()[Amount::Memory].value};
};

std::optional<double> ifFinite(double value) {
    return std::isfinite(value) ? std::optional(value) : std::nullopt;
}

Tree blockTree(const Explained& at, std::size_t block, const demand::BlockSums& sums) {
    const demand::Block& own = at.outline.blocks[block];
    const demand::Work work = at.figures.inAll(block);
    Tree formulas = Tree::map();
    for (const Amount amount : demand::workAmounts) {
        formulas.setIfAny(std::string(nameOf(amount)),
                          sums.inAll[amount] ? Tree::text(toString(shortest(*sums.inAll[amount])))
                                             : Tree());
    }
    Tree map = Tree::map();
    map.set("block", Tree::text(at.outline.pathOf(block)));
    map.set("kind", Tree::text(std::string(nameOf(own.kind))));
    map.set("file", Tree::text(own.place.file));
    map.set("line", Tree::number(own.place.line));
    map.set("calls", numberTree(ifFinite(work[Amount::Calls].value)));
    map.set("time_s", numberTree(ifFinite(at.tariff.secondsOf(work).value)));
    map.set("demand", scopeTree(demand::resultsOf(at.outline, at.figures.parameters(), work)));
    map.set("formulas", std::move(formulas));
    return map;
}

void addBlocks(Answer& answer, const Explained& at, Amount amount) {
    Table table({"Block", ">Calls", ">In all", ">Share", ">Time",
                 fmt::format("The {} of one call", nameOf(amount))});
    Tree blocks = Tree::list();
    for (std::size_t block = 0; const demand::BlockSums& sums : demand::sumsOf(at.outline)) {
        const demand::Work work = at.figures.inAll(block);
        if (const auto& formula = sums.ofCall[amount]) {
            const auto share = ifFinite(work[amount].value / at.figures.inAll()[amount].value);
            table.add({std::string(2 * static_cast<std::size_t>(at.outline.depthOf(block)), ' ') +
                           shortened(at.outline.blocks[block].name, 40),
                       formatNumber(work[Amount::Calls].value),
                       demand::formatAmount(amount, work[amount].value),
                       share ? formatPercent(*share) : "",
                       formatDuration(at.tariff.secondsOf(work).value),
                       shortened(toString(shortest(*formula)), 120)});
        }
        blocks.children.push_back(blockTree(at, block++, sums));
    }
    answer.text += table.text();
    answer.json.set("blocks", std::move(blocks));
}

void addGrowth(Answer& answer, const Explained& at) {
    std::vector<std::string> headings{"Of one rank", ">Is"};
    for (const std::string& input : at.outline.inputs) {
        headings.push_back(">Twice " + input);
    }
    const std::vector<demand::Growth> growths =
        demand::growthOf(at.outline, at.calculator, at.point);
    const Scope results =
        demand::resultsOf(at.outline, at.figures.parameters(), at.figures.inAll());
    Table table(headings);
    Tree list = Tree::list();
    for (const auto& [result, value] : results.entries()) {
        std::vector<std::string> cells{
            result,
            demand::formatAmount(demand::amountNamed(result).value_or(Amount::Flops), value)};
        for (const demand::Growth& growth : growths) {
            if (growth.result == result) {
                cells.push_back(growth.onDoubling ? fmt::format("x {:.2f}", *growth.onDoubling)
                                                  : "");
                Tree& entry = list.children.emplace_back(Tree::map());
                entry.set("of", Tree::text(result));
                entry.set("along", Tree::text(growth.input));
                entry.set("on_doubling", numberTree(growth.onDoubling));
                entry.set("slope", numberTree(growth.slope));
                entry.set("exponent", numberTree(growth.exponent));
            }
        }
        table.add(std::move(cells));
    }
    answer.text += '\n' + table.text();
    answer.json.set("demand", scopeTree(results));
    answer.json.set("growth", std::move(list));
}

void addFewestRanks(Answer& answer, const Explained& at, const std::vector<std::string>& memories) {
    Tree list = Tree::list();
    for (const std::string& text : memories) {
        const auto bytes = parseQuantity(text, dimension::size);
        if (bytes.value_or(0) <= 0) {
            throw InputError({}, fmt::format("--fit is {}", inQuotes(text)),
                             "give the memory of one rank, as in 512MB");
        }
        const auto ranks = demand::fewestRanksFor(at.outline, at.point, *bytes);
        answer.text += list.children.empty() ? "\n" : "";
        answer.text +=
            ranks ? fmt::format("With {} for each, it needs {}.\n", formatBytes(*bytes),
                                counted(*ranks, "rank"))
                  : fmt::format("No count of ranks fits into {} each.\n", formatBytes(*bytes));
        answer.status = ranks ? answer.status : 1;
        Tree& entry = list.children.emplace_back(Tree::map());
        entry.set("memory_bytes", Tree::number(*bytes));
        entry.set("ranks", ranks ? Tree::number(*ranks) : Tree());
    }
    answer.json.set("fewest_ranks", std::move(list));
}

} // namespace

Answer runExplain(const ExplainOptions& options, Invocation& invocation) {
    const auto amount = demand::amountNamed(options.amount);
    if (!amount) {
        throw InputError({}, fmt::format("--of is {}", inQuotes(options.amount)),
                         "choose flops, loads, stores, memory, messages or message_bytes");
    }
    const auto symbolicOf = [&](const Model& model) -> const SymbolicModel& {
        if (model.kind() != SymbolicModel::kindName) {
            throw InputError({options.question.file},
                             fmt::format("a {} model has no blocks to explain", model.kind()),
                             "ask it with `forerun predict`");
        }
        return dynamic_cast<const SymbolicModel&>(model);
    };
    const Question question =
        questionOf(options.question, invocation.warnings, [&](const Model& model) {
            const std::vector<Scope>& runs = symbolicOf(model).validation().runs;
            return runs.empty() ? Scope() : runs.back();
        });
    const Prediction prediction = question.model->predict(question.point, question.allocation);
    Outline outline = symbolicOf(*question.model).outline();
    std::ranges::transform(options.quantities, std::back_inserter(outline.quantities),
                           parseQuantityOfUser);
    outline.checkNames();
    const Explained at{std::move(outline), withAllocation(question.point, question.allocation),
                       question.allocation};

    Answer answer{fmt::format("At {}:\n\n", symbolic::describe(at.figures.parameters()))};
    answer.json.set("parameters", scopeTree(at.figures.parameters()));
    addBlocks(answer, at, *amount);
    addGrowth(answer, at);
    addFewestRanks(answer, at, options.memories);
    std::vector<std::string> caveats = question.model->caveats();
    if (!prediction.time) {
        caveats.push_back(fmt::format("The time is unknown, since {}.", prediction.source));
    }
    for (const std::string& caveat : caveats) {
        answer.text += printable(caveat) + '\n';
    }
    answer.json.set("caveats", Tree::listOfText(caveats));
    return answer;
}

} // namespace forerun::cli
