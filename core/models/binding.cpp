#include "core/models/binding.h"

#include "core/base/text.h"
#include "core/models/formula/formula_model.h"

#include "core/models/alternatives.h"
#include <fmt/format.h>

namespace forerun {
namespace {

class Binder {
public:
    Binder(const Workflow& workflow, const ModelLibrary& library)
        : workflow_(workflow), library_(library) {}

    BoundModel bind(const Step& step) {
        Timing timing = workflow_.timingOf(step);
        if (step.implementations.empty()) {
            return bind(step, std::move(timing));
        }
        std::vector<Alternative> ways;
        for (const Implementation& way : step.implementations) {
            ways.push_back({way.name, bind(step, way.timing)});
        }
        return {quickestOf(std::move(ways)), {}, timing.spread, step.line, timing.doubt};
    }

private:
    BoundModel bind(const Step& step, Timing timing) {
        const ModelPointer model =
            timing.model.empty() ? written(timing.time) : stored(step, timing);
        const std::vector<std::string> known =
            model && !timing.arguments.empty() ? model->parameters() : std::vector<std::string>();
        for (const NamedFormula& argument : timing.arguments) {
            if (std::ranges::find(known, argument.name) == known.end()) {
                throw InputError(workflow_.at(timing.line),
                                 fmt::format("the model of task {} has no parameter {}",
                                             inQuotes(step.id), inQuotes(argument.name)),
                                 suggestion(argument.name, known), step.id);
            }
        }
        return {model, std::move(timing.arguments), timing.spread, timing.line, timing.doubt};
    }

    // Equal formulas share a model, so that their tasks can share a row of the cost table.
    ModelPointer written(const TimeLaw& law) {
        if (law.empty()) {
            return nullptr;
        }
        ModelPointer& model = writtenModels_[toString(law)];
        if (!model) {
            model = std::make_shared<FormulaModel>(FormulaModel::Laws{law});
        }
        return model;
    }

    ModelPointer stored(const Step& step, const Timing& timing) const {
        const auto found = library_.find(timing.model);
        if (found == library_.end()) {
            throw InputError(workflow_.at(timing.line),
                             fmt::format("task {} uses the model {}, which the project lacks",
                                         inQuotes(step.id), inQuotes(timing.model)),
                             "import that model", step.id);
        }
        return found->second.model;
    }

    const Workflow& workflow_;
    const ModelLibrary& library_;
    std::unordered_map<std::string, ModelPointer> writtenModels_;
};

} // namespace

Workload workloadOf(std::shared_ptr<const Workflow> workflow, const ModelLibrary& library,
                    Warnings& warnings, const Progress& progress) {
    auto graph = std::make_shared<const TaskGraph>(expand(std::move(workflow), warnings, progress));
    Binder binder(*graph->workflow, library);
    IdVector<StepId, BoundModel> models;
    for (const Step& step : graph->workflow->steps) {
        models.add(binder.bind(step));
    }
    return resolveWorkload(std::move(graph), std::move(models), progress);
}

} // namespace forerun
