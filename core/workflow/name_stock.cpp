#include "core/workflow/name_stock.h"

#include <fmt/format.h>

#include <algorithm>

namespace forerun {

NameStock::NameStock(std::vector<Hashed> old) : old_(std::move(old)) {
    std::ranges::sort(old_);
}

NameStock::Hashed NameStock::hashed(std::string_view name) {
    return {std::hash<std::string_view>()(name), name};
}

NameStock NameStock::ofIds(const Workflow& workflow) {
    std::vector<Hashed> ids;
    ids.reserve(workflow.steps.size());
    for (const Step& step : workflow.steps) {
        ids.push_back(hashed(step.id));
    }
    return NameStock(std::move(ids));
}

NameStock NameStock::ofOutputs(const Workflow& workflow) {
    std::vector<Hashed> paths;
    for (const Step& step : workflow.steps) {
        for (const FileSpec& output : step.outputs) {
            paths.push_back(hashed(output.path));
        }
    }
    return NameStock(std::move(paths));
}

bool NameStock::isTaken(std::string_view name) const {
    return std::ranges::binary_search(old_, hashed(name)) || handedOut_.contains(name);
}

std::string NameStock::take(const std::string& stem, const std::string& ending) {
    std::string name = stem + ending;
    for (int number = 2; isTaken(name); ++number) {
        name = fmt::format("{}_{}{}", stem, number, ending);
    }
    handedOut_.insert(name);
    return name;
}

} // namespace forerun
