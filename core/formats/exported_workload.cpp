#include "core/formats/exported_workload.h"

#include "core/base/text.h"
#include "core/models/binding.h"

#include <fmt/format.h>

namespace forerun {

Workload exportedWorkload(const Contents& contents, std::string_view format,
                          const std::filesystem::path& target) {
    if (!contents.workflow) {
        throw InputError({target.string()}, fmt::format("{} holds only workflows", format),
                         "export this to YAML");
    }
    Warnings toldOnReading;
    return workloadOf(contents.workflow, contents.models, toldOnReading);
}

void warnOfLosses(const Workflow& workflow, std::string_view format,
                  std::vector<std::string> losses, const std::filesystem::path& target,
                  Warnings& warnings) {
    const auto anyStep = [&](const auto& has) { return std::ranges::any_of(workflow.steps, has); };
    const std::initializer_list<std::pair<bool, const char*>> nativeOnly{
        {anyStep([](const Step& step) { return step.timeLimit.has_value(); }), "time limits"},
        {anyStep([](const Step& step) { return step.gpus > 0; }), "GPUs"},
        {anyStep([](const Step& step) { return step.cores.isOpen() || step.nodes.isOpen(); }),
         "ranges of cores and nodes"},
        {anyStep([](const Step& step) { return !step.clusters.empty(); }), "the clusters of tasks"},
        {anyStep([&](const Step& step) { return workflow.timingOf(step).doubt.has_value(); }),
         "doubts"},
        {anyStep([](const Step& step) { return step.isDynamic; }) ||
             workflow.planning != Planning(),
         "the options of planning"},
        {anyStep([](const Step& step) { return step.implementations.size() > 1; }),
         "all implementations but the first"},
        {!workflow.pins.empty(), "pins"},
        {workflow.deadline.has_value(), "the deadline"},
        {workflow.quality.has_value(), "the quality"},
        {workflow.contracts != nullptr, "contracts"}};
    for (const auto& [isLost, what] : nativeOnly) {
        if (isLost) {
            losses.emplace_back(what);
        }
    }
    if (!losses.empty()) {
        warnings.push_back(warning({target.string()},
                                   fmt::format("{} cannot hold {}", format, join(losses, ", ")),
                                   "export to YAML to keep everything"));
    }
}

} // namespace forerun
