#include "app/cli/inputs.h"

#include "core/base/text.h"
#include "core/project/store.h"

#include <fmt/format.h>

namespace forerun::cli {
namespace {

template <class Value>
std::shared_ptr<const Value> pick(const Shelf<Value>& shelf, const std::string& name,
                                  std::string_view noun, const OpenedFile& opened,
                                  const std::string& file) {
    if (shelf.entries.empty()) {
        throw InputError(
            {file},
            fmt::format("this {} holds no {}",
                        opened.kind == FileKind::Records ? "file of records" : nameOf(opened.kind),
                        noun),
            fmt::format("name a {}, or a project that has one", noun));
    }
    if (name.empty()) {
        return shelf.active() ? shelf.active() : shelf.entries.back().value;
    }
    for (const Entry<Value>& entry : shelf.entries) {
        if (entry.value->name == name) {
            return entry.value;
        }
    }
    throw InputError({file}, fmt::format("there is no {} {}", noun, inQuotes(name)),
                     suggestion(name, shelf.names()));
}

} // namespace

std::shared_ptr<const Workflow> chosenWorkflow(const OpenedFile& opened, const std::string& file,
                                               const Choice& choice) {
    auto workflow = pick(opened.project.workflows, choice.workflow, "workflow", opened, file);
    for (const std::string& setting : choice.settings) {
        const std::size_t equals = setting.find('=');
        if (equals == std::string::npos) {
            throw InputError({}, fmt::format("--set {} gives no value", inQuotes(setting)),
                             "write --set NAME=VALUE");
        }
        workflow = std::make_shared<const Workflow>(
            withParameter(*workflow, trim(setting.substr(0, equals)), setting.substr(equals + 1)));
    }
    return workflow;
}

std::shared_ptr<const Pool> chosenPool(const OpenedFile& opened, const std::string& file,
                                       const Choice& choice) {
    return pick(opened.project.pools, choice.pool, "pool", opened, file);
}

Pool poolFor(const OpenedFile& opened, const std::string& file, const std::string& poolFile,
             const Choice& choice, Warnings& warnings) {
    if (!poolFile.empty()) {
        return *chosenPool(openFile(poolFile, warnings), poolFile, choice);
    }
    return choice.pool.empty() ? opened.project.pool() : *chosenPool(opened, file, choice);
}

void requireDistinct(const std::string& output, const std::vector<std::string>& inputs) {
    const bool isInput = std::ranges::any_of(inputs, [&](const std::string& input) {
        std::error_code ignored;
        return std::filesystem::equivalent(output, input, ignored);
    });
    if (isInput) {
        throw InputError({output}, "writing here would replace an input", "choose another file");
    }
    requireNoProjectAt(output);
}

} // namespace forerun::cli
