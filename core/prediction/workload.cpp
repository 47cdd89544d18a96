#include "core/prediction/workload.h"

#include "core/base/amount_limits.h"
#include "core/base/text.h"

#include <fmt/format.h>

#include <tuple>

namespace forerun {
namespace {

bool isBuiltin(std::string_view name) {
    return name == builtin::inputBytes || name == builtin::cores || name == builtin::nodes;
}

class Resolver {
public:
    Resolver(Workload& workload, const IdVector<StepId, BoundModel>& models)
        : workload_(workload), graph_(*workload.graph), workflow_(*graph_.workflow),
          models_(models) {}

    /// Its parents must have been resolved.
    void resolve(TaskId task) {
        Scope scope = scopeOf(task);
        resolveInputs(task, scope);
        scope.set(builtin::inputBytes, workload_.sizes[task].inputBytes.bytes());
        workload_.demandIds[task] = intern(demandOf(task, scope));
        resolveOutputs(task, scope);
    }

private:
    Scope scopeOf(TaskId task) const {
        const Step& step = graph_.stepOf(task);
        Scope scope;
        graph_.bindingsOf(task).addNumbersTo(scope);
        scope.set(builtin::cores, step.cores.least);
        scope.set(builtin::nodes, step.nodes);
        return scope;
    }

    std::optional<double> valueOf(const Expression& expression, int line, TaskId task,
                                  const Scope& scope) const {
        if (const auto value = expression.literal()) {
            return value;
        }
        for (const std::string& name : expression.names()) {
            if (!scope.find(name) && !isBuiltin(name)) {
                graph_.bindingsOf(task).requireNumber(name, line);
            }
        }
        return evaluate(expression, scope);
    }

    std::optional<double> sizeOf(const std::optional<Formula>& formula, TaskId task,
                                 const Scope& scope) const {
        if (!formula) {
            return std::nullopt;
        }
        const auto bytes = valueOf(formula->expression, formula->line, task, scope);
        if (bytes && (std::isnan(*bytes) || *bytes < 0 || *bytes > largestAmount)) {
            const std::string& name = graph_.tasks[task].name;
            throw InputError(workflow_.at(formula->line),
                             fmt::format("the size {} comes to {} for task {}",
                                         inQuotes(toString(formula->expression)),
                                         formatNumber(*bytes), inQuotes(name)),
                             "make it finite, and zero or more", name);
        }
        return bytes;
    }

    std::optional<double> sizeOnDisk(const std::string& path) {
        if (workflow_.recorded) {
            return std::nullopt; // A file of the same name here would be another file.
        }
        if (const auto seen = workload_.sizesFromDisk.find(path);
            seen != workload_.sizesFromDisk.end()) {
            return seen->second;
        }
        std::error_code error;
        const auto bytes = std::filesystem::file_size(workflow_.workdir / path, error);
        const auto remembered = workflow_.rememberedSizes.find(path);
        if (error && remembered == workflow_.rememberedSizes.end()) {
            return std::nullopt;
        }
        return workload_.sizesFromDisk[path] =
                   error ? remembered->second : static_cast<double>(bytes);
    }

    void resolveInputs(TaskId task, const Scope& scope) {
        const std::vector<FileUse>& inputs = graph_.tasks[task].inputs;
        TaskSizes& sizes = workload_.sizes[task];
        for (const FileUse& input : inputs) {
            sizes.inputs.push_back(sizeOf(input.spec->size, task, scope));
        }
        std::vector<bool> handedOver(inputs.size());
        for (const EdgeId edge : graph_.dag.incoming(task)) {
            resolveEdge(edge);
            for (const auto& file : graph_.sources[edge].files) {
                handedOver[file.input] = true;
            }
        }
        for (std::size_t i = 0; i < inputs.size(); ++i) {
            if (!handedOver[i] && !inputs[i].spec->size) {
                sizes.inputs[i] = sizeOnDisk(inputs[i].path);
            }
            sizes.inputBytes.add(sizes.inputs[i]);
        }
    }

    void resolveEdge(EdgeId edge) {
        const auto [parent, child] = graph_.dag.arcs()[edge];
        const EdgeSource& source = graph_.sources[edge];
        TaskSizes& sizes = workload_.sizes[child];
        Volume& volume = workload_.volumes[edge];
        for (const auto [output, input] : source.files) {
            // The writer's word counts most, then the reader's, then a model's or the disk's.
            const std::optional<double> written = workload_.sizes[parent].outputs[output];
            if (!sizes.inputs[input] ||
                (written && graph_.tasks[parent].outputs[output].spec->size)) {
                sizes.inputs[input] = written;
            }
            volume.add(sizes.inputs[input]);
        }
        if (source.declared == nullptr && source.files.empty()) {
            volume.add(std::nullopt); // A part of a folder.
        }
        if (source.declared == nullptr || !source.declared->data) {
            return;
        }
        Scope scope = scopeOf(parent);
        scope.set(builtin::inputBytes, workload_.sizes[parent].inputBytes.bytes());
        graph_.bindingsOf(child).addNumbersTo(scope);
        volume = {};
        volume.add(sizeOf(source.declared->data, child, scope));
        if (source.files.empty()) {
            sizes.inputBytes.add(volume.bytes());
        }
    }

