#include "app/cli/layered/layered_commands.h"

#include "app/cli/inputs.h"
#include "app/cli/models/question.h"
#include "app/cli/output.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/pace/pace_reader.h"
#include "core/formats/pace/rank_trace.h"
#include "core/formats/pictures/gantt_export.h"
#include "core/models/layered/steering.h"
#include "core/project/storage/store.h"

namespace forerun::cli {
namespace {

struct LayeredQuestion {
    std::shared_ptr<const LayeredModel> model;
    Scope point;
    Allocation allocation;
};

// A swap is one more line of the model.
LayeredQuestion layeredQuestionOf(const LayeredOptions& options, Warnings& warnings) {
    const std::string& file = options.question.file;
    const Question question = questionOf(options.question, warnings, [&](const Model& model) {
        if (model.kind() != LayeredModel::kindName) {
            throw InputError(
                {file}, fmt::format("this is a {} model, and not a layered one", model.kind()),
                "make it a subtask of one, or give a task 'implementations' and plan that");
        }
        return dynamic_cast<const LayeredModel&>(model).objects().typical;
    });
    auto model = std::static_pointer_cast<const LayeredModel>(question.model);
    if (!options.swaps.empty()) {
        layered::Texts texts = model->texts();
        for (const std::string& swap : options.swaps) {
            const std::vector<std::string> names = split(swap, '=');
            const bool isPair = names.size() == 2 && isName(names.front()) && isName(names.back());
            if (!isPair && swap.find_first_of("\"\n") != std::string::npos) {
                throw InputError({}, fmt::format("--swap is {}", inQuotes(swap)),
                                 "give OLD=NEW, or a file without quotes in its name");
            }
            texts.main += isPair ? "\nswap " + swap
                                 : fmt::format("\ninclude \"{}\"", absolutePath(swap).string());
        }
        model = std::make_shared<LayeredModel>(
            std::move(texts), file, fetchersFrom(std::filesystem::path(file).parent_path()));
    }
    return {model, question.point, question.allocation};
}

Tree scenarioTree(const layered::Scenario& scenario, const layered::Objects& objects,
                  const std::vector<layered::Target>& targets) {
    const Allocation allocation = targets[scenario.target].allocationOf(scenario.ranks);
    Tree map = Tree::map();
    map.set("implementation", Tree::text(objects.applications.entries[scenario.application].first));
    map.set("machine",
            allocation.machine.name.empty() ? Tree() : Tree::text(allocation.machine.name));
    map.set("ranks", Tree::number(scenario.ranks));
    map.set("nodes", Tree::number(allocation.nodes));
    map.set("time_s", Tree::number(scenario.seconds));
    return map;
}

void addPhases(Answer& answer, const layered::Outcome& outcome) {
    Table table({"Step", ">Times", ">In all", ">Computing", ">Communicating", ">Waiting"});
    Tree phases = Tree::list();
    const auto add = [&](Tree& json, const layered::Phase& phase) {
        std::vector<std::string> cells{phase.name, phase.count > 0 ? formatNumber(phase.count) : "",
                                       formatDuration(phase.seconds)};
        json.set("time_s", Tree::number(phase.seconds));
        for (std::size_t at = 0; at < phase.split.size(); ++at) {
            cells.push_back(phase.seconds > 0 ? formatPercent(phase.split[at] / phase.seconds)
                                              : "");
            json.set(fmt::format("{}_s", nameOf(layered::Activity(at))),
                     Tree::number(phase.split[at]));
        }
        table.add(std::move(cells));
    };
    for (const layered::Phase& phase : outcome.phases) {
        add(phases.children.emplace_back(Tree::map())
                .set("name", Tree::text(phase.name))
                .set("times", Tree::number(phase.count)),
            phase);
    }
    add(answer.json, {"All", 0, outcome.seconds, outcome.split});
    answer.text += table.text();
    answer.json.set("steps", std::move(phases));
}

void saveTraces(Answer& answer, const LayeredOptions& options, const layered::Outcome& outcome,
                const std::string& title, int ranks) {
    const auto save = [&](const std::string& file, const std::string& text) {
        requireDistinct(file, {options.question.file});
        requireNoProjectAt(file);
        writeFile(file, text);
        answer.text += fmt::format("Wrote {}\n", printable(file));
    };
    if (!options.output.empty()) {
        save(options.output, toChromeTrace(outcome, title));
    }
    if (!options.gantt.empty()) {
        const auto chart = chartOf(outcome, ranks);
        save(options.gantt,
             toSvg({.panels = {{title, chart, Folding::to(Folding::overviewDepth(*chart), *chart)}},
                    .window = wholeWindow(chart->timeline.end)}));
    }
    const double traced =
        outcome.spans.empty() ? 0 : std::ranges::max(outcome.spans, {}, &layered::Span::end).end;
    answer.json.set("traced_s", Tree::number(traced));
    if (!outcome.spans.empty() && traced < 0.999 * outcome.seconds) {
        answer.text += fmt::format("The trace has the first {}.\n", formatDuration(traced));
    }
}

} // namespace

Answer runSteer(const LayeredOptions& options, Invocation& invocation) {
    constexpr std::size_t mostShown = 8;
    const auto [model, point, unused] = layeredQuestionOf(options, invocation.warnings);
    const layered::Objects& objects = model->objects();
    const auto targets = options.pool.empty()
                             ? layered::targetsOf(objects)
                             : layered::targetsOf(*chosenPool(
                                   openFile(options.pool, invocation.warnings), options.pool, {}));
    const auto scenarios =
        layered::steer(objects, point, targets, options.ranks.value_or(layered::mostPlayedRanks));
    Answer answer;
    Tree list = Tree::list();
    Table table({"Implementation", "Machine", ">Ranks", ">Time"});
    std::set<std::pair<std::size_t, std::size_t>> shown; // Each way on each machine, at its best.
    for (const layered::Scenario& one : scenarios) {
        list.children.push_back(scenarioTree(one, objects, targets));
        if (shown.size() < mostShown && shown.emplace(one.application, one.target).second) {
            const std::string& machine = targets[one.target].machine.name;
            table.add({objects.applications.entries[one.application].first,
                       machine.empty() ? "usual" : machine, std::to_string(one.ranks),
                       formatDuration(one.seconds)});
        }
    }
    answer.text = scenarios.empty()
                      ? "No implementation can run with these values on any machine.\n"
                      : table.text();
    answer.status = scenarios.empty() ? 1 : 0;
    answer.json.set("choice", scenarios.empty() ? Tree() : list.children.front());
    answer.json.set("scenarios", std::move(list));
    return answer;
}

Answer runTrace(const LayeredOptions& options, Invocation& invocation) {
    auto [model, point, allocation] = layeredQuestionOf(options, invocation.warnings);
    const layered::Objects& objects = model->objects();
    if (options.ranks) {
        const layered::Hardware* own =
            options.question.machine.empty() && !objects.hardware.entries.empty()
                ? &objects.hardware.entries.front().second
                : objects.hardware.find(allocation.machine.name);
        layered::Target target{own != nullptr ? own->machine : allocation.machine};
        target.machine.cores = target.machine.cores.value_or(*options.ranks);
        allocation = target.allocationOf(*options.ranks);
    }
    const std::string name = options.implementation.empty()
                                 ? model->quickest(point, allocation).first
                                 : options.implementation;
    if (objects.applications.find(name) == nullptr) {
        throw InputError({options.question.file},
                         fmt::format("there is no application {}", inQuotes(name)),
                         suggestion(name, objects.applications.names()));
    }
    const layered::Setting setting = layered::settingFor(objects, allocation);
    const bool isTraced = !options.output.empty() || !options.gantt.empty();
    const layered::Outcome outcome = layered::evaluate(
        objects, *objects.applications.find(name), point, setting, isTraced ? mostTracedSpans : 0);
    const std::string title = fmt::format("{} on {}", name, counted(setting.ranks(), "rank"));
    Answer answer{title + (outcome.whyNot.empty()
                               ? ":\n\n"
                               : fmt::format(": {}.\n", printable(outcome.whyNot)))};
    answer.json.set("implementation", Tree::text(name));
    answer.json.set("ranks", Tree::number(setting.ranks()));
    if (!outcome.whyNot.empty()) {
        answer.json.set("time_s", {});
        answer.status = 1;
        return answer;
    }
    addPhases(answer, outcome);
    saveTraces(answer, options, outcome, title, setting.ranks());
    return answer;
}

Answer runTemplates(const LayeredOptions& /*options*/, Invocation& /*invocation*/) {
    Answer answer{std::string(layered::standardTemplates())};
    answer.json.set("text", Tree::text(answer.text));
    return answer;
}

} // namespace forerun::cli
