#include "core/workflow/connect.h"

#include "core/base/text.h"
#include "core/workflow/folder_edges.h"
#include "core/workflow/limits.h"

#include <fmt/format.h>

namespace forerun {
namespace {

struct Producer {
    TaskId task;
    std::uint32_t output = 0;
};

/// The tasks that one entry of `after` names, grouped by the variables that both steps have.
struct Join {
    std::vector<std::size_t> childVariables;
    std::unordered_map<std::string, std::vector<TaskId>> parents;
    bool warned = false;
};

std::string joinKey(const Task& task, const std::vector<std::size_t>& variables) {
    std::string key;
    for (const std::size_t variable : variables) {
        key += task.loopValues[variable] + '\0';
    }
    return key;
}

class Connector {
public:
    Connector(TaskGraph& graph, Warnings& warnings)
        : graph_(graph), workflow_(*graph.workflow), warnings_(warnings),
          tasksOfStep_(workflow_.steps.size()), latestEdge_(graph.tasks.size()) {
        for (const StepId step : workflow_.steps.ids()) {
            stepById_.emplace(workflow_.steps[step].id, step);
        }
        for (const TaskId task : graph_.tasks.ids()) {
            tasksOfStep_[graph_.tasks[task].step].push_back(task);
            indexOutputs(task);
        }
    }

    void connectStep(StepId id, const Progress& progress) {
        const Step& step = workflow_.steps[id];
        std::vector<Join> joins;
        joins.reserve(step.after.size());
        for (const Dependency& dependency : step.after) {
            joins.push_back(joinOf(step, dependency));
        }
        for (const TaskId task : tasksOfStep_[id]) {
            progress.check();
            for (std::size_t i = 0; i < joins.size(); ++i) {
                connectDeclared(task, step.after[i], joins[i]);
            }
            connectFiles(task);
        }
    }

    void finish() {
        try {
            graph_.dag = Dag(graph_.tasks.size(), std::move(arcs_));
        } catch (const CycleError& cycle) {
            refuseCycle(cycle.tasks);
        }
        warnOfUnlinkedReads();
    }

private:
    void indexOutputs(TaskId task) {
        const std::vector<FileUse>& outputs = graph_.tasks[task].outputs;
        for (std::uint32_t i = 0; i < outputs.size(); ++i) {
            producers_[fileKey(outputs[i].path, workflow_.workdir.native())].push_back({task, i});
        }
    }

    Join joinOf(const Step& child, const Dependency& dependency) const {
        Join join;
        const auto step = stepById_.find(dependency.task);
        if (step == stepById_.end()) {
            join.parents[""] = {taskNamed(child, dependency)};
            return join;
        }
        const std::vector<Loop>& parentLoops = workflow_.steps[step->second].loops;
        std::vector<std::size_t> parentVariables;
        for (std::size_t i = 0; i < child.loops.size(); ++i) {
            const auto shared =
                std::ranges::find(parentLoops, child.loops[i].variable, &Loop::variable);
            if (shared != parentLoops.end()) {
                join.childVariables.push_back(i);
                parentVariables.push_back(shared - parentLoops.begin());
            }
        }
        for (const TaskId parent : tasksOfStep_[step->second]) {
            join.parents[joinKey(graph_.tasks[parent], parentVariables)].push_back(parent);
        }
        return join;
    }

    TaskId taskNamed(const Step& child, const Dependency& dependency) const {
        if (const auto task = graph_.taskByName.find(dependency.task);
            task != graph_.taskByName.end()) {
            return task->second;
        }
        std::vector<std::string> known;
        for (const Step& step : workflow_.steps) {
            known.push_back(step.id);
        }
        std::erase(known, child.id);
        throw InputError(workflow_.at(dependency.line),
                         fmt::format("task {} comes after {}, but no task has that id",
                                     inQuotes(child.id), inQuotes(dependency.task)),
                         closestWord(dependency.task, known)
                             ? suggestion(dependency.task, known)
                             : "add that task, or remove the dependency",
                         child.id);
    }

    void connectDeclared(TaskId child, const Dependency& dependency, Join& join) {
        const auto parents = join.parents.find(joinKey(graph_.tasks[child], join.childVariables));
        if (parents == join.parents.end()) {
            if (!std::exchange(join.warned, true)) {
                const std::string& name = graph_.tasks[child].name;
                warnings_.push_back(warning(workflow_.at(dependency.line),
                                            fmt::format("no task of {} has the 'foreach' values of "
                                                        "{}, so it waits for none of them",
                                                        inQuotes(dependency.task), inQuotes(name)),
                                            "let both run over the same values", name));
            }
            return;
        }
        for (const TaskId parent : parents->second) {
            EdgeSource& source = graph_.sources[edgeBetween(parent, child)];
            if (source.declared == nullptr || dependency.data) {
                source.declared = &dependency;
            }
        }
    }

    void connectFiles(TaskId child) {
        const std::vector<FileUse>& inputs = graph_.tasks[child].inputs;
        for (std::uint32_t input = 0; input < inputs.size(); ++input) {
            const auto found =
                producers_.find(fileKey(inputs[input].path, workflow_.workdir.native()));
            if (found == producers_.end()) {
                continue;
            }
            const std::vector<Producer>& producers = found->second;
            if (handOverOnDeclaredEdges(producers, child, input) ||
                isFirstToEdit(child, producers, inputs[input].path)) {
                continue;
            }
            if (!workflow_.filesMakeEdges) {
                noteUnlinkedRead(producers, child);
            } else if (const auto writer = onlyWriter(producers, child, inputs[input].path)) {
                graph_.sources[edgeBetween(writer->task, child)].files.push_back(
                    {writer->output, input});
            }
        }
    }

