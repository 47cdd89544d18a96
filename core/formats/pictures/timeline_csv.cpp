#include "core/base/text.h"
#include "core/formats/pictures/gantt_export.h"
#include "core/formats/text/csv.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace forerun {
namespace {

std::string_view typeOf(Ending ending) {
    constexpr std::array types{"task", "failed", "stopped", "unfinished"};
    return types[static_cast<std::size_t>(ending)];
}

} // namespace

std::string toCsv(const GanttChart& chart) {
    const TaskGraph& graph = *chart.graph;
    std::string csv = csvRow(
        {"type", "task", "kind", "cluster", "nodes", "cores", "start_s", "end_s", "from_task"});
    const auto addRow = [&](std::string_view type, TaskId task, std::vector<std::string> cells) {
        cells.resize(6);
        cells.insert(cells.begin(), {std::string(type), csvText(graph.tasks[task].name),
                                     csvText(graph.kinds[graph.tasks[task].kind])});
        csv += csvRow(cells);
    };
    const auto nameOf = [&](ClusterId cluster) {
        return csvText(chart.pool.clusters[cluster].name);
    };
    const auto nodesOf = [&](const Place& place) {
        const std::vector<std::string>& known = chart.clusters[place.cluster].nodeNames;
        std::vector<std::string> names(place.nodes.size());
        std::ranges::transform(place.nodes, names.begin(), [&](int node) {
            return known.empty() ? std::to_string(node) : known[node];
        });
        return csvText(join(names, " "));
    };

    for (const auto& [task, place, time, number, wait, ending] : chart.timeline.attempts) {
        addRow(typeOf(ending), task,
               {nameOf(place.cluster), nodesOf(place), std::to_string(place.cores),
                exactNumber(time.start), exactNumber(time.end)});
    }
    for (const TaskId task : graph.tasks.ids()) {
        if (chart.barsOf[task].empty()) {
            addRow("task", task, {});
        }
    }
    for (const auto& [task, cluster, time] : chart.timeline.waits) {
        addRow("wait", task,
               {nameOf(cluster), "", "", exactNumber(time.start), exactNumber(time.end)});
    }
    for (const auto& [edge, from, to, time] : chart.timeline.transfers) {
        const Arc arc = graph.dag.arcs()[edge];
        addRow("transfer", arc.to,
               {nameOf(to.cluster), std::to_string(to.index), "", exactNumber(time.start),
                exactNumber(time.end), csvText(graph.tasks[arc.from].name)});
    }
    return csv;
}

} // namespace forerun
