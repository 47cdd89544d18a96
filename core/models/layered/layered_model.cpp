#include "core/models/layered/layered_model.h"

#include "core/base/text.h"
#include "core/models/allocation_scope.h"
#include "core/models/demand/tariff.h"
#include "core/models/registry.h"
#include "core/models/stored_text.h"
#include "core/workflow/workflow.h"
#include <fmt/format.h>

namespace forerun {

LayeredModel::LayeredModel(layered::Texts texts, const std::string& file,
                           const layered::Fetchers& fetchers)
    : texts_(std::move(texts)), objects_(layered::readObjects(texts_, file, fetchers)) {}

ModelPointer LayeredModel::load(const Field& payload) {
    payload.allowOnly({"text", "included", "models"});
    layered::Texts texts{readStoredText(payload.require("text"))};
    for (const Field& entry : payload.entriesOf("included")) {
        texts.included[entry.key()] = readStoredText(entry);
    }
    for (const Field& entry : payload.entriesOf("models")) {
        texts.models[entry.key()] = readModel(entry);
    }
    return std::make_shared<LayeredModel>(std::move(texts), nameOfStoredText(payload));
}

Tree LayeredModel::payload() const {
    Tree included = Tree::map();
    for (const auto& [path, text] : texts_.included) {
        included.set(path, storedText(text));
    }
    Tree models = Tree::map();
    for (const auto& [path, stored] : texts_.models) {
        models.set(path, toTree(stored));
    }
    Tree tree = Tree::map();
    tree.set("text", storedText(texts_.main));
    tree.setIfAny("included", std::move(included));
    tree.setIfAny("models", std::move(models));
    return tree;
}

std::string LayeredModel::summary() const {
    return fmt::format("{}, in {}", join(objects_.applications.names(), " or "),
                       counted(objects_.subtasks.entries.size(), "subtask"));
}

std::pair<std::string, layered::Outcome>
LayeredModel::quickest(const Scope& arguments, const Allocation& allocation) const {
    if (std::ranges::any_of(objects_.inputs,
                            [&](const std::string& name) { return !arguments.find(name); })) {
        return {{}, {whyUnknown(objects_.inputs, arguments)}};
    }
    const layered::Setting setting = layered::settingFor(objects_, allocation);
    std::pair<std::string, layered::Outcome> best;
    for (const auto& [name, application] : objects_.applications.entries) {
        layered::Outcome outcome = layered::evaluate(objects_, application, arguments, setting);
        if (best.first.empty() ||
            (outcome.whyNot.empty() &&
             (!best.second.whyNot.empty() || outcome.seconds < best.second.seconds))) {
            best = {name, std::move(outcome)};
        }
    }
    return best;
}

Prediction LayeredModel::predict(const Scope& arguments, const Allocation& allocation) const {
    const auto [name, outcome] = quickest(arguments, allocation);
    if (!outcome.whyNot.empty()) {
        return {.source = outcome.whyNot};
    }
    const double doubt =
        demand::Prices(layered::settingFor(objects_, allocation).allocation.machine).spread;
    Prediction prediction{
        .time = Distribution::observed(outcome.seconds, doubt, outcome.seconds).ofWhichDoubt(doubt),
        .source = fmt::format("the layers of {}", inQuotes(name)),
        .implementation = name};
    if (outcome.memory) {
        prediction.memory = Distribution(*outcome.memory * allocation.cores);
    }
    return prediction;
}

// A template is played, so there is no formula to differentiate. Ranks come whole.
Scope LayeredModel::sensitivities(const Scope& arguments, const Allocation& allocation) const {
    const auto secondsAt = [&](const Scope& at, const Allocation& on) {
        const layered::Outcome outcome = quickest(at, on).second;
        return outcome.whyNot.empty() ? outcome.seconds : NAN;
    };
    const double here = secondsAt(arguments, allocation);
    if (std::isnan(here)) {
        return {};
    }
    Scope slopes;
    const auto add = [&](std::string_view name, double slope) {
        slopes.set(name, std::isnan(slope) ? 0 : slope);
    };
    for (const std::string& name : objects_.inputs) {
        const double value = *arguments.find(name);
        const double step = value == 0 ? 1e-6 : 1e-5 * value;
        Scope moved = arguments;
        moved.set(name, value + step);
        add(name, (secondsAt(moved, allocation) - here) / step);
    }
    const auto& [machine, nodes, cores, load] = allocation;
    add(builtin::cores, secondsAt(arguments, {machine, nodes, cores + 1, load}) - here);
    add(builtin::nodes, secondsAt(arguments, {machine, nodes + 1, cores, load}) - here);
    return slopes;
}

Scope LayeredModel::demands(const Scope& arguments, const Allocation& allocation) const {
    return quickest(arguments, allocation).second.demands;
}

} // namespace forerun