    // Tasks that change a file in place would each wait for the other. Unless some task creates the
    // file, the one declared first reads it from the disk.
    bool isFirstToEdit(TaskId task, const std::vector<Producer>& producers,
                       const std::string& path) const {
        const auto reads = [&](const Producer& producer) {
            return std::ranges::count(graph_.tasks[producer.task].inputs, path, &FileUse::path) > 0;
        };
        return producers.front().task == task && std::ranges::all_of(producers, reads);
    }

    // Where several tasks write one file, `after` says whose version is read.
    bool handOverOnDeclaredEdges(const std::vector<Producer>& producers, TaskId child,
                                 std::uint32_t input) {
        bool any = false;
        for (const Producer& producer : producers) {
            const auto edge = findEdge(producer.task, child);
            if (edge && graph_.sources[*edge].declared != nullptr) {
                graph_.sources[*edge].files.push_back({producer.output, input});
                any = true;
            }
        }
        return any;
    }

    std::optional<Producer> onlyWriter(std::vector<Producer> producers, TaskId reader,
                                       const std::string& path) const {
        std::erase_if(producers, [&](const Producer& other) { return other.task == reader; });
        if (producers.size() > 1) {
            throw InputError(graph_.locationOf(reader),
                             fmt::format("task {} reads {}, which both {} and {} write",
                                         inQuotes(graph_.tasks[reader].name), inQuotes(path),
                                         inQuotes(graph_.tasks[producers[0].task].name),
                                         inQuotes(graph_.tasks[producers[1].task].name)),
                             "give each its own file, or name the right one under 'after'",
                             graph_.tasks[reader].name);
        }
        return producers.empty() ? std::nullopt : std::optional(producers.front());
    }

    // All edges into a task are made together, so each parent's latest edge is the only candidate.
    std::optional<EdgeId> findEdge(TaskId parent, TaskId child) const {
        const std::optional<EdgeId> edge = latestEdge_[parent];
        return edge && arcs_[*edge].to == child ? edge : std::nullopt;
    }

    EdgeId edgeBetween(TaskId parent, TaskId child) {
        if (const auto edge = findEdge(parent, child)) {
            return *edge;
        }
        if (arcs_.size() == mostEdges) {
            throw InputError(
                graph_.locationOf(child),
                fmt::format("the workflow has more than {}", counted(mostEdges, "edge")),
                "put one gathering task between two wide steps", graph_.tasks[child].name);
        }
        graph_.sources.add({});
        return latestEdge_[parent].emplace(arcs_.add({parent, child}));
    }

    [[noreturn]] void refuseCycle(const std::vector<TaskId>& cycle) const {
        constexpr std::size_t mostNamed = 50;
        std::vector<std::string> names;
        for (std::size_t i = 0; i < std::min(cycle.size(), mostNamed); ++i) {
            names.push_back(inQuotes(graph_.tasks[cycle[i]].name));
        }
        if (cycle.size() > mostNamed) {
            names.push_back(fmt::format("{} more", cycle.size() - mostNamed));
        }
        names.push_back(names.front());
        throw InputError(graph_.locationOf(cycle.front()),
                         fmt::format("these tasks form a cycle: {}", join(names, " -> ")),
                         "remove one of these dependencies", graph_.tasks[cycle.front()].name);
    }

    void noteUnlinkedRead(const std::vector<Producer>& producers, TaskId child) {
        if (producers.size() == 1) {
            unlinkedReads_.push_back({producers.front().task, child});
        }
    }

    // A grandparent's file may be read without an edge, so only a reader with no parent at all
    // shows that dependencies were lost.
    void warnOfUnlinkedReads() {
        std::erase_if(unlinkedReads_,
                      [&](const Arc& read) { return !graph_.dag.incoming(read.to).empty(); });
        if (unlinkedReads_.empty()) {
            return;
        }
        const auto [writer, reader] = unlinkedReads_.front();
        warnings_.push_back(warning(
            graph_.locationOf(reader),
            fmt::format("task {} reads a file that {} writes, but does not depend on it ({} in "
                        "all), so the plan may be too short",
                        inQuotes(graph_.tasks[reader].name), inQuotes(graph_.tasks[writer].name),
                        counted(unlinkedReads_.size(), "such read")),
            "to let files make edges, export the workflow to YAML and set 'edges: files'",
            graph_.tasks[reader].name));
    }

    TaskGraph& graph_;
    const Workflow& workflow_;
    Warnings& warnings_;
    std::unordered_map<std::string_view, StepId> stepById_;
    IdVector<StepId, std::vector<TaskId>> tasksOfStep_;
    std::unordered_map<std::string_view, std::vector<Producer>> producers_;
    IdVector<TaskId, std::optional<EdgeId>> latestEdge_;
    IdVector<EdgeId, Arc> arcs_;
    std::vector<Arc> unlinkedReads_;
};

} // namespace

void connectTasks(TaskGraph& graph, Warnings& warnings, const Progress& progress) {
    Connector connector(graph, warnings);
    for (const StepId step : graph.workflow->steps.ids()) {
        connector.connectStep(step, progress);
    }
    connector.finish();
    if (graph.workflow->filesMakeEdges && !graph.workflow->recorded) {
        connectFolders(graph, warnings);
    }
}

} // namespace forerun
