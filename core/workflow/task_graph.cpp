#include "core/workflow/task_graph.h"

#include "core/base/text.h"
#include "core/workflow/connect.h"
#include "core/workflow/limits.h"

#include <fmt/format.h>

#include <unordered_set>

namespace forerun {
namespace {

using Values = std::vector<std::string>;

[[noreturn]] void refuseSize(const Workflow& workflow, const Step& step, std::size_t limit,
                             std::string_view noun) {
    throw InputError(workflow.at(step.line),
                     fmt::format("with task {} the workflow has more than {}", inQuotes(step.id),
                                 counted(limit, noun)),
                     "use fewer values in 'foreach'", step.id);
}

long long boundOf(const Workflow& workflow, const Step& step, const Loop& loop,
                  const Expression& bound) {
    const Bindings bindings(workflow, step, {});
    for (const std::string& name : bound.names()) {
        bindings.requireNumber(name, loop.line);
    }
    Scope scope;
    bindings.addNumbersTo(scope);
    const auto value = evaluate(bound, scope);
    if (!value || *value != std::floor(*value) || std::abs(*value) > 1e15) {
        throw InputError(workflow.at(loop.line),
                         fmt::format("the bound {} of {} is not a whole number",
                                     inQuotes(toString(bound)), inQuotes(loop.variable)),
                         "round it with floor or ceil", step.id);
    }
    return std::llround(*value);
}

Values valuesOf(const Workflow& workflow, const Step& step, const Loop& loop) {
    if (loop.bounds) {
        const long long first = boundOf(workflow, step, loop, loop.bounds->first);
        const long long last = boundOf(workflow, step, loop, loop.bounds->last);
        if (last - first >= static_cast<long long>(mostTasks)) {
            refuseSize(workflow, step, mostTasks, "task");
        }
        Values values;
        for (long long value = first; value <= last; ++value) {
            values.push_back(std::to_string(value));
        }
        return values;
    }
    if (loop.parameter.empty()) {
        return loop.values;
    }
    if (const Parameter* parameter = workflow.findParameter(loop.parameter)) {
        return parameter->values;
    }
    Values known;
    for (const Parameter& parameter : workflow.parameters) {
        known.push_back(parameter.name);
    }
    throw InputError(
        workflow.at(loop.line),
        fmt::format("'foreach' runs over {}, which is not a parameter", inQuotes(loop.parameter)),
        closestWord(loop.parameter, known)
            ? suggestion(loop.parameter, known)
            : "name a parameter, or write a list as [a, b] or a range as 1..10",
        step.id);
}

// "./a//b" and "a/b" must meet as one file.
std::string normalPath(std::string path) {
    if (path.find("./") == std::string::npos && path.find("//") == std::string::npos) {
        return path;
    }
    return path.find("://") == std::string::npos
               ? std::filesystem::path(path).lexically_normal().string()
               : path;
}

std::vector<FileUse> usesOf(const std::vector<FileSpec>& specs, const Bindings& bindings) {
    std::vector<FileUse> uses;
    uses.reserve(specs.size());
    std::unordered_set<std::string> seen;
    for (const FileSpec& spec : specs) {
        for (std::string& path : bindings.paths(spec.path)) {
            path = normalPath(std::move(path));
            if (seen.insert(path).second) {
                uses.push_back({std::move(path), &spec});
            }
        }
    }
    return uses;
}

class Expander {
public:
    Expander(TaskGraph& graph, Warnings& warnings, const Progress& progress)
        : graph_(graph), workflow_(*graph.workflow), warnings_(warnings), progress_(progress) {}

