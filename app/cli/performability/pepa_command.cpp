// `pepa`: opens a model, and runs the analyses that are asked for.
#include "app/cli/inputs.h"
#include "app/cli/models/question.h"
#include "app/cli/output.h"
#include "app/cli/performability/pepa_question.h"
#include "app/cli/terminal.h"
#include "core/base/text.h"
#include "core/models/pepa/fluid/fluid.h"

#include <fmt/format.h>

namespace forerun::cli {
namespace {

std::shared_ptr<const PepaModel> pepaModelAsked(const PepaOptions& options, Warnings& warnings) {
    const ModelPointer model = modelAsked({.file = options.file, .model = options.model}, warnings);
    if (model->kind() != PepaModel::kindName) {
        throw InputError({options.file},
                         fmt::format("this is a {} model, and not a PEPA one", model->kind()),
                         "name a .pepa file, or ask this one with `forerun predict`");
    }
    return std::static_pointer_cast<const PepaModel>(model);
}

pepa::Settings pepaSettingsOf(const PepaOptions& options, const pepa::Syntax& syntax) {
    pepa::Settings settings{
        {}, options.withoutFailures ? pepa::failureActionsOf(syntax) : std::vector<std::string>()};
    if (options.withoutFailures && settings.without.empty()) {
        throw InputError({options.file}, "no action of the model is known as a failure",
                         "name them with --without, or in a comment: // forerun: failures a, b");
    }
    for (const std::string& list : options.without) {
        std::ranges::copy(split(list, ','), std::back_inserter(settings.without));
    }
    for (const std::string& setting :
         options.settings.empty() ? options.settings : split(join(options.settings, ","), ',')) {
        const std::vector<std::string> parts = split(setting, '=');
        const auto value = parts.size() == 2 ? parseQuantity(parts[1]) : std::nullopt;
        if (!value) {
            throw InputError({}, fmt::format("--set {} gives no number", inQuotes(setting)),
                             "write --set NAME=NUMBER");
        }
        settings.values.set(trim(parts[0]), value->value);
    }
    return settings;
}

void addPepaSummary(Answer& answer, const PepaQuestion& question) {
    const pepa::System& system = question.system;
    Table table({"Component", ">Size", ">Local states"});
    Tree components = Tree::list();
    for (const pepa::Component& component : system.components) {
        table.add({component.name, exactNumber(component.size),
                   std::to_string(component.end - component.first)});
        components.children.push_back(
            Tree::map()
                .set("name", Tree::text(component.name))
                .set("size", Tree::number(component.size))
                .set("local_states", countTree(component.end - component.first)));
    }
    answer.text += table.text();
    answer.json.set("components", std::move(components))
        .set("constants", scopeTree(system.constants));
    if (const auto goal = question.goal()) {
        const pepa::Finish finish = pepa::finishOf(system, *goal, question.progress);
        answer.text +=
            finish.time
                ? fmt::format("\nUntil {} it takes {}, by {}.\n", printable(goal->text),
                              question.rangeText(finish.time->mean(), *finish.range), finish.method)
                : fmt::format("\nIts time is unknown: {}.\n", printable(finish.method));
        answer.json.set("finish",
                        Tree::map()
                            .set("until", Tree::text(goal->text))
                            .set("mean", finish.time ? Tree::number(finish.time->mean()) : Tree())
                            .set("time", rangeTree(finish.range, defaultSpread)));
    }
    answer.text +=
        "\nFor more, add --fluid, --simulate, --steady, --transient, --passage or --deadlock.\n";
}

// The order decides which analysis gets the JSON field `populations`.
std::vector<void (*)(Answer&, const PepaQuestion&)> partsAsked(const PepaOptions& options) {
    const bool isExact = options.steady || options.transient || options.passage || options.deadlock;
    const bool onlyTimes =
        !options.times.empty() && !isExact && !options.simulate && options.sweep.empty();
    std::vector<void (*)(Answer&, const PepaQuestion&)> parts;
    for (const auto& [isAsked, part] : {std::pair(options.equations, &addEquations),
                                        {options.fluid || onlyTimes, &addFluid},
                                        {options.deadlock && !options.steady, &addStates},
                                        {options.steady, &addSteadyState},
                                        {options.transient, &addTransient},
                                        {options.passage, &addPassage},
                                        {options.simulate, &addSimulation},
                                        {!options.sweep.empty(), &addSweep}}) {
        if (isAsked) {
            parts.push_back(part);
        }
    }
    return parts.empty() ? std::vector{&addPepaSummary} : parts;
}

} // namespace

Answer runPepa(const PepaOptions& options, Invocation& invocation) {
    if (!options.csvFile.empty()) {
        requireDistinct(options.csvFile, {options.file});
    }
    const auto model = pepaModelAsked(options, invocation.warnings);
    const pepa::Settings settings = pepaSettingsOf(options, model->syntax());
    const Interruption interruption;
    const PepaQuestion question{options,
                                model->syntax(),
                                settings,
                                pepa::compile(model->syntax(), settings),
                                Progress(interruption.token()),
                                invocation.warnings};
    Answer answer;
    try {
        for (const auto add : partsAsked(options)) {
            answer.text += answer.text.empty() ? "" : "\n";
            add(answer, question);
        }
    } catch (const Cancelled&) {
        throw Interrupted{interruption.exitStatus()};
    }
    if (!options.csvFile.empty() && answer.json.find("populations") == nullptr) {
        throw InputError({}, "--csv writes populations over time",
                         "add --fluid, --transient or --simulate");
    }
    return answer;
}

} // namespace forerun::cli
