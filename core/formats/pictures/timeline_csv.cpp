#include "core/base/text.h"
#include "core/formats/pictures/gantt_export.h"
#include "core/formats/text/csv.h"

#include <fmt/format.h>

namespace forerun {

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

    for (const auto& [task, place, time, number] : chart.timeline.attempts) {
        addRow("task", task,
               {nameOf(place.cluster), fmt::to_string(fmt::join(place.nodes, " ")),
                std::to_string(place.cores), exactNumber(time.start), exactNumber(time.end)});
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
