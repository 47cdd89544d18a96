#include "core/execution/launch/preflight.h"

#include "core/base/text.h"
#include "core/base/utf8.h"

#include <fmt/format.h>

#include <set>

namespace forerun {
namespace {

// A null character would end an argument, and the run's files would alter stray bytes.
bool isPlainText(std::string_view text) {
    while (!text.empty()) {
        const auto character = firstCharacter(text);
        if (!character || character->code == 0) {
            return false;
        }
        text.remove_prefix(character->bytes);
    }
    return true;
}

void requirePassable(const TaskGraph& graph, TaskId task, const Recipe& recipe) {
    constexpr std::size_t longestArgument = 128 * 1024; // Linux's MAX_ARG_STRLEN
    const std::string& name = graph.tasks[task].name;
    if (recipe.command.size() >= longestArgument) {
        throw InputError(graph.locationOf(task),
                         fmt::format("the command of task {} is longer than the 128 KiB that the "
                                     "system allows",
                                     inQuotes(name)),
                         "put long lists in a file, or use a pattern such as *.txt", name);
    }
    if (!isPlainText(recipe.command) || !std::ranges::all_of(recipe.inputs, isPlainText) ||
        !std::ranges::all_of(recipe.outputs, isPlainText)) {
        throw InputError(graph.locationOf(task),
                         fmt::format("the command or a file of task {} holds a null character or "
                                     "bytes that are not UTF-8",
                                     inQuotes(name)),
                         "remove them", name);
    }
}

// A task with parents may get a file from them without saying so.
void warnOfAbsentInputs(const TaskGraph& graph, Warnings& warnings) {
    std::set<std::string_view> seen;
    std::vector<std::string> absent;
    std::optional<TaskId> reader;
    for (const TaskId task : graph.tasks.ids()) {
        for (const FileUse& input : graph.tasks[task].inputs) {
            std::error_code ignored;
            if (graph.dag.incoming(task).empty() && input.spec->site.empty() &&
                seen.insert(input.path).second &&
                !std::filesystem::exists(graph.workflow->workdir / input.path, ignored)) {
                absent.push_back(input.path);
                reader = reader.value_or(task);
            }
        }
    }
    if (reader) {
        warnings.push_back(warning(
            graph.locationOf(*reader),
            fmt::format("the working folder lacks {}, which no task makes", listOf(absent, 4)),
            "put the inputs there, or correct their paths", graph.tasks[*reader].name));
    }
}

} // namespace

Pool runnablePartOf(Pool pool, Warnings& warnings) {
    std::vector<std::string> leftOut;
    for (Cluster& cluster : pool.clusters) {
        if (!cluster.local && !cluster.slurm && std::exchange(cluster.available, false)) {
            leftOut.push_back(cluster.name);
        }
    }
    const std::string remedy = "give a cluster `local: true` or `slurm`, or rehearse instead";
    if (!leftOut.empty() && std::ranges::none_of(pool.clusters, &Cluster::available)) {
        throw InputError(
            {}, fmt::format("no cluster of pool {} can be run on", inQuotes(pool.name)), remedy);
    }
    if (!leftOut.empty()) {
        warnings.push_back(warning(
            {},
            fmt::format("the run is planned without {}, which cannot be run on", listOf(leftOut)),
            remedy));
    }
    return pool;
}

void requireRunnable(const Workflow& workflow, bool adoptCommands) {
    for (const Step& step : workflow.steps) {
        const auto lacksCommand = [](const auto& part) { return trim(part.command).empty(); };
        if (lacksCommand(step) && (step.implementations.empty() ||
                                   std::ranges::any_of(step.implementations, lacksCommand))) {
            throw InputError(workflow.at(step.line),
                             fmt::format("task {} has no command", inQuotes(step.id)),
                             "give it one, or rehearse instead", step.id);
        }
    }
    if (workflow.recorded && !adoptCommands) {
        throw InputError(workflow.at(0),
                         "these commands were recorded elsewhere, and are not yours",
                         "read them, then adopt them with `forerun run --adopt-commands`");
    }
    std::error_code ignored;
    if (!std::filesystem::is_directory(workflow.workdir, ignored) ||
        !isPlainText(workflow.workdir.native())) {
        throw InputError(
            workflow.at(0),
            fmt::format("the working folder {} does not exist, or its name is not UTF-8",
                        inQuotes(workflow.workdir.string())),
            "make it, or name another under 'workdir'");
    }
}

void checkRecipes(const TaskGraph& graph, const Recipes& recipes, Warnings& warnings) {
    for (const TaskId task : recipes.ids()) {
        requirePassable(graph, task, recipes[task]);
    }
    warnOfAbsentInputs(graph, warnings);
}

} // namespace forerun