    Demand demandOf(TaskId task, const Scope& scope) const {
        const Step& step = graph_.stepOf(task);
        const BoundModel& bound = models_[graph_.tasks[task].step];
        Demand demand{.model = bound.model,
                      .spread = bound.spread,
                      .cores = step.cores.least,
                      .nodes = step.nodes,
                      .memory = sizeOf(step.memory, task, scope),
                      .example = task,
                      .line = bound.line};
        if (!bound.model) {
            return demand;
        }
        for (const std::string& name : bound.model->parameters()) {
            const auto given = std::ranges::find(bound.arguments, name, &NamedFormula::name);
            const Expression argument =
                given == bound.arguments.end() ? Expression::name(name) : given->formula;
            const auto value = valueOf(argument, bound.line, task, scope);
            if (value && !std::isfinite(*value)) {
                throw InputError(workflow_.at(bound.line),
                                 fmt::format("the argument {} is not finite for task {}",
                                             inQuotes(name), inQuotes(graph_.tasks[task].name)),
                                 "correct its formula under 'with'", graph_.tasks[task].name);
            }
            demand.arguments.set(name, value);
        }
        return demand;
    }

    DemandId intern(Demand demand) {
        const auto [entry, isNew] =
            demandIds_.try_emplace({demand.model.get(), demand.arguments.entries(), demand.spread,
                                    demand.cores, demand.nodes, demand.memory},
                                   workload_.demands.size());
        if (!isNew) {
            return entry->second;
        }
        demand.reference =
            workload_.predict(demand, {.nodes = demand.nodes, .cores = demand.cores});
        if (!demand.memory && demand.reference.memory) {
            demand.memory = demand.reference.memory->mean();
        }
        return workload_.demands.add(std::move(demand));
    }

    void resolveOutputs(TaskId task, const Scope& scope) {
        const std::vector<FileUse>& outputs = graph_.tasks[task].outputs;
        auto& sizes = workload_.sizes[task].outputs;
        double declared = 0;
        double undeclaredCount = 0;
        for (const FileUse& output : outputs) {
            sizes.push_back(sizeOf(output.spec->size, task, scope));
            declared += sizes.back().value_or(0);
            undeclaredCount += output.spec->size ? 0 : 1;
        }
        // A model predicts the total, so the files without a size share what is left of it.
        const auto& total = workload_.demandOf(task).reference.outputBytes;
        for (std::size_t i = 0; i < outputs.size(); ++i) {
            if (!outputs[i].spec->size) {
                sizes[i] = total ? std::max(0.0, total->mean() - declared) / undeclaredCount
                                 : sizeOnDisk(outputs[i].path);
            }
        }
    }

    using DemandKey = std::tuple<const Model*, std::vector<Scope::Entry>, std::optional<double>,
                                 int, int, std::optional<double>>;

    Workload& workload_;
    const TaskGraph& graph_;
    const Workflow& workflow_;
    const IdVector<StepId, BoundModel>& models_;
    std::map<DemandKey, DemandId> demandIds_;
};

} // namespace

std::optional<double> Workload::referenceSeconds(TaskId task) const {
    const auto& time = demandOf(task).reference.time;
    return time ? std::optional(time->mean()) : std::nullopt;
}

Prediction Workload::predict(const Demand& demand, const Allocation& allocation) const {
    if (!demand.model) {
        return {.source = "it has no time or model"};
    }
    try {
        Prediction prediction = demand.model->predict(demand.arguments, allocation);
        if (prediction.time && demand.spread) {
            prediction.time = prediction.time->withSpread(*demand.spread);
        }
        return prediction;
    } catch (const InputError& error) {
        const std::string& name = graph->tasks[demand.example].name;
        throw InputError(graph->workflow->at(demand.line),
                         fmt::format("for task {}, {}", inQuotes(name), error.diagnostic().problem),
                         error.diagnostic().remedy, name);
    }
}

Workload resolveWorkload(std::shared_ptr<const TaskGraph> graph,
                         const IdVector<StepId, BoundModel>& models, const Progress& progress) {
    const std::size_t count = graph->tasks.size();
    Workload workload{.graph = std::move(graph),
                      .demandIds = IdVector<TaskId, DemandId>(count),
                      .sizes = IdVector<TaskId, TaskSizes>(count)};
    workload.volumes = IdVector<EdgeId, Volume>(workload.graph->sources.size());
    Resolver resolver(workload, models);
    std::size_t done = 0;
    for (const TaskId task : workload.graph->dag.order()) {
        progress.advance(done++, count);
        resolver.resolve(task);
    }
    return workload;
}

} // namespace forerun
