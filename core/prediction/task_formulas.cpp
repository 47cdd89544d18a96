#include "core/prediction/task_formulas.h"

#include "core/base/amount_limits.h"
#include "core/base/text.h"

#include <fmt/format.h>

namespace forerun {
namespace {

bool isBuiltin(std::string_view name) {
    return name == builtin::inputBytes || name == builtin::cores || name == builtin::nodes;
}

std::optional<double> valueOf(const TaskGraph& graph, const Expression& expression, int line,
                              TaskId task, const Scope& scope) {
    if (const auto value = expression.literal()) {
        return value;
    }
    for (const std::string& name : expression.names()) {
        if (!scope.find(name) && !isBuiltin(name)) {
            graph.bindingsOf(task).requireNumber(name, line);
        }
    }
    return evaluate(expression, scope);
}

} // namespace

Scope scopeOf(const TaskGraph& graph, TaskId task, std::optional<Shape> shape) {
    const Step& step = graph.stepOf(task);
    Scope scope;
    graph.bindingsOf(task).addNumbersTo(scope);
    scope.set(builtin::cores, shape ? shape->cores : step.cores.least);
    scope.set(builtin::nodes, shape ? shape->nodes : step.nodes.least);
    return scope;
}

std::optional<double> sizeOf(const TaskGraph& graph, const std::optional<Formula>& formula,
                             TaskId task, const Scope& scope) {
    if (!formula) {
        return std::nullopt;
    }
    const auto bytes = valueOf(graph, formula->expression, formula->line, task, scope);
    if (bytes && (std::isnan(*bytes) || *bytes < 0 || *bytes > largestAmount)) {
        const std::string& name = graph.tasks[task].name;
        throw InputError(graph.workflow->at(formula->line),
                         fmt::format("the size {} comes to {} for task {}",
                                     inQuotes(toString(formula->expression)), formatNumber(*bytes),
                                     inQuotes(name)),
                         "make it finite, and zero or more", name);
    }
    return bytes;
}

Demand demandIn(const Workload& workload, TaskId task, std::optional<Shape> shape) {
    const TaskGraph& graph = *workload.graph;
    const Step& step = graph.stepOf(task);
    const BoundModel& bound = workload.models[graph.tasks[task].step];
    Scope scope = scopeOf(graph, task, shape);
    scope.set(builtin::inputBytes, workload.sizes[task].inputBytes.bytes());
    Demand demand{.model = bound.model,
                  .spread = bound.spread,
                  .cores = shape ? shape->cores : step.cores.least,
                  .nodes = shape ? shape->nodes : step.nodes.least,
                  .memory = sizeOf(graph, step.memory, task, scope),
                  .example = task,
                  .line = bound.line,
                  .doubt = bound.doubt,
                  .gpus = step.gpus,
                  .clusters = step.clusters};
    if (graph.workflow->planning.recovery.kind == FailureRecovery::Kind::Restart) {
        if (const auto before = graph.dag.feederOf(task)) {
            demand.earlier =
                workload.demandOf(*before).earlier + workload.referenceSeconds(*before).value_or(0);
        }
    }
    if (step.cores.isOpen() || step.nodes.isOpen()) {
        demand.widest = Shape{step.cores.most, step.nodes.most};
    }
    if (!bound.model) {
        return demand;
    }
    for (const std::string& name : bound.model->parameters()) {
        const auto given = std::ranges::find(bound.arguments, name, &NamedFormula::name);
        const Expression argument =
            given == bound.arguments.end() ? Expression::name(name) : given->formula;
        const auto value = valueOf(graph, argument, bound.line, task, scope);
        if (value && !std::isfinite(*value)) {
            throw InputError(graph.workflow->at(bound.line),
                             fmt::format("the argument {} is not finite for task {}",
                                         inQuotes(name), inQuotes(graph.tasks[task].name)),
                             "correct its formula under 'with'", graph.tasks[task].name);
        }
        demand.arguments.set(name, value);
    }
    return demand;
}

} // namespace forerun
