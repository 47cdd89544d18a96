// What a workflow demands, whatever the pool: each task's model and arguments, and the sizes of
// its files and edges.
#pragma once

#include "core/prediction/model.h"
#include "core/workflow/task_graph.h"

namespace forerun {

using DemandId = Id<struct DemandTag>;

/// A sum of sizes, some of which may be unknown.
struct Volume {
    double atLeast = 0;
    bool exact = true;

    std::optional<double> bytes() const { return exact ? std::optional(atLeast) : std::nullopt; }
    void add(std::optional<double> more) {
        atLeast += more.value_or(0);
        exact = exact && more.has_value();
    }
};

/// A step's timing with its model looked up.
struct BoundModel {
    ModelPointer model; ///< Null if the step has no timing.
    std::vector<NamedFormula> arguments;
    std::optional<double> spread;
    int line = 0;
};

/// All that decides a task's cost. Tasks that agree in it share one row of the cost table.
struct Demand {
    ModelPointer model;
    Scope arguments;
    std::optional<double> spread;
    int cores = 1;
    int nodes = 1;
    std::optional<double> memory; ///< As declared, or else as the model predicts.
    TaskId example;               ///< The first task with this demand, to name in messages.
    int line = 0;                 ///< Of its time or model.
    Prediction reference;         ///< On the reference machine.
};

struct TaskSizes {
    std::vector<std::optional<double>> inputs;
    std::vector<std::optional<double>> outputs;
    Volume inputBytes;
};

struct Workload {
    std::shared_ptr<const TaskGraph> graph;
    IdVector<DemandId, Demand> demands;
    IdVector<TaskId, DemandId> demandIds;
    IdVector<TaskId, TaskSizes> sizes;
    IdVector<EdgeId, Volume> volumes;
    std::map<std::string, double> sizesFromDisk; ///< Those that were used, by path.

    const Demand& demandOf(TaskId task) const { return demands[demandIds[task]]; }
    /// The mean time on a node of speed 1.
    std::optional<double> referenceSeconds(TaskId task) const;
    /// Asks the demand's model. An error names the task and its line.
    Prediction predict(const Demand& demand, const Allocation& allocation) const;
};

/// Lets sizes flow through the graph in dependency order. Reads file sizes, and runs nothing.
Workload resolveWorkload(std::shared_ptr<const TaskGraph> graph,
                         const IdVector<StepId, BoundModel>& models, const Progress& progress = {});

} // namespace forerun
