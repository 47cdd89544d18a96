#include "tests/benchmarks/benchmark.h"

#include "core/base/files.h"
#include "core/execution/spawn.h"
#include "core/models/binding.h"
#include "core/project/open.h"
#include "core/scheduling/validator.h"
#include "tests/support/files.h"

#include <nlohmann/json.hpp>
#include <sys/resource.h>
#include <sys/wait.h>

namespace forerun::benchmark {
namespace {

using nlohmann::ordered_json;

ordered_json copiesOf(const ordered_json& items, int copies) {
    ordered_json all = ordered_json::array();
    for (int copy = 0; copy < copies; ++copy) {
        const auto rename = [&](ordered_json& id) {
            id = id.get<std::string>() + "-" + std::to_string(copy);
        };
        for (ordered_json item : items) {
            rename(item["id"]);
            for (const char* key : {"parents", "children", "inputFiles", "outputFiles"}) {
                if (item.contains(key)) {
                    std::ranges::for_each(item[key], rename);
                }
            }
            all.push_back(std::move(item));
        }
    }
    return all;
}

} // namespace

Project projectOf(const std::vector<std::filesystem::path>& files, int tiles) {
    Warnings ignored;
    Project project;
    for (const std::filesystem::path& file : files) {
        project = merged(project, openFile(file, ignored).project);
    }
    if (tiles > 0) {
        project.workflows.replaceActive(
            withParameter(*project.workflows.active(), "tiles", std::to_string(tiles)));
    }
    return project;
}

std::shared_ptr<const Forecast> validForecast(const Project& project,
                                              const std::string& algorithm) {
    Warnings ignored;
    const auto workload = std::make_shared<const Workload>(
        workloadOf(project.workflows.active(), *project.models, ignored));
    auto forecast = std::make_shared<const Forecast>(
        makeForecast(workload, project.pool(), {algorithm, {.samples = 1}}, ignored));
    if (const auto faults = validate(forecast->problem, forecast->plan); !faults.empty()) {
        throw std::logic_error(faults.front());
    }
    return forecast;
}

std::string montageCopies(int copies) {
    ordered_json run = ordered_json::parse(
        readFile(test::dataPath("workflows/wfformat/v1.5/montage-chameleon-2mass-05d-001.json")));
    for (const char* list : {"/workflow/specification/tasks", "/workflow/specification/files",
                             "/workflow/execution/tasks"}) {
        ordered_json& items = run[ordered_json::json_pointer(list)];
        items = copiesOf(items, copies);
    }
    return run.dump(4); // As the original is indented.
}

CommandCost costOfForerun(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), FORERUN_BIN_DIR "/forerun");
    rusage usage{};
    int status = -1;
    const double seconds =
        secondsOf([&] { ::wait4(spawn(arguments, {-1, -1, -1}).pid, &status, 0, &usage); });
    if (status != 0) {
        throw std::runtime_error("`forerun " + arguments[1] + "` failed");
    }
    return {seconds, static_cast<double>(usage.ru_maxrss) * 1024};
}

} // namespace forerun::benchmark
