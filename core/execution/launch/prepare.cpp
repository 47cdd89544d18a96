#include "core/execution/launch/prepare.h"

#include "core/base/text.h"
#include "core/execution/feedback/alerts.h"
#include "core/execution/launch/preflight.h"
#include "core/execution/run/job_request.h"
#include "core/formats/native/native.h"
#include "core/formats/text/tree_syntax.h"
#include "core/models/binding.h"
#include "core/models/formula/formula_model.h"
#include "core/models/registry.h"
#include "core/planning/finish_range.h"
#include "core/planning/planner.h"
#include "core/workflow/command.h"

#include <fmt/format.h>

#include <random>

namespace forerun {
namespace {

std::string newRunId() {
    std::random_device random;
    return fmt::format("{:08x}{:08x}", random(), random());
}

// Tasks of unknown time still need a place and a turn. They are taken to be of average length.
Workload withStandInTimes(Workload workload, const Problem& problem) {
    double sum = 0;
    double known = 0;
    for (const TaskId task : workload.demandIds.ids()) {
        if (const auto seconds = workload.referenceSeconds(task); seconds > 0) {
            sum += *seconds;
            ++known;
        }
    }
    const auto standIn = std::make_shared<const FormulaModel>(
        FormulaModel::Laws{{Expression::number(known > 0 ? sum / known : 1)}});
    for (const TaskId task : problem.unknownTasks()) {
        workload.demands[workload.demandIds[task]].model = standIn;
    }
    return workload;
}

Itinerary plannedItinerary(Problem problem, RunPlan& run, const Effort& effort,
                           const Progress& progress) {
    const Plan plan =
        withCostWeighed(problem, schedule(problem, findAlgorithm(run.algorithm), progress, effort),
                        progress.silent());
    progress.check();
    if (const std::string missed = missedAimOf(problem, plan); !missed.empty()) {
        throw InputError(problem.graph().workflow->at(0), missed,
                         "allow more, or plan on other nodes");
    }
    run.algorithm = plan.algorithm;
    return itineraryOf(problem, plan, orderOf(problem, plan));
}

void planRun(RunPlan& run, const Workload& workload, const Effort& effort, Warnings& warnings,
             const Progress& progress) {
    const TaskGraph& graph = *workload.graph;
    Problem problem =
        pose(workload, run.pool, run.options.assumedSpread, warnings, progress.part(0, 0.1))
            .problem;
    run.pool = problem.pool();
    for (const TaskId task : graph.tasks.ids()) {
        run.tasks.add(
            {graph.tasks[task].name, graph.tasks[task].kind, problem.costs().isKnown(task)});
    }
    if (problem.unknownTasks().empty()) {
        run.itinerary = plannedItinerary(std::move(problem), run, effort, progress.part(0.1, 0.8));
        run.plannedFinish = outlookOf(run.itinerary, {.assumedSpread = run.options.assumedSpread},
                                      {}, progress.part(0.8, 1))
                                .finish;
        return;
    }
    if (run.options.rehearsal) {
        const TaskId task = problem.unknownTasks().front();
        throw InputError(graph.locationOf(task),
                         fmt::format("task {} cannot be rehearsed, since {}",
                                     inQuotes(run.tasks[task].name),
                                     problem.costs().whyUnknown(task)),
                         "give it a time or a model", run.tasks[task].name);
    }
    Warnings toldAbove;
    run.itinerary = plannedItinerary(
        {withStandInTimes(workload, problem), run.pool, problem.state(), toldAbove}, run, effort,
        progress.part(0.1, 1));
}

JobRequest requestOfTask(const RunPlan& run, const Workload& workload, TaskId task) {
    const Step& step = workload.graph->stepOf(task);
    const Demand& demand = workload.demandOf(task);
    const Itinerary::Leg& leg = run.itinerary.legs[task];
    return firstRequest({run.tasks[task].timeKnown ? std::optional(leg.time) : std::nullopt,
                         step.timeLimit, step.memory ? demand.memory : std::nullopt,
                         demand.reference.memory},
                        run.pool, leg.place.cluster, run.options.assumedSpread);
}

Recipe recipeOf(const RunPlan& run, const Workload& workload, TaskId task) {
    const TaskGraph& graph = *workload.graph;
    const Step& step = graph.stepOf(task);
    const Place& place = run.itinerary.legs[task].place;
    Recipe recipe{.command = commandOf(graph, task, place.cores,
                                       workload.implementationAt(task, run.pool, place)),
                  .retries = step.retries,
                  .timeLimit = step.timeLimit};
    for (const FileUse& file : graph.tasks[task].inputs) {
        recipe.inputs.push_back(file.path);
    }
    for (const FileUse& file : graph.tasks[task].outputs) {
        recipe.outputs.push_back(file.path);
    }
    if (run.clusterOf(task).slurm) {
        recipe.request = requestOfTask(run, workload, task);
    }
    graph.bindingsOf(task).addNumbersTo(recipe.values);
    recipe.values.set(builtin::cores, place.cores);
    recipe.values.set(builtin::nodes, static_cast<double>(place.nodes.size()));
    return recipe;
}

// The run's folder is not known yet, and may be moved, so `workdir` is absolute.
std::string frozenDocument(const Workload& workload, const ModelLibrary& library) {
    const Workflow& workflow = *workload.graph->workflow;
    Tree models = Tree::map();
    forEachTiming(workflow, [&](const Timing& timing) {
        if (library.contains(timing.model) && models.find(timing.model) == nullptr) {
            models.set(timing.model, toTree(library.at(timing.model)));
        }
    });
    Tree tree = toTree(workflow, workflow.workdir);
    tree.setIfAny("workdir", Tree::text(workflow.workdir.string()));
    return toJson(tree.setIfAny("models", std::move(models)));
}

} // namespace

PreparedRun prepareRun(std::shared_ptr<const Workflow> workflow, const ModelLibrary& models,
                       const Pool& pool, const LaunchOptions& options, Warnings& warnings,
                       const Progress& progress) {
    const bool inEarnest = !options.run.rehearsal;
    if (inEarnest) {
        requireRunnable(*workflow, options.adoptCommands);
    }
    PreparedRun run{RunPlan{
        {.id = newRunId(),
         .workflowName = workflow->name,
         .algorithm = options.algorithm.empty() ? std::string(defaultAlgorithm) : options.algorithm,
         .workdir = workflow->workdir,
         .project = options.project,
         .deadline = workflow->deadline,
         .options = options.run,
         .pool = inEarnest ? runnablePartOf(pool, warnings) : pool}}};
    const Workload workload =
        workloadOf(std::move(workflow), models, warnings, progress.part(0, 0.3));
    run.plan.kinds = workload.graph->kinds;
    planRun(run.plan, workload, options.effort, warnings, progress.part(0.3, 0.9));
    for (const TaskId task : run.plan.tasks.ids()) {
        progress.check();
        run.recipes.add(recipeOf(run.plan, workload, task));
    }
    if (inEarnest) {
        checkRecipes(*workload.graph, run.recipes, warnings);
        checkReactions(options.run.reactions, warnings);
    }
    run.contracts = drawUpContracts(run.plan, workload, options.sensitivity, warnings);
    run.workflowDocument = frozenDocument(workload, models);
    return run;
}

} // namespace forerun