    void addStep(StepId id) {
        const Step& step = workflow_.steps[id];
        if (const auto [other, isNew] = stepById_.emplace(step.id, id); !isNew) {
            refuseRepeat(step.id, step, workflow_.steps[other->second]);
        }
        std::vector<Values> axes;
        std::size_t count = 1;
        for (const Loop& loop : step.loops) {
            axes.push_back(valuesOf(workflow_, step, loop));
            count *= axes.back().size();
            if (count + graph_.tasks.size() > mostTasks) {
                refuseSize(workflow_, step, mostTasks, "task");
            }
        }
        if (count == 0) {
            warnings_.push_back(
                warning(workflow_.at(step.line),
                        fmt::format("'foreach' gives {} no task", inQuotes(step.id)),
                        "give each variable at least one value"));
        }
        for (std::size_t number = 0; number < count; ++number) {
            progress_.check();
            addTask(id, combination(axes, number));
        }
    }

private:
    // Counts through the product with the last variable running fastest.
    static Values combination(const std::vector<Values>& axes, std::size_t number) {
        Values values(axes.size());
        for (std::size_t i = axes.size(); i-- > 0; number /= axes[i].size()) {
            values[i] = axes[i][number % axes[i].size()];
        }
        return values;
    }

    void addTask(StepId id, Values values) {
        const Step& step = workflow_.steps[id];
        Task task{values.empty() ? step.id : fmt::format("{}[{}]", step.id, join(values, ",")), id,
                  kindOf(step), std::move(values)};
        const Bindings bindings(workflow_, step, task.loopValues);
        task.inputs = usesOf(step.inputs, bindings);
        task.outputs = usesOf(step.outputs, bindings);
        fileUses_ += task.inputs.size() + task.outputs.size();
        if (fileUses_ > mostFileUses ||
            std::max(task.inputs.size(), task.outputs.size()) > mostTasks) {
            refuseSize(workflow_, step, fileUses_ > mostFileUses ? mostFileUses : mostTasks,
                       "file");
        }
        const auto [other, isNew] = graph_.taskByName.emplace(task.name, graph_.tasks.size());
        if (!isNew) {
            refuseRepeat(task.name, step, graph_.stepOf(other->second));
        }
        graph_.tasks.add(std::move(task));
    }

    KindId kindOf(const Step& step) {
        const auto [entry, isNew] = kindByName_.try_emplace(step.kindName(), graph_.kinds.size());
        return isNew ? graph_.kinds.add(step.kindName()) : entry->second;
    }

    [[noreturn]] void refuseRepeat(const std::string& name, const Step& step,
                                   const Step& first) const {
        const bool sameStep = &step == &first;
        throw InputError(
            workflow_.at(step.line),
            fmt::format(
                "the id {} is used twice{}", inQuotes(name),
                sameStep || first.line == 0 ? "" : fmt::format(", first on line {}", first.line)),
            sameStep ? "remove the repeated value from 'foreach'" : "give each task its own id",
            name);
    }

    TaskGraph& graph_;
    const Workflow& workflow_;
    Warnings& warnings_;
    const Progress& progress_;
    std::unordered_map<std::string_view, StepId> stepById_;
    std::unordered_map<std::string_view, KindId> kindByName_;
    std::size_t fileUses_ = 0;
};

} // namespace

std::optional<TaskId> TaskGraph::find(const std::string& name) const {
    if (const auto found = taskByName.find(name); found != taskByName.end()) {
        return found->second;
    }
    for (const TaskId task : tasks.ids()) {
        if (stepOf(task).id == name) {
            return task;
        }
    }
    return std::nullopt;
}

std::vector<std::string> TaskGraph::namesOf(const std::vector<TaskId>& some) const {
    std::vector<std::string> names;
    names.reserve(some.size());
    for (const TaskId task : some) {
        names.push_back(tasks[task].name);
    }
    return names;
}

TaskGraph expand(std::shared_ptr<const Workflow> workflow, Warnings& warnings,
                 const Progress& progress) {
    TaskGraph graph{std::move(workflow)};
    graph.tasks.reserve(graph.workflow->steps.size());
    Expander expander(graph, warnings, progress);
    for (const StepId step : graph.workflow->steps.ids()) {
        expander.addStep(step);
    }
    connectTasks(graph, warnings, progress);
    return graph;
}

} // namespace forerun
