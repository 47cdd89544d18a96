#include "app/cli/plan_report.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/pictures/gantt_export.h"
#include "core/models/binding.h"

#include <fmt/format.h>

namespace forerun::cli {
namespace {

GanttPicture pictureOf(const Forecast& forecast) {
    const GanttChart& chart = *forecast.chart;
    return {.panels = {{planTitle(forecast) + ". The critical path is underlined.",
                        forecast.chart,
                        Folding::to(Folding::overviewDepth(chart), chart),
                        {.critical = forecast.criticalLanes()}}},
            .window = wholeWindow(chart.timeline.end)};
}

} // namespace

Answer runPlan(const PlanOptions& options, Invocation& invocation) {
    Warnings& warnings = invocation.warnings;
    for (const std::string& output : {options.ganttFile, options.csvFile}) {
        requireDistinct(output, {options.file, options.poolFile});
    }
    const OpenedFile opened = openFile(options.file, warnings);
    const auto workflow = chosenWorkflow(opened, options.file, options.choice);
    const Pool pool = poolFor(opened, options.file, options.poolFile, options.choice, warnings);
    const Forecast forecast = makeForecast(
        std::make_shared<const Workload>(workloadOf(workflow, *opened.project.models, warnings)),
        pool,
        {options.algorithm.empty() ? opened.project.algorithm : options.algorithm,
         options.sampling},
        warnings);

    Answer answer = invocation.json ? Answer{.json = planJson(forecast, options)}
                                    : Answer{planText(forecast, options)};
    if (!options.ganttFile.empty()) {
        writeFile(options.ganttFile, toSvg(pictureOf(forecast)));
        answer.text += fmt::format("\nThe Gantt chart is in {}\n", printable(options.ganttFile));
    }
    if (!options.csvFile.empty()) {
        writeFile(options.csvFile, toCsv(*forecast.chart));
        answer.text += fmt::format("\nThe timeline is in {}\n", printable(options.csvFile));
    }
    return answer;
}

} // namespace forerun::cli
