#include "app/cli/runs/run_picture.h"

#include "app/cli/inputs.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/units.h"
#include "core/formats/pictures/gantt_export.h"
#include "core/project/runs/recorded_run.h"
#include "core/records/past_run.h"

#include <fmt/format.h>

#include <algorithm>

namespace forerun::cli {
namespace {

// Without a name, it is the newest that tells of a run.
std::shared_ptr<const RecordSet> setToDraw(const InspectOptions& options, const Project& project) {
    const auto sets = project.records.values();
    if (sets.empty()) {
        throw InputError({options.file}, "this holds no records of a run",
                         "to draw a plan, use `forerun plan --gantt`");
    }
    const auto found = std::ranges::find_if(sets.rbegin(), sets.rend(), [&](const auto& set) {
        return options.records.empty() ? tellsOfRun(*set) : set->name == options.records;
    });
    if (found == sets.rend() && !options.records.empty()) {
        throw InputError({options.file},
                         fmt::format("there are no records named {}", inQuotes(options.records)),
                         suggestion(options.records, project.records.names()));
    }
    return found == sets.rend() ? sets.back() : *found;
}

} // namespace

std::string drawPastRun(const InspectOptions& options, const Project& project, Warnings& warnings) {
    requireDistinct(options.ganttFile, {options.file});
    const RecordedRun run = recordedRunOf(setToDraw(options, project), project);
    const GanttChart& chart = *run.chart;
    if (run.undated > 0) {
        warnings.push_back(
            warning({options.file},
                    fmt::format("the chart leaves out {} without a start or a run time",
                                counted(run.undated, "record")),
                    "jobs that never started have neither"));
    }
    std::string title =
        fmt::format("{}: {} in {}; unsuccessful: {}, retries: {}", printable(run.set->name),
                    counted(run.records.size(), "attempt"), formatDuration(chart.timeline.end),
                    run.unsuccessful, run.retries);
    if (run.cached > 0) {
        title += fmt::format("; cached and left out: {}", run.cached);
    }
    writeFile(
        options.ganttFile,
        toSvg({.panels = {{title, run.chart, Folding::to(Folding::overviewDepth(chart), chart)}},
               .window = wholeWindow(chart.timeline.end)}));
    return fmt::format("{}\nThe Gantt chart is in {}\n", title, printable(options.ganttFile));
}

} // namespace forerun::cli
