#include "app/cli/planning/plan_report.h"
#include "app/cli/planning/what_if_report.h"
#include "app/cli/sharing/jobs_report.h"
#include "app/cli/terminal.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/pictures/gantt_export.h"
#include "core/models/binding.h"
#include "core/planning/planner.h"
#include "core/project/plan_report.h"

#include <fmt/format.h>

namespace forerun::cli {
namespace {

// Ctrl-C ends the search, and the best plan so far is the answer.
Forecast forecastOf(const PlanOptions& options, Warnings& warnings) {
    const auto [opened, workflow, pool, algorithm] = readPlanInputs(options, warnings);
    auto workload =
        std::make_shared<const Workload>(workloadOf(workflow, *opened.project.models, warnings));
    ForecastOptions wishes{algorithm, options.sampling, options.effort};
    wishes.sampling.findsCritical = options.sampling.samples.has_value();
    wishes.sampling.threads = options.effort.threads;
    const Interruption interruption;
    try {
        return makeForecast(std::move(workload), pool, wishes, warnings,
                            Progress(interruption.token()));
    } catch (const Cancelled&) {
        throw Interrupted{interruption.exitStatus()};
    }
}

} // namespace

Answer runPlan(const PlanOptions& options, Invocation& invocation) {
    Warnings& warnings = invocation.warnings;
    for (const std::string& output : {options.ganttFile, options.csvFile, options.reportFile}) {
        requireDistinct(output, {options.file, options.poolFile});
    }
    const Forecast forecast = forecastOf(options, warnings);
    Answer answer = invocation.json ? Answer{.json = planJson(forecast, options)}
                                    : Answer{planText(forecast, options)};
    if (forecast.problem.hasSharedClusters() && forecast.finish) {
        addJobs(answer, forecast, options.sampling);
    }
    if (const std::string missed = missedAimOf(forecast.problem, forecast.plan); !missed.empty()) {
        warnings.push_back(
            warning({}, missed, "`forerun cost` lists what time can be had for what cost"));
        answer.status = 1;
    }
    if (options.comparesAlgorithms && !forecast.wasStopped) {
        addStandings(answer, forecast, options.effort);
    }
    if (options.speedUp && !forecast.wasStopped) {
        addLeverage(answer, forecast, *options.speedUp);
    }
    if (!options.ganttFile.empty()) {
        writeFile(options.ganttFile, toSvg(pictureOf(forecast)));
        answer.text += fmt::format("\nThe Gantt chart is in {}\n", printable(options.ganttFile));
    }
    if (!options.reportFile.empty()) {
        writeFile(options.reportFile, htmlReportOf(forecast, warnings));
        answer.text += fmt::format("\nThe report is in {}\n", printable(options.reportFile));
    }
    if (!options.csvFile.empty()) {
        writeFile(options.csvFile, toCsv(*forecast.chart));
        answer.text += fmt::format("\nThe timeline is in {}\n", printable(options.csvFile));
    }
    return answer;
}

} // namespace forerun::cli
