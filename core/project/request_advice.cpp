#include "core/project/request_advice.h"

#include "core/base/text.h"
#include "core/models/binding.h"
#include "core/project/learning.h"

#include <fmt/format.h>

#include <algorithm>

namespace forerun {
namespace {

using InputsByKind = std::map<std::string, std::vector<Scope>>;

// The fitted models take part, since one task's predicted output is the next one's input.
InputsByKind inputsOfTasks(const Project& project, const Progress& progress) {
    Warnings toldByThePlan;
    const Project taught = learned(project, Adopt::All, toldByThePlan, progress.part(0, 0.7));
    const Workload workload =
        workloadOf(taught.workflows.active(), *taught.models, toldByThePlan, progress.part(0.7, 1));
    const TaskGraph& graph = *workload.graph;
    InputsByKind inputs;
    for (const TaskId task : graph.tasks.ids()) {
        Scope input;
        graph.bindingsOf(task).addNumbersTo(input);
        const auto bytes = workload.sizes[task].inputBytes.bytes();
        if (!graph.tasks[task].inputs.empty() || bytes != 0) {
            input.set(builtin::inputBytes, bytes);
        }
        inputs[graph.kinds[graph.tasks[task].kind]].push_back(std::move(input));
    }
    return inputs;
}

void warnOfKindsWithoutRecords(const Project& project, const Workflow& workflow,
                               Warnings& warnings) {
    std::vector<std::string> lacking = kindNamesOf(workflow);
    for (const RecordGroup& group : recordGroupsOf(project)) {
        std::erase(lacking, group.name);
    }
    if (!lacking.empty()) {
        warnings.push_back(warning(
            workflow.at(0), fmt::format("no records describe {}", listOf(lacking, 4)),
            "measure them with `forerun trial`, or add a run's records, to get requests for them"));
    }
}

std::vector<Scope> scaledInputs(std::vector<Scope> inputs, const KindHistory& history,
                                double scale) {
    std::optional<double> largest;
    for (const Record* record : history.records) {
        largest = std::max(largest, record->values.find(builtin::inputBytes));
    }
    if (inputs.empty() && largest) {
        inputs.emplace_back();
    }
    for (Scope& input : inputs) {
        const auto own = input.find(builtin::inputBytes);
        if (const auto bytes = own ? own : largest) {
            input.set(builtin::inputBytes, *bytes * scale);
        }
    }
    return inputs;
}

Request scaledRequestFor(const KindHistory& history, const std::vector<Scope>& inputs,
                         const AdviceQuestion& question) {
    if (question.scale == 1) {
        return requestFor(history, inputs, question.risk);
    }
    Request request =
        requestFor(history, scaledInputs(inputs, history, question.scale), question.risk);
    if (!history.model ||
        std::ranges::count(history.model->parameters(), builtin::inputBytes) == 0) {
        request.notes.emplace_back("the records show no law in the size of the input, so the "
                                   "request does not grow with it");
    }
    return request;
}

} // namespace

KindHistory historyOf(const GroupFit& fit, const std::set<std::string>& excluded) {
    KindHistory history{fit.group.name, fit.group.records, fit.model(), fit.transfer.home};
    std::erase_if(history.records,
                  [&](const Record* record) { return excluded.contains(record->key); });
    return history;
}

FitOptions fitOptionsFor(const Project& project, const AdviceQuestion& question) {
    FitOptions options = fitOptionsOf(project);
    options.preferred = namesIn(question.inputs);
    if (question.scale != 1) {
        addOnce(options.preferred, std::string(builtin::inputBytes));
    }
    return options;
}

Advice adviceOf(const Project& project, const std::vector<GroupFit>& fits,
                const AdviceQuestion& question, Warnings& warnings, const Progress& progress) {
    InputsByKind tasks;
    // The tasks of a recorded run are the records themselves.
    if (const auto workflow = project.workflows.active();
        workflow && !workflow->recorded && question.inputs.empty()) {
        tasks = inputsOfTasks(project, progress.part(0, 0.5));
        warnOfKindsWithoutRecords(project, *workflow, warnings);
    }
    Advice advice{question.risk};
    for (const GroupFit& fit : fits) {
        progress.part(0.5, 1).advance(advice.requests.size(), fits.size());
        const auto own = tasks.find(fit.group.name);
        advice.requests.push_back(
            scaledRequestFor(historyOf(fit, project.corrections->excluded),
                             own == tasks.end() ? question.inputs : own->second, question));
    }
    return advice;
}

} // namespace forerun
