// Up to 1.4 a task holds its files and its measurements. From 1.5 these are three lists joined by
// id. Both layouts are first brought into one `RecordedTask`.
#include "core/base/text.h"
#include "core/formats/wfformat/execution_record.h"
#include "core/formats/wfformat/task_kind.h"
#include "core/formats/wfformat/wfformat.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <unordered_set>

namespace forerun {
namespace {

struct RecordedTask {
    Field specification;
    std::optional<Field> execution;
    std::vector<FileSpec> inputs;
    std::vector<FileSpec> outputs;
};

/// Reads measurements. Recorders write negative ones for "not measured"; those become unknown,
/// with one warning for each key.
class Measurements {
public:
    std::optional<Formula> read(const Field& holder, std::string_view key, double factor = 1) {
        const auto field = holder.find(key);
        if (!field) {
            return std::nullopt;
        }
        const auto value = parseNumber(field->text());
        if (!value || !std::isfinite(*value * factor)) {
            field->fail(fmt::format("'{}' is {}, which is not a finite number", key,
                                    inQuotes(field->text())),
                        "write a number, or null if it is unknown");
        }
        if (*value < 0) {
            ++negatives_.try_emplace(std::string(key), Negatives{field->location()})
                  .first->second.count;
            return std::nullopt;
        }
        return Formula{Expression::number(std::abs(*value) * factor), field->tree().line};
    }

    /// The key of 1.4 and later if it is there, and otherwise the older one.
    std::optional<Formula> readEither(const Field& holder, std::string_view key,
                                      std::string_view oldKey, double oldFactor = 1) {
        return holder.find(key) ? read(holder, key) : read(holder, oldKey, oldFactor);
    }

    void report(Warnings& warnings) const {
        for (const auto& [key, negatives] : negatives_) {
            warnings.push_back(
                warning(negatives.first,
                        fmt::format("'{}' is negative, so it is taken as unknown ({} in all)", key,
                                    counted(negatives.count, "value")),
                        "correct it if you know the value"));
        }
    }

private:
    struct Negatives {
        Location first;
        std::size_t count = 0;
    };

