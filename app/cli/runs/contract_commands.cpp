#include "app/cli/runs/contract_commands.h"

#include "app/cli/output.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/contracts/rules/rule_base.h"
#include "core/execution/watch/tuning.h"
#include "core/formats/native/contract_format.h"
#include "core/formats/text/source.h"
#include "core/formats/text/tree_syntax.h"

#include <fmt/format.h>

namespace forerun::cli {
namespace {

Scope ruleInputsOf(const ContractOptions& options, const RuleBase& rules, Warnings& warnings) {
    std::vector<std::string> names;
    std::ranges::transform(rules.inputs(), std::back_inserter(names), &FuzzyVariable::name);
    Scope values;
    for (const std::string& text : options.inputs) {
        for (const std::string& part : split(text, ',')) {
            const std::size_t equals = part.find('=');
            const std::string name(trim(part.substr(0, equals)));
            const auto value = equals == std::string::npos
                                   ? std::nullopt
                                   : parseNumber(trim(part.substr(equals + 1)));
            if (!value) {
                throw InputError({}, fmt::format("--input has {}", inQuotes(part)),
                                 "write NAME=NUMBER, as in timeRatio=1.25");
            }
            if (std::ranges::count(names, name) == 0) {
                throw InputError({options.file},
                                 fmt::format("the rules have no input {}", inQuotes(name)),
                                 suggestion(name, names));
            }
            values.set(name, value);
        }
    }
    for (const auto& [name, least, most, sets] : rules.inputs()) {
        const auto value = values.find(name);
        if (!value) {
            throw InputError({options.file},
                             fmt::format("the input {} has no value", inQuotes(name)),
                             fmt::format("add --input {}=VALUE", name));
        }
        if (*value < least || *value > most) {
            warnings.push_back(
                warning({options.file},
                        fmt::format("{} is outside its range, and is taken as {}", inQuotes(name),
                                    formatNumber(std::clamp(*value, least, most))),
                        "widen the range to tell such values apart"));
        }
    }
    return values;
}

} // namespace

Answer runContract(const ContractOptions& options, Invocation& invocation) {
    const Source source(options.file, readFile(options.file));
    const RuleBase rules(source.text(), source.file());
    const Scope results = rules.evaluate(ruleInputsOf(options, rules, invocation.warnings));
    Answer answer;
    Tree outputs = Tree::map();
    for (const FuzzyVariable& output : rules.outputs()) {
        // A centroid is a sum over slices, and its last digits are noise.
        const auto value = results.find(output.name);
        const auto rounded = value ? std::optional((std::round(*value * 1e6) / 1e6) + 0.0) : value;
        outputs.set(output.name, numberTree(rounded));
        answer.text +=
            fmt::format("{} = {}\n", printable(output.name),
                        rounded ? formatNumber(*rounded) : "unknown, since no rule holds");
    }
    answer.json.set("outputs", std::move(outputs));
    return answer;
}

Answer runTune(const TuneOptions& options, Invocation& /*invocation*/) {
    std::vector<Run> runs;
    for (const std::string& folder : options.folders) {
        runs.push_back(openRun(folder));
    }
    const ContractBook book = tunedTerms(runs, options.risk);
    Answer answer;
    answer.json.set("contracts", toTree(book));
    answer.text = book.terms.empty()
                      ? "These runs have no measured, undisturbed task with a promised time.\n"
                      : "# Add this to the workflow.\n" + toYaml(answer.json);
    answer.status = book.terms.empty() ? 1 : 0;
    return answer;
}

} // namespace forerun::cli
