// A workflow with every `foreach` expanded: its tasks, and the edges between them.
#pragma once

#include "core/base/cancellation.h"
#include "core/workflow/bindings.h"
#include "core/workflow/dag.h"

#include <memory>
#include <unordered_map>

namespace forerun {

struct FileUse {
    std::string path;
    const FileSpec* spec = nullptr; ///< In the graph's workflow.
};

struct Task {
    std::string name; ///< "align[A]"
    StepId step;
    KindId kind;
    std::vector<std::string> loopValues;
    std::vector<FileUse> inputs;
    std::vector<FileUse> outputs;
};

/// Why an edge exists.
struct EdgeSource {
    /// A file on the edge, as positions in the parent's outputs and the child's inputs.
    struct Handover {
        std::uint32_t output = 0;
        std::uint32_t input = 0;
    };

    const Dependency* declared = nullptr; ///< The entry of `after`, in the graph's workflow.
    std::vector<Handover> files;
};

struct TaskGraph {
    std::shared_ptr<const Workflow> workflow;
    IdVector<TaskId, Task> tasks;
    IdVector<KindId, std::string> kinds; ///< In order of first appearance.
    std::unordered_map<std::string, TaskId> taskByName;
    Dag dag;
    IdVector<EdgeId, EdgeSource> sources;

    const Step& stepOf(TaskId task) const { return workflow->steps[tasks[task].step]; }
    Location locationOf(TaskId task) const { return workflow->at(stepOf(task).line); }
    Bindings bindingsOf(TaskId task) const {
        return {*workflow, stepOf(task), tasks[task].loopValues};
    }
    /// The task of that name, or else the first task of the step with that id.
    std::optional<TaskId> find(const std::string& name) const;
    std::vector<std::string> namesOf(const std::vector<TaskId>& some) const;
};

/// Throws `InputError` for a repeated or unknown id, a cycle, or a workflow past the limits.
TaskGraph expand(std::shared_ptr<const Workflow> workflow, Warnings& warnings,
                 const Progress& progress = {});

} // namespace forerun