    std::map<std::string, Negatives> negatives_;
};

std::vector<RecordedTask> tasksOfOldLayout(const Field& workflow, Measurements& measurements) {
    std::vector<RecordedTask> tasks;
    for (const Field& item : workflow.require(workflow.find("jobs") ? "jobs" : "tasks").items()) {
        RecordedTask task{item, item};
        for (const Field& file : item.itemsOf("files")) {
            const std::string folder = file.textOf("path");
            const std::string_view slash = folder.empty() || folder.ends_with('/') ? "" : "/";
            // The old schema says kilobytes, but real files and the official converter use bytes.
            FileSpec spec{folder + std::string(slash) + file.require("name").name(),
                          measurements.readEither(file, "sizeInBytes", "size")};
            const bool written = lowerCase(file.require("link").text()) == "output";
            (written ? task.outputs : task.inputs).push_back(std::move(spec));
        }
        tasks.push_back(std::move(task));
    }
    return tasks;
}

void joinExecutions(const Field& execution, std::vector<RecordedTask>& tasks, Warnings& warnings) {
    std::unordered_map<std::string_view, RecordedTask*> byId;
    for (RecordedTask& task : tasks) {
        byId.emplace(task.specification.require("id").name(), &task);
    }
    bool warned = false;
    for (const Field& item : execution.itemsOf("tasks")) {
        const std::string& id = item.require("id").name();
        const auto task = byId.find(id);
        if (task != byId.end() && task->second->execution) {
            item.fail(fmt::format("the id {} is used twice in the execution", inQuotes(id)),
                      "keep one record for each task");
        }
        if (task != byId.end()) {
            task->second->execution = item;
        } else if (!std::exchange(warned, true)) {
            warnings.push_back(
                warning(item.location(),
                        fmt::format("the execution has a task {} that the specification lacks",
                                    inQuotes(id)),
                        "such records are left out, so check their ids"));
        }
    }
}

std::vector<RecordedTask> tasksOfNewLayout(const Field& specification, Measurements& measurements) {
    std::unordered_map<std::string_view, std::optional<Formula>> sizes;
    for (const Field& file : specification.itemsOf("files")) {
        sizes.emplace(file.require("id").name(), measurements.read(file, "sizeInBytes"));
    }
    const auto filesOf = [&](const Field& task, std::string_view key) {
        std::vector<FileSpec> files;
        for (const Field& file : task.itemsOf(key)) {
            const auto size = sizes.find(file.name());
            files.push_back({file.name(), size == sizes.end() ? std::nullopt : size->second});
        }
        return files;
    };
    std::vector<RecordedTask> tasks;
    for (const Field& item : specification.require("tasks").items()) {
        tasks.push_back({item, {}, filesOf(item, "inputFiles"), filesOf(item, "outputFiles")});
    }
    return tasks;
}

// Before 1.5, tasks refer to each other by name, unless names repeat.
std::string_view identityKey(const std::vector<RecordedTask>& tasks) {
    std::unordered_set<std::string_view> names;
    bool repeated = false;
    bool allHaveIds = true;
    for (const RecordedTask& task : tasks) {
        const auto name = task.specification.find("name");
        repeated = repeated || !name || !names.insert(name->text()).second;
        allHaveIds = allHaveIds && task.specification.find("id");
    }
    return repeated && allHaveIds ? "id" : "name";
}

std::string commandText(const Field& holder, const std::string& program) {
    std::string command = program;
    for (const Field& argument : holder.itemsOf("arguments")) {
        command += (command.empty() ? "" : " ") + argument.tree().scalar;
    }
    return command;
}

// Returns the program, which may give the kind.
std::string addExecution(Step& step, const Field& execution, Measurements& measurements) {
    constexpr double bytesPerKilobyte = 1000;
    if (const auto time = measurements.readEither(execution, "runtimeInSeconds", "runtime")) {
        step.timing = {.time = {time->expression}, .line = time->line};
    }
    step.memory = measurements.readEither(execution, "memoryInBytes", "memory", bytesPerKilobyte);
    if (const auto cores = measurements.readEither(execution, "coreCount", "cores")) {
        const double used = std::ceil(cores->expression.literal().value_or(1));
        const int count = static_cast<int>(std::clamp<double>(used, 1, mostCores));
        step.cores = {count, count};
    }
    const auto command = execution.find("command");
    if (command && command->tree().isScalar()) {
        return step.command = command->text();
    }
    std::string program = command ? command->textOf("program") : "";
    step.command = commandText(command.value_or(execution), program);
    return program;
}

Step stepOf(RecordedTask& task, std::string_view key, Measurements& measurements) {
    const Field& specification = task.specification;
    Step step{.id = specification.require(key).name(),
              .line = specification.tree().line,
              .inputs = std::move(task.inputs),
              .outputs = std::move(task.outputs)};
    const std::string program =
        task.execution ? addExecution(step, *task.execution, measurements) : "";
    const std::string name = specification.textOf("name");
    step.kind = kindOfRecordedTask(specification.textOf("category"), program,
                                   name.empty() ? step.id : name);
    return step;
}

/// Turns `parents` and `children` into dependencies. An edge may be listed at either end or both.
class Relatives {
public:
    Relatives(const std::vector<RecordedTask>& tasks, Workflow& workflow) : workflow_(workflow) {
        for (const StepId step : workflow.steps.ids()) {
            byReference_.emplace(workflow.steps[step].id, step);
        }
        // Some recorders refer by id where the schema says name, and the other way round.
        for (const StepId step : workflow.steps.ids()) {
            addAlias(tasks[step.index()].specification.find("id"), step);
            addAlias(tasks[step.index()].specification.find("name"), step);
        }
    }

    void link(const Field& task, StepId step, bool toParents) {
        for (const Field& reference : task.itemsOf(toParents ? "parents" : "children")) {
            const StepId other = resolve(reference, step);
            const auto [parent, child] =
                toParents ? std::pair(other, step) : std::pair(step, other);
            if (linked_.insert((std::uint64_t{parent.index()} << 32U) | child.index()).second) {
                workflow_.steps.edit(child).after.push_back(
                    {.task = workflow_.steps[parent].id, .line = reference.tree().line});
            }
        }
    }

private:
    void addAlias(const std::optional<Field>& field, StepId step) {
        if (field && !byReference_.contains(field->text())) {
            const auto [entry, isNew] = byAlias_.emplace(field->text(), step);
            entry->second = isNew || entry->second == step ? std::optional(step) : std::nullopt;
        }
    }

    StepId resolve(const Field& reference, StepId from) const {
        if (const auto found = byReference_.find(reference.text()); found != byReference_.end()) {
            return found->second;
        }
        const auto alias = byAlias_.find(reference.text());
        if (const auto step = alias == byAlias_.end() ? std::nullopt : alias->second) {
            return *step;
        }
        const bool ambiguous = alias != byAlias_.end();
        reference.fail(
            fmt::format("task {} refers to {}, but {}", inQuotes(workflow_.steps[from].id),
                        inQuotes(reference.text()),
                        ambiguous ? "several tasks have that name" : "no task has that id"),
            ambiguous ? "refer to one of them by its id"
                      : "add that task, or remove the reference");
    }

