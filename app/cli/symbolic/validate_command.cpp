#include "app/cli/inputs.h"
#include "app/cli/output.h"
#include "app/cli/symbolic/symbolic_commands.h"
#include "app/cli/terminal.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/execution/assertions/checking.h"
#include "core/formats/text/tree_syntax.h"
#include "core/models/registry.h"
#include "core/models/symbolic/symbolic_model.h"

namespace forerun::cli {
namespace {

using demand::Amount;
using demand::Outline;
using symbolic::Check;
using symbolic::Validation;
using symbolic::Verdict;

Checking checkingOf(const ValidateOptions& options) {
    if (!options.output.empty()) {
        requireModelFile(options.output, "validate");
        requireDistinct(options.output, options.traces);
    }
    if (options.command.empty() && (!options.scans.empty() || !options.keep.empty())) {
        throw InputError({}, "there is no command to run",
                         "give it after --, as in -- mpirun -n {nprocs} ./cg {na}");
    }
    Checking checking{.traces = {options.traces.begin(), options.traces.end()},
                      .keep = options.keep,
                      .mayUseValgrind = !options.withoutValgrind};
    checking.grid.command = options.command;
    std::ranges::transform(options.scans, std::back_inserter(checking.grid.scans), parseTrialScan);
    std::ranges::transform(options.quantities, std::back_inserter(checking.quantities),
                           parseQuantityOfUser);
    for (const std::string& text : options.tolerances) {
        setTolerance(checking.tolerances, text);
    }
    if (options.timeLimit) {
        checking.grid.timeLimit = parseTimeLimit(*options.timeLimit);
    }
    return checking;
}

std::string verdictCell(const Check* check, const Outline& outline) {
    if (check == nullptr) {
        return "";
    }
    const std::string text = check->worst() == nullptr
                                 ? "?"
                                 : (check->verdict() == Verdict::Fail ? "FAIL " : "") +
                                       symbolic::errorText(check->worst()->error);
    return check->isSum(outline) ? '(' + text + ')' : text;
}

std::string verdictTable(const Outline& outline, const Validation& validation) {
    Table table({"Block", ">Line", ">Count", ">Flops", ">Loads", ">Stores", ">Memory", ">Messages",
                 ">Bytes"});
    for (const Check& check : validation.checks) {
        if (!check.amount) {
            table.add({check.nameIn(outline) + " =", std::to_string(check.placeIn(outline).line),
                       verdictCell(&check, outline)});
        }
    }
    for (std::size_t at = 0; const demand::Block& block : outline.blocks) {
        const Check* calls = validation.checkOf(at, Amount::Calls);
        const Check* iterations = validation.checkOf(at, Amount::Iterations);
        const bool showsCalls =
            calls != nullptr && (iterations == nullptr || calls->verdict() == Verdict::Fail);
        std::vector<std::string> cells{
            std::string(2 * static_cast<std::size_t>(outline.depthOf(at)), ' ') +
                shortened(block.name, 40),
            std::to_string(block.place.line),
            verdictCell(showsCalls ? calls : iterations, outline)};
        for (const Amount amount : demand::workAmounts) {
            cells.push_back(verdictCell(validation.checkOf(at, amount), outline));
        }
        table.add(std::move(cells));
        ++at;
    }
    return table.text() + "Errors are the worst of any rank and run. (Sums of the blocks inside.) "
                          "?: not measured.\n";
}

Tree comparisonTree(const symbolic::Comparison& one) {
    Tree map = Tree::map();
    map.set("run", countTree(one.run));
    map.set("rank", Tree::number(one.rank));
    map.set("asserted", Tree::number(one.asserted));
    map.set("measured", Tree::number(one.measured));
    map.set("error", Tree::number(one.error));
    return map;
}

Tree verdictTree(const Check& check, const Outline& outline) {
    const demand::Claim* claim = check.claimIn(outline);
    Tree map = Tree::map();
    map.set("block", check.amount ? Tree::text(outline.pathOf(check.subject)) : Tree());
    map.set("of", Tree::text(check.nameIn(outline)));
    map.set("formula", claim != nullptr ? Tree::text(toString(claim->formula)) : Tree());
    map.set("file", Tree::text(check.placeIn(outline).file));
    map.set("line", Tree::number(check.placeIn(outline).line));
    map.set("verdict", Tree::text(std::string(nameOf(check.verdict()))));
    map.set("tolerance", Tree::number(check.tolerance));
    map.set("error", check.worst() != nullptr ? Tree::number(check.worst()->error) : Tree());
    map.set("rank", check.worst() != nullptr ? Tree::number(check.worst()->rank) : Tree());
    map.set("suggestion", check.suggestion ? Tree::text(toString(*check.suggestion)) : Tree());
    Tree runs = Tree::list();
    std::ranges::transform(check.comparisons, std::back_inserter(runs.children), comparisonTree);
    map.set("runs", std::move(runs));
    return map;
}

void addVerdicts(Tree& json, const Outline& outline, const Validation& validation) {
    json.set("program", Tree::text(outline.name()));
    json.set("counters", validation.counters.empty() ? Tree() : Tree::text(validation.counters));
    Tree runs = Tree::list();
    std::ranges::transform(validation.runs, std::back_inserter(runs.children), scopeTree);
    json.set("runs", std::move(runs));
    json.set("passed", countTree(validation.count(Verdict::Pass, outline)));
    json.set("failed", countTree(validation.count(Verdict::Fail, outline)));
    json.set("not_measured", countTree(validation.count(Verdict::NotMeasured, outline)));
    std::array lists{Tree::list(), Tree::list()};
    for (const Check& check : validation.checks) {
        lists[check.isSum(outline) ? 1 : 0].children.push_back(verdictTree(check, outline));
    }
    json.set("assertions", std::move(lists[0]));
    json.set("sums", std::move(lists[1]));
    Tree refine;
    if (const auto& focus = validation.focus) {
        const bool isParameter = focus->reason == symbolic::Focus::Reason::Parameter;
        refine = Tree::map();
        refine.set("reason", Tree::text(std::string(nameOf(focus->reason))));
        refine.set("block", isParameter ? Tree() : Tree::text(outline.pathOf(focus->subject)));
        refine.set("of", Tree::text(isParameter ? outline.derived[focus->subject].name
                                                : std::string(nameOf(focus->amount))));
        refine.set("share", isParameter ? Tree() : Tree::number(focus->share));
    }
    json.set("refine", std::move(refine));
}

Answer reportOf(const SymbolicModel& model, bool isWhole) {
    const Outline& outline = model.outline();
    const Validation& validation = model.validation();
    Answer answer{verdictTable(outline, validation) + '\n'};
    std::vector<std::string> told; // A subroutine has its assertions once for each way to it.
    for (const Check& check : validation.checks) {
        const bool counts = !check.isSum(outline) || isWhole;
        if (check.verdict() == Verdict::Fail && (counts || check.subject == 0)) {
            const Diagnostic failure = failureOf(check, outline, validation);
            answer.status = counts ? 1 : answer.status;
            answer.text += addOnce(told, failure.text()) ? failure.text() + '\n' : "";
        }
    }
    answer.text += fmt::format("{}In {}, {} passed, {} failed and {} were not measured.\n",
                               told.empty() ? "" : "\n", counted(validation.runs.size(), "run"),
                               counted(validation.count(Verdict::Pass, outline), "assertion"),
                               validation.count(Verdict::Fail, outline),
                               validation.count(Verdict::NotMeasured, outline));
    answer.text += validation.focus ? describe(*validation.focus, outline) + '\n' : "";
    addVerdicts(answer.json, outline, validation);
    return answer;
}

} // namespace

Answer runValidate(const ValidateOptions& options, Invocation& invocation) {
    const Interruption interruption;
    const Checking checking = checkingOf(options);
    StoredModel stored;
    try {
        const ProgressBar bar;
        stored = checkAssertions(checking, invocation.warnings, Progress(interruption.token()),
                                 std::bind_front(&ProgressBar::show, &bar));
    } catch (const Cancelled&) {
        throw Interrupted{interruption.exitStatus()};
    }
    Answer answer = reportOf(dynamic_cast<const SymbolicModel&>(*stored.model), options.isWhole);
    if (!options.output.empty()) {
        writeFile(options.output, toYaml(toTree(stored)));
        answer.text += fmt::format("Saved the model in {}.\n", printable(options.output));
    }
    answer.json.set("file", options.output.empty() ? Tree() : Tree::text(options.output));
    return answer;
}

} // namespace forerun::cli
