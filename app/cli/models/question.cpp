#include "app/cli/models/question.h"

#include "core/base/text.h"
#include "core/formats/table/column_roles.h"
#include "core/models/allocation_scope.h"
#include <algorithm>
#include <cmath>
#include <fmt/format.h>

namespace forerun::cli {
namespace {

// Records stand for the models that they give, where the file holds no others.
ModelPointer chosenModel(const Project& project, const PredictOptions& options,
                         const Scope& point) {
    std::map<std::string, ModelPointer> models;
    for (const auto& [name, stored] : *project.models) {
        models[name] = stored.model;
    }
    if (models.empty() || (!options.model.empty() && !models.contains(options.model))) {
        FitOptions fitting = fitOptionsOf(project);
        for (const auto& [name, value] : point.entries()) {
            fitting.preferred.push_back(name);
        }
        for (const GroupFit& fit : fitGroups(recordGroupsOf(project), fitting)) {
            if (auto model = fit.model()) {
                models.emplace(fit.group.name, std::move(model));
            }
        }
    }
    if (options.model.empty() && models.size() == 1) {
        return models.begin()->second;
    }
    if (const auto found = models.find(options.model); found != models.end()) {
        return found->second;
    }
    std::vector<std::string> names;
    names.reserve(models.size());
    for (const auto& [name, model] : models) {
        names.push_back(name);
    }
    if (names.empty()) {
        throw InputError({options.file}, "there is no model here",
                         "name a model, records with times, or a project that has either");
    }
    if (options.model.empty()) {
        throw InputError({options.file}, fmt::format("there are {} models here", names.size()),
                         fmt::format("choose with --model from {}", listOf(names)));
    }
    throw InputError({options.file}, fmt::format("there is no model {}", inQuotes(options.model)),
                     suggestion(options.model, names));
}

// A name may be given in any letter case, and the input size under a table's heading for it.
Scope spelledFor(const Model& model, const Scope& point) {
    const std::vector<std::string> needed = model.parameters();
    Scope spelled;
    for (const auto& [name, value] : point.entries()) {
        auto found = std::ranges::find(needed, name);
        found =
            found != needed.end() ? found : std::ranges::find(needed, lowerCase(name), lowerCase);
        if (found == needed.end() && isHeadingOf(Role::InputBytes, name)) {
            found = std::ranges::find(needed, builtin::inputBytes);
        }
        spelled.set(found != needed.end() && !point.find(*found) ? *found : name, value);
    }
    return spelled;
}

void checkNames(const Model& model, const Scope& point, const PredictOptions& options,
                Warnings& warnings) {
    const std::vector<std::string> needed = model.parameters();
    for (const std::string& name : needed) {
        if (!point.find(name)) {
            throw InputError({options.file},
                             fmt::format("the model needs a value for {}", inQuotes(name)),
                             fmt::format("add --at {}=NUMBER", printable(name)));
        }
    }
    for (const auto& [name, value] : point.entries()) {
        if (name != builtin::cores && name != builtin::nodes &&
            std::ranges::count(needed, name) == 0) {
            warnings.push_back(warning(
                {options.file},
                fmt::format("the model does not know how the time depends on {}", inQuotes(name)),
                "make it a parameter of the model, or leave it out"));
        }
    }
}

} // namespace

ModelPointer modelAsked(const PredictOptions& options, Warnings& warnings) {
    return chosenModel(openFile(options.file, warnings, {}, options.hints).project, options, {});
}

Question questionOf(const PredictOptions& options, Warnings& warnings,
                    const std::function<Scope(const Model&)>& usualValues) {
    const Project project = openFile(options.file, warnings, {}, options.hints).project;
    const Scope given = options.points.empty() ? Scope() : parsePoint(join(options.points, ","));
    const ModelPointer model = chosenModel(project, options, given);
    Scope point = usualValues ? usualValues(*model) : Scope();
    for (const Scope spelled = spelledFor(*model, given);
         const auto& [name, value] : spelled.entries()) {
        point.set(name, value);
    }
    checkNames(*model, point, options, warnings);
    const Machine machine = options.machine.empty() ? Machine()
                                                    : chosenMachine(options.machine, project,
                                                                    model->machines(), warnings);
    return {model, point, allocationAsked(*model, point, machine)};
}

} // namespace forerun::cli
