#include "core/execution/run/run_folder.h"

#include "core/base/text.h"
#include "core/execution/keeper/attempt.h"

#include <fmt/format.h>

namespace forerun {

std::filesystem::path stemOf(const RunPlan& plan, AttemptId attempt) {
    constexpr std::size_t tasksInFolder = 1000;
    constexpr std::size_t longestName = 60;
    std::string name = plan.tasks[attempt.task].name.substr(0, longestName);
    std::ranges::replace_if(name, [](char c) { return !isLetter(c) && !isDigit(c); }, '_');
    name.erase(name.find_last_not_of('_') + 1);
    const std::size_t index = attempt.task.index();
    return fmt::format("tasks/{}/{}-{}.{}", index / tasksInFolder, index, name, attempt.number);
}

std::filesystem::path RunFolder::stateOf(const RunPlan& plan, AttemptId attempt) const {
    return (root / stemOf(plan, attempt)) += stateSuffix;
}

std::filesystem::path RunFolder::logOf(const RunPlan& plan, AttemptId attempt) const {
    return (root / stemOf(plan, attempt)) += logSuffix;
}

bool isRunFolder(const std::filesystem::path& path) {
    const RunFolder folder{path};
    std::error_code ignored;
    return std::filesystem::exists(folder.heading(), ignored) &&
           std::filesystem::exists(folder.runnerLock(), ignored);
}

} // namespace forerun
