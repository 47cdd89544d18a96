#include "tests/support/builders.h"

#include "core/base/text.h"
#include "core/formats/registry.h"
#include "core/models/binding.h"
#include "core/project/open.h"
#include "core/scheduling/algorithms/algorithms.h"
#include "core/scheduling/validator.h"
#include "tests/support/checks.h"

#include <algorithm>

namespace forerun::test {
namespace {

void requireValid(const Problem& problem, const Plan& plan) {
    CHECK_EQUAL(validate(problem, plan), Texts());
}

} // namespace

std::string jsonText(std::string text) {
    std::ranges::replace(text, '\'', '"');
    return text;
}

Contents contentsFrom(const std::string& text, Warnings& warnings) {
    return readContents(Source("test.yaml", text), warnings);
}

Contents contentsFrom(const std::string& text) {
    Warnings ignored;
    return contentsFrom(text, ignored);
}

Workload workloadFrom(const std::string& text, Warnings& warnings) {
    const Contents contents = contentsFrom(text, warnings);
    return workloadOf(contents.workflow, contents.models, warnings);
}

Workload workloadFrom(const std::string& text) {
    Warnings ignored;
    return workloadFrom(text, ignored);
}

Pool poolFrom(const std::string& text) {
    return *contentsFrom(text).pool;
}

Problem problemFrom(const std::string& workflow, const std::string& pool, StartState state) {
    Warnings ignored;
    return {workloadFrom(workflow), poolFrom(pool), std::move(state), ignored};
}

Workload workloadIn(const std::filesystem::path& file) {
    Warnings ignored;
    const Project project = openFile(file, ignored).project;
    return workloadOf(project.workflows.active(), *project.models, ignored);
}

Pool poolIn(const std::filesystem::path& file) {
    Warnings ignored;
    return openFile(file, ignored).project.pool();
}

Plan validPlan(const Problem& problem, std::string_view algorithm) {
    Plan plan = schedule(problem, findAlgorithm(algorithm));
    requireValid(problem, plan);
    return plan;
}

Forecast validForecast(Workload workload, const Pool& pool, const ForecastOptions& options,
                       Warnings* warnings) {
    Warnings ignored;
    Forecast forecast = makeForecast(std::make_shared<const Workload>(std::move(workload)), pool,
                                     options, warnings != nullptr ? *warnings : ignored);
    requireValid(forecast.problem, forecast.plan);
    return forecast;
}

Texts edgesOf(const Workload& workload) {
    const TaskGraph& graph = *workload.graph;
    Texts edges;
    for (const EdgeId edge : graph.dag.arcs().ids()) {
        const auto [from, to] = graph.dag.arcs()[edge];
        const auto bytes = workload.volumes[edge].bytes();
        edges.push_back(fmt::format("{}>{}:{}", graph.tasks[from].name, graph.tasks[to].name,
                                    bytes ? fmt::to_string(*bytes) : "?"));
    }
    std::ranges::sort(edges);
    return edges;
}

Texts taskNamesOf(const Workload& workload) {
    Texts names;
    for (const Task& task : workload.graph->tasks) {
        names.push_back(task.name);
    }
    return names;
}

Texts placementsOf(const Problem& problem, const Plan& plan) {
    Texts lines;
    for (const TaskId task : problem.dag().tasks()) {
        std::string where = "-";
        if (const auto& placement = plan.placements[task]) {
            const auto& [place, time] = *placement;
            where = fmt::format("{} {} {}-{}", problem.pool().clusters[place.cluster].name,
                                fmt::join(place.nodes, ","), time.start, time.end);
        }
        lines.push_back(problem.graph().tasks[task].name + " " + where);
    }
    return lines;
}

std::string textOf(const Warnings& warnings) {
    std::string text;
    for (const Diagnostic& warning : warnings) {
        text += warning.text() + '\n';
    }
    return text;
}

} // namespace forerun::test
