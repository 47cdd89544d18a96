#include "widgets/models/fit/fit_subject.h"

#include "core/models/allocation_scope.h"

namespace forerun {

std::shared_ptr<const GroupFit> fitOfModel(const std::string& name, const ModelPointer& model) {
    const auto* scalingModel = dynamic_cast<const ScalingModel*>(model.get());
    if (scalingModel == nullptr) {
        return nullptr;
    }
    const ScalingModel::Laws& laws = scalingModel->laws();
    GroupFit fit{.group = {name}, .transfer = laws.transfer};
    const auto add = [&](std::string_view metricName, const std::optional<scaling::Law>& law) {
        if (!law) {
            return;
        }
        Observations none{Metric::named(metricName)};
        for (const scaling::Axis& axis : law->axes) {
            none.parameters.push_back(axis.name);
        }
        fit.metrics.push_back({std::move(none), law});
    };
    add(metric::time, laws.time);
    add(metric::memory, laws.memory);
    add(metric::outputSize, laws.outputSize);
    return std::make_shared<const GroupFit>(std::move(fit));
}

std::vector<Scope> valuesOfTasks(const Workload& workload, KindId kind) {
    constexpr std::size_t mostTasks = 1000;
    const TaskGraph& graph = *workload.graph;
    std::vector<TaskId> tasks;
    for (const TaskId task : graph.tasks.ids()) {
        if (graph.tasks[task].kind == kind) {
            tasks.push_back(task);
        }
    }
    std::vector<Scope> scopes;
    for (std::size_t i = 0; i < tasks.size(); i += 1 + (tasks.size() / mostTasks)) {
        const Demand& demand = workload.demandOf(tasks[i]);
        Scope scope = withAllocation({}, {.nodes = demand.nodes, .cores = demand.cores});
        graph.bindingsOf(tasks[i]).addNumbersTo(scope);
        scope.set(builtin::inputBytes, workload.sizes[tasks[i]].inputBytes.bytes());
        for (const auto& [name, value] : demand.arguments.entries()) {
            scope.set(name, value);
        }
        scopes.push_back(std::move(scope));
    }
    return scopes;
}

} // namespace forerun
