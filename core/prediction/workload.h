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
    std::optional<double> doubt;
};

/// So many cores on each of so many nodes.
struct Shape {
    int cores = 1;
    int nodes = 1;

    int width() const { return cores * nodes; }
    auto operator<=>(const Shape&) const = default;
};

/// All that decides a task's cost. Tasks that agree in it share one row of the cost table.
/// Where the plan may choose a task's shape, this is for the narrowest.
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
    std::optional<double> doubt;
    int gpus = 0;
    std::vector<std::string> clusters; ///< Those that it may run on; empty means all.
    std::optional<Shape> widest;       ///< If the plan may choose.
    /// Where a failure restarts its job, the reference seconds of that job's tasks before it.
    double earlier = 0;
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
    IdVector<StepId, BoundModel> models;

    const Demand& demandOf(TaskId task) const { return demands[demandIds[task]]; }
    /// The mean time on a node of speed 1.
    std::optional<double> referenceSeconds(TaskId task) const;
    /// What its model says of the task there.
    Prediction predictAt(TaskId task, const Pool& pool, const Place& place) const;
    /// The way in which it is best done there. Empty if its model names none.
    std::string implementationAt(TaskId task, const Pool& pool, const Place& place) const;
    /// The demand in another shape, on which its arguments and its memory may depend.
    Demand reshaped(const Demand& demand, Shape shape) const;
    /// Asks the demand's model. An error names the task and its line.
    Prediction predict(const Demand& demand, const Allocation& allocation) const;
};

/// Lets sizes flow through the graph in dependency order. Reads file sizes, and runs nothing.
Workload resolveWorkload(std::shared_ptr<const TaskGraph> graph,
                         IdVector<StepId, BoundModel> models, const Progress& progress = {});

} // namespace forerun
