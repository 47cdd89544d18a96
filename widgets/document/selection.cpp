#include "widgets/document/selection.h"

namespace forerun {

std::optional<TaskId> Selection::taskIn(const TaskGraph& graph) const {
    return type_ == Type::Task ? graph.find(name()) : std::nullopt;
}

std::optional<KindId> Selection::kindIn(const TaskGraph& graph) const {
    const auto found =
        type_ == Type::Kind ? std::ranges::find(graph.kinds, name()) : graph.kinds.end();
    return found == graph.kinds.end() ? std::nullopt
                                      : std::optional(KindId(found - graph.kinds.begin()));
}

std::optional<Arc> Selection::edgeIn(const TaskGraph& graph) const {
    const auto from = type_ == Type::Edge ? graph.find(names_.front()) : std::nullopt;
    const auto to = from ? graph.find(names_.back()) : std::nullopt;
    return from && to ? std::optional(Arc{*from, *to}) : std::nullopt;
}

std::vector<TaskId> Selection::tasksIn(const TaskGraph& graph) const {
    std::vector<TaskId> tasks;
    if (const auto kind = kindIn(graph)) {
        for (const TaskId task : graph.tasks.ids()) {
            if (graph.tasks[task].kind == kind) {
                tasks.push_back(task);
            }
        }
    } else if (type_ == Type::Task) {
        for (const std::string& name : names_) {
            // A large selection follows the graph's order, and a look at the next task is far
            // quicker than a search.
            const TaskId next(tasks.empty() ? 0 : tasks.back().index() + 1);
            if (next.index() < graph.tasks.size() && graph.tasks[next].name == name) {
                tasks.push_back(next);
            } else if (const auto task = graph.find(name)) {
                tasks.push_back(*task);
            }
        }
    }
    return tasks;
}

StepIds Selection::stepsIn(const TaskGraph& graph) const {
    StepIds steps;
    for (const TaskId task : tasksIn(graph)) {
        steps.insert(graph.stepOf(task).id);
    }
    return steps;
}

void Selection::selectAll(Type type, std::vector<std::string> names) {
    type = names.empty() ? Type::Nothing : type;
    if (type != type_ || names != names_) {
        type_ = type;
        names_ = std::move(names);
        emit changed();
    }
}

} // namespace forerun
