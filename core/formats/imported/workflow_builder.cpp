#include "core/formats/imported/workflow_builder.h"

#include "core/base/amount_limits.h"
#include "core/base/text.h"
#include "core/workflow/limits.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace forerun {
namespace {

std::optional<Formula> literalFormula(std::optional<double> value, int line) {
    return value ? std::optional(Formula{Expression::number(*value), line}) : std::nullopt;
}

int wholeWithin(double count, int least, int most) {
    return static_cast<int>(std::clamp<double>(std::ceil(count), least, most));
}

} // namespace

WorkflowBuilder::WorkflowBuilder(const Source& source, Warnings& warnings)
    : progress_(source.progress()), warnings_(warnings), workflow_{.name = source.stem(),
                                                                   .file = source.file(),
                                                                   .workdir = source.folder(),
                                                                   .recorded = true,
                                                                   .filesMakeEdges = false} {}

StepId WorkflowBuilder::add(std::string id, std::string kind, int line) {
    progress_.check();
    if (trim(id).empty()) {
        throw InputError(at(line), "a task has an empty name", "give it one");
    }
    if (workflow_.steps.size() == mostTasks) {
        throw InputError(at(line),
                         fmt::format("the workflow has more than {}", counted(mostTasks, "task")),
                         "split it");
    }
    if (const auto [other, isNew] = byId_.emplace(id, workflow_.steps.size()); !isNew) {
        throw InputError(at(line),
                         fmt::format("the id {} is used twice, first on line {}", inQuotes(id),
                                     workflow_.steps[other->second].line),
                         "give each task its own id");
    }
    return workflow_.steps.add({.id = std::move(id), .kind = std::move(kind), .line = line});
}

StepId WorkflowBuilder::addDistinct(std::string name, std::string_view tag, std::string kind,
                                    int line) {
    while (byId_.contains(name)) {
        name += fmt::format(" #{}", tag);
    }
    return add(std::move(name), std::move(kind), line);
}

std::optional<StepId> WorkflowBuilder::find(const std::string& id) const {
    const auto found = byId_.find(id);
    return found == byId_.end() ? std::nullopt : std::optional(found->second);
}

StepId WorkflowBuilder::require(const std::string& id, int line) const {
    if (const auto step = find(id)) {
        return *step;
    }
    throw InputError(at(line),
                     fmt::format("a dependency names {}, but no task has that id", inQuotes(id)),
                     "add that task, or remove the dependency");
}

void WorkflowBuilder::expectEdges(std::size_t count, int line) const {
    if (edges_.size() + count > mostEdges) {
        throw InputError(at(line),
                         fmt::format("the workflow has more than {}", counted(mostEdges, "edge")),
                         "put one gathering task between two wide steps");
    }
}

void WorkflowBuilder::link(StepId parent, StepId child, int line, std::optional<double> bytes) {
    progress_.check();
    expectEdges(1, line);
    std::vector<Dependency>& after = workflow_.steps.edit(child).after;
    const auto [edge, isNew] =
        edges_.emplace((std::uint64_t{parent.index()} << 32U) | child.index(), after.size());
    if (isNew) {
        after.push_back({.task = workflow_.steps[parent].id, .line = line});
    }
    if (bytes) {
        std::optional<Formula>& data = after[edge->second].data;
        data = literalFormula(*bytes + (data ? data->expression.literal().value_or(0) : 0), line);
    }
}

// Only a file can have an unknown size, so the edge gets one.
void WorkflowBuilder::linkUnsized(StepId parent, StepId child, int line) {
    link(parent, child, line);
    const std::string path = fmt::format("data-{}-to-{}", parent.index(), child.index());
    addFile(parent, true, path);
    addFile(child, false, path);
}

void WorkflowBuilder::linkByFiles() {
    std::unordered_map<std::string_view, std::optional<StepId>> producers; // Nothing if several.
    for (const StepId step : workflow_.steps.ids()) {
        for (const FileSpec& output : workflow_.steps[step].outputs) {
            std::optional<StepId>& only = producers.emplace(output.path, step).first->second;
            only = only == step ? only : std::nullopt;
        }
    }
    for (const StepId step : workflow_.steps.ids()) {
        for (const FileSpec& input : workflow_.steps[step].inputs) {
            const auto found = producers.find(input.path);
            const auto producer = found == producers.end() ? std::nullopt : found->second;
            if (producer && *producer != step) {
                link(*producer, step, workflow_.steps[step].line);
            }
        }
    }
}

std::optional<double> WorkflowBuilder::amount(std::string_view text, std::string_view what,
                                              const Location& where) {
    if (trim(text).empty()) {
        return std::nullopt;
    }
    const auto value = parseNumber(trim(text));
    if (value && *value >= 0 && *value <= largestAmount) {
        return std::abs(*value);
    }
    warn(where,
         fmt::format("'{}' is {}, so it is taken as unknown", what,
                     value && *value < 0 ? "negative" : "not a usable number"),
         "correct it if you know the value");
    return std::nullopt;
}

void WorkflowBuilder::setTime(StepId step, std::optional<double> seconds) {
    if (seconds) {
        (*this)[step].timing = {.time = {Expression::number(*seconds)}, .line = (*this)[step].line};
    }
}

void WorkflowBuilder::setMemory(StepId step, std::optional<double> bytes) {
    if (bytes) {
        (*this)[step].memory = literalFormula(bytes, (*this)[step].line);
    }
}

void WorkflowBuilder::setCores(StepId step, std::optional<double> count) {
    if (count) {
        const int cores = wholeWithin(*count, 1, mostCores);
        (*this)[step].cores = {cores, cores};
    }
}

void WorkflowBuilder::setNodes(StepId step, std::optional<double> count) {
    if (count) {
        const int nodes = wholeWithin(*count, 1, mostNodesOfTask);
        (*this)[step].nodes = {nodes, nodes};
    }
}

void WorkflowBuilder::setRetries(StepId step, std::optional<double> count) {
    constexpr int mostImportedRetries = 1'000'000;
    if (count) {
        (*this)[step].retries = wholeWithin(*count, 0, mostImportedRetries);
    }
}

void WorkflowBuilder::addFile(StepId step, bool isOutput, std::string path,
                              std::optional<double> bytes) {
    Step& user = (*this)[step];
    (isOutput ? user.outputs : user.inputs)
        .push_back({std::move(path), literalFormula(bytes, user.line)});
}

void WorkflowBuilder::warn(const Location& where, const std::string& problem, std::string remedy) {
    Repeated& repeated = warned_.try_emplace(problem, Repeated{warnings_.size()}).first->second;
    if (++repeated.count == 1) {
        warnings_.push_back(warning(where, problem, std::move(remedy)));
    }
}

Contents WorkflowBuilder::finish(std::string format, std::string name) {
    if (workflow_.steps.empty()) {
        throw InputError(at(1), "the workflow has no tasks", "check that it is the right file");
    }
    for (const auto& [problem, repeated] : warned_) {
        if (repeated.count > 1) {
            warnings_[repeated.position].problem +=
                fmt::format(" ({} in all)", counted(repeated.count, "place"));
        }
    }
    if (!name.empty()) {
        workflow_.name = std::move(name);
    }
    return {std::move(format), std::make_shared<const Workflow>(std::move(workflow_))};
}

} // namespace forerun
