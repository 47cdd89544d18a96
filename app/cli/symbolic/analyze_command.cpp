// `forerun analyze`: a model from the source of a C function.
#include "app/cli/inputs.h"
#include "app/cli/output.h"
#include "app/cli/symbolic/symbolic_commands.h"
#include "core/analysis/analysis.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/text/tree_syntax.h"
#include "core/models/registry.h"

namespace forerun::cli {
namespace {

analysis::Request analysisRequestOf(const AnalyzeOptions& options) {
    analysis::Request request{options.files,    options.function,
                              options.database, {},
                              options.settings, {options.profiles.begin(), options.profiles.end()}};
    for (const std::string& macro : options.macros) {
        request.flags.push_back("-D" + macro);
    }
    for (const std::string& folder : options.includeFolders) {
        request.flags.push_back("-I" + folder);
    }
    return request;
}

void addTotals(Answer& answer, const demand::Outline& outline) {
    constexpr std::size_t longestShown = 300;
    Tree totals = Tree::map();
    for (const demand::Amount amount : demand::workAmounts) {
        const auto& claim = outline.blocks.front().claims[amount];
        const std::string formula = claim ? toString(claim->formula) : "";
        totals.set(std::string(nameOf(amount)), claim ? Tree::text(formula) : Tree());
        if (claim) {
            answer.text +=
                fmt::format("  {:<15}{}\n", nameOf(amount), shortened(formula, longestShown));
        }
    }
    answer.json.set("formulas", std::move(totals));
    std::vector<std::string> conditions;
    for (const demand::Claim& condition : outline.conditions) {
        conditions.push_back(toString(condition.formula));
    }
    answer.text +=
        conditions.empty() ? "" : fmt::format("  {:<15}{}\n", "where", join(conditions, "; "));
    answer.json.set("requires", Tree::listOfText(conditions));
}

void addUnknowns(Answer& answer, const std::vector<analysis::Unknown>& unknowns) {
    Table table({"Unknown", "At", "Value", "Meaning"});
    Tree list = Tree::list();
    bool isAnyOpen = false;
    for (const auto& [name, kind, place, meaning, value, filledBy] : unknowns) {
        table.add({name, fmt::format("{}:{}", printable(place.file), place.line),
                   value ? fmt::format("{} ({})",
                                       value->literal() ? formatNumber(*value->literal())
                                                        : toString(*value),
                                       filledBy)
                         : "?",
                   meaning});
        Tree& entry = list.children.emplace_back(Tree::map());
        entry.set("name", Tree::text(name));
        entry.set("file", Tree::text(place.file));
        entry.set("line", Tree::number(place.line));
        entry.set("meaning", Tree::text(meaning));
        entry.set("value", value ? Tree::numberOrText(toString(*value)) : Tree());
        entry.set("filled_by", value ? Tree::text(filledBy) : Tree());
        isAnyOpen = isAnyOpen || !value;
    }
    answer.text += unknowns.empty() ? "" : '\n' + table.text();
    answer.text += isAnyOpen ? "Each ? is a parameter of the model, unless you fill it with "
                               "--set NAME=FORMULA or --gcov FILE.\n"
                             : "";
    answer.json.set("unknowns", std::move(list));
}

} // namespace

Answer runAnalyze(const AnalyzeOptions& options, Invocation& invocation) {
    if (!options.output.empty()) {
        requireModelFile(options.output, "analyze");
        requireDistinct(options.output, options.files);
        requireDistinct(options.output, options.profiles);
    }
    const analysis::Analysis found =
        analysis::analyze(analysisRequestOf(options), invocation.warnings);
    const demand::Outline& outline = found.outline;
    Answer answer{fmt::format("{}({})\n", printable(outline.name()), join(outline.inputs, ", "))};
    answer.json.set("function", Tree::text(outline.name()));
    answer.json.set("parameters", Tree::listOfText(outline.inputs));
    answer.json.set("idle_arguments", Tree::listOfText(found.idleArguments));
    addTotals(answer, outline);
    if (!found.idleArguments.empty()) {
        answer.text += fmt::format("No formula depends on {}.\n", listOf(found.idleArguments));
    }
    addUnknowns(answer, found.unknowns);
    if (!options.output.empty()) {
        writeFile(options.output, toYaml(toTree(symbolicModelOf(found))));
        answer.text += fmt::format("Saved the model in {}.\n", printable(options.output));
    }
    answer.json.set("file", options.output.empty() ? Tree() : Tree::text(options.output));
    return answer;
}

} // namespace forerun::cli
