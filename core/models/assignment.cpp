#include "core/models/assignment.h"

namespace forerun {

void assignModel(Workflow& workflow, const Assignment& assignment) {
    const Timing timing{.model = assignment.model, .arguments = assignment.arguments};
    if (assignment.kind.empty()) {
        changeSteps(workflow, assignment.steps, [&](Step& step) {
            step.timing = timing;
            step.implementations.clear();
        });
        return;
    }
    workflow.steps.editIf([&](const Step& step) { return step.kindName() == assignment.kind; },
                          [](Step& step) { step.timing = {}; });
    workflow.kinds.erase(assignment.kind);
    if (timing.isGiven()) {
        workflow.kinds[assignment.kind] = timing;
    }
}

void renameModels(Workflow& workflow, const std::map<std::string, std::string>& newNames) {
    const auto rename = [&](Timing& timing) {
        if (const auto found = newNames.find(timing.model); found != newNames.end()) {
            timing.model = found->second;
        }
    };
    for (auto& [kind, timing] : workflow.kinds) {
        rename(timing);
    }
    workflow.steps.editIf(
        [&](const Step& step) {
            return newNames.contains(step.timing.model) || !step.implementations.empty();
        },
        [&](Step& step) {
            rename(step.timing);
            for (Implementation& way : step.implementations) {
                rename(way.timing);
            }
        });
}

std::vector<std::string> namesInScope(const Workflow& workflow, const StepIds& steps) {
    std::vector<std::string> names;
    for (const Parameter& parameter : workflow.parameters) {
        if (!parameter.isList) {
            names.push_back(parameter.name);
        }
    }
    std::map<std::string, std::size_t> stepsWithVariable;
    for (const Step& step : workflow.steps) {
        for (const Loop& loop : step.loops) {
            if (steps.contains(step.id) && ++stepsWithVariable[loop.variable] == steps.size()) {
                names.push_back(loop.variable);
            }
        }
    }
    for (const std::string_view name : {builtin::inputBytes, builtin::cores, builtin::nodes}) {
        names.emplace_back(name);
    }
    return names;
}

} // namespace forerun
