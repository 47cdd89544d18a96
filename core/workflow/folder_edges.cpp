#include "core/workflow/folder_edges.h"

#include "core/base/text.h"
#include "core/workflow/limits.h"

#include <fmt/format.h>

#include <set>

namespace forerun {
namespace {

using Writers = std::multimap<std::string_view, TaskId>;

/// Those of the nearest folder around the path, or else of all that is in it.
std::vector<TaskId> writersNear(std::string_view path, const Writers& writers) {
    std::vector<TaskId> tasks;
    for (std::size_t end = path.rfind('/');
         end != std::string_view::npos && end > 0 && tasks.empty();
         end = path.rfind('/', end - 1)) {
        for (auto [writer, last] = writers.equal_range(path.substr(0, end)); writer != last;
             ++writer) {
            tasks.push_back(writer->second);
        }
    }
    const std::string inside = std::string(path) + '/';
    for (auto writer = writers.lower_bound(inside);
         writer != writers.end() && writer->first.starts_with(inside); ++writer) {
        tasks.push_back(writer->second);
    }
    return tasks;
}

std::vector<Arc> folderArcsOf(const TaskGraph& graph) {
    const std::string& workdir = graph.workflow->workdir.native();
    Writers writers;
    for (const TaskId task : graph.tasks.ids()) {
        for (const FileUse& output : graph.tasks[task].outputs) {
            writers.emplace(fileKey(output.path, workdir), task);
        }
    }
    std::vector<Arc> arcs;
    for (const TaskId task : graph.tasks.ids()) {
        std::set<TaskId> parents;
        for (const FileUse& input : graph.tasks[task].inputs) {
            if (const std::string_view path = fileKey(input.path, workdir);
                !writers.contains(path)) {
                std::ranges::copy(writersNear(path, writers),
                                  std::inserter(parents, parents.end()));
            }
        }
        parents.erase(task);
        for (const EdgeId edge : graph.dag.incoming(task)) {
            parents.erase(graph.dag.arcs()[edge].from);
        }
        for (const TaskId parent : parents) {
            arcs.push_back({parent, task});
        }
        if (arcs.size() > mostEdges) {
            throw InputError(graph.locationOf(task),
                             "the folders that tasks read make too many edges",
                             "declare the files in them instead", graph.tasks[task].name);
        }
    }
    return arcs;
}

} // namespace

std::string_view fileKey(std::string_view path, std::string_view workdir) {
    if (!workdir.empty() && path.starts_with(workdir) &&
        path.substr(workdir.size()).starts_with('/')) {
        path.remove_prefix(workdir.size() + 1);
    }
    return path.size() > 1 && path.ends_with('/') ? path.substr(0, path.size() - 1) : path;
}

void connectFolders(TaskGraph& graph, Warnings& warnings) {
    const std::vector<Arc> more = folderArcsOf(graph);
    if (more.empty()) {
        return;
    }
    IdVector<EdgeId, Arc> arcs = graph.dag.arcs();
    for (const Arc& arc : more) {
        arcs.add(arc);
    }
    try {
        graph.dag = Dag(graph.tasks.size(), std::move(arcs));
    } catch (const CycleError& cycle) {
        warnings.push_back(
            warning(graph.locationOf(cycle.tasks.front()),
                    fmt::format("folders make no edges here, since {} would wait for one another",
                                listOf(graph.namesOf(cycle.tasks), 4)),
                    "declare the files in the folder instead, or order the tasks with 'after'",
                    graph.tasks[cycle.tasks.front()].name));
        return;
    }
    while (graph.sources.size() < graph.dag.arcs().size()) {
        graph.sources.add({});
    }
}

} // namespace forerun