    Workflow& workflow_;
    std::unordered_map<std::string_view, StepId> byReference_;
    std::unordered_map<std::string_view, std::optional<StepId>> byAlias_; ///< Nothing if ambiguous.
    std::unordered_set<std::uint64_t> linked_;
};

std::shared_ptr<const RecordSet> recordsOfExecution(const Field& root, const Field& body,
                                                    const std::vector<RecordedTask>& tasks,
                                                    const Workflow& workflow) {
    const Tree* execution = body.tree().find("execution");
    const Tree* began = (execution != nullptr ? *execution : body.tree()).find("executedAt");
    const std::string run =
        digestOf({"wfformat", workflow.name, began != nullptr ? began->scalar : ""});
    RecordSet set{.name = workflow.name,
                  .format = "wfformat",
                  .parameters = {std::string(builtin::inputBytes), std::string(builtin::cores)}};
    const Tree* system = root.tree().find("wms");
    const Tree* systemName = system != nullptr ? system->find("name") : nullptr;
    const bool isByPegasus =
        systemName != nullptr && lowerCase(systemName->scalar).starts_with("pegasus");
    set.records.reserve(tasks.size());
    for (const StepId step : workflow.steps.ids()) {
        const auto& measured = tasks[step.index()].execution;
        if (auto record = measured ? recordOfExecution(workflow.steps[step], measured->tree(), run,
                                                       isByPegasus)
                                   : std::nullopt) {
            set.records.push_back(std::move(*record));
        }
    }
    std::erase_if(set.parameters, [&](const std::string& name) {
        return std::ranges::none_of(set.records, [&](const Record& record) {
            return record.values.find(name).has_value();
        });
    });
    return set.records.empty() ? nullptr : std::make_shared<const RecordSet>(std::move(set));
}

void warnOfVersion(const Field& root, Warnings& warnings) {
    const std::set<std::string> known{"1", "1.0", "1.1", "1.2", "1.3", "1.4", "1.5"};
    if (const auto version = root.find("schemaVersion");
        version && !known.contains(version->text())) {
        warnings.push_back(warning(
            version->location(),
            fmt::format("Forerun knows WfFormat 1.0 to 1.5, not {}", inQuotes(version->text())),
            "check that tasks, times and edges were read as you expect"));
    }
}

} // namespace

bool isWfFormat(const Source& source) {
    const Tree& root = source.root().tree();
    const Tree* workflow = root.find("workflow");
    return workflow != nullptr &&
           (root.find("schemaVersion") != nullptr || workflow->find("specification") != nullptr ||
            workflow->find("jobs") != nullptr || workflow->find("tasks") != nullptr);
}

Contents readWfFormat(const Source& source, Warnings& warnings) {
    const Field root = source.root();
    const Field body = root.require("workflow");
    warnOfVersion(root, warnings);

    Measurements measurements;
    const auto specification = body.find("specification");
    std::vector<RecordedTask> tasks = specification ? tasksOfNewLayout(*specification, measurements)
                                                    : tasksOfOldLayout(body, measurements);
    if (tasks.empty()) {
        body.fail("the workflow has no tasks", "check that it is the right file");
    }
    if (const auto execution = body.find("execution"); execution && specification) {
        joinExecutions(*execution, tasks, warnings);
    }

    const std::string name = root.textOf("name");
    Workflow workflow{.name = name.empty() ? source.stem() : name,
                      .file = source.file(),
                      .workdir = source.folder(),
                      .recorded = true,
                      .filesMakeEdges = false};
    const std::string_view key = specification ? "id" : identityKey(tasks);
    workflow.steps.reserve(tasks.size());
    for (RecordedTask& task : tasks) {
        source.progress().check();
        workflow.steps.add(stepOf(task, key, measurements));
    }
    Relatives relatives(tasks, workflow);
    for (const bool toParents : {true, false}) {
        for (const StepId step : workflow.steps.ids()) {
            relatives.link(tasks[step.index()].specification, step, toParents);
        }
    }
    measurements.report(warnings);
    auto records = recordsOfExecution(root, body, tasks, workflow);
    return {.format = "wfformat",
            .workflow = std::make_shared<const Workflow>(std::move(workflow)),
            .records = std::move(records)};
}

} // namespace forerun
