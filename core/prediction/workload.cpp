#include "core/prediction/workload.h"

#include "core/base/text.h"
#include "core/prediction/task_formulas.h"

#include <fmt/format.h>

#include <tuple>

namespace forerun {
namespace {

auto traitsOf(const Demand& demand) {
    return std::tuple(demand.model.get(), demand.arguments.entries(), demand.spread, demand.doubt,
                      demand.cores, demand.nodes, demand.memory, demand.gpus, demand.clusters,
                      demand.earlier);
}

using DemandKey = std::vector<decltype(traitsOf(Demand()))>;

Demand withReference(const Workload& workload, Demand demand) {
    demand.reference = workload.predict(demand, {.nodes = demand.nodes, .cores = demand.cores});
    if (!demand.memory && demand.reference.memory) {
        demand.memory = demand.reference.memory->mean();
    }
    return demand;
}

class Resolver {
public:
    explicit Resolver(Workload& workload)
        : workload_(workload), graph_(*workload.graph), workflow_(*graph_.workflow) {}

    /// Its parents must have been resolved.
    void resolve(TaskId task) {
        Scope scope = scopeOf(graph_, task);
        resolveInputs(task, scope);
        scope.set(builtin::inputBytes, workload_.sizes[task].inputBytes.bytes());
        workload_.demandIds[task] = intern(demandIn(workload_, task));
        resolveOutputs(task, scope);
    }

private:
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
            sizes.inputs.push_back(sizeOf(graph_, input.spec->size, task, scope));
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
        Scope scope = scopeOf(graph_, parent);
        scope.set(builtin::inputBytes, workload_.sizes[parent].inputBytes.bytes());
        graph_.bindingsOf(child).addNumbersTo(scope);
        volume = {};
        volume.add(sizeOf(graph_, source.declared->data, child, scope));
        if (source.files.empty()) {
            sizes.inputBytes.add(volume.bytes());
        }
    }

    // Tasks that agree in their narrowest and their widest shape are taken to agree in between.
    DemandId intern(Demand demand) {
        DemandKey key{traitsOf(demand)};
        if (demand.widest) {
            key.push_back(traitsOf(demandIn(workload_, demand.example, demand.widest)));
        }
        const auto [entry, isNew] =
            demandIds_.try_emplace(std::move(key), workload_.demands.size());
        return isNew ? workload_.demands.add(withReference(workload_, std::move(demand)))
                     : entry->second;
    }

    void resolveOutputs(TaskId task, const Scope& scope) {
        const std::vector<FileUse>& outputs = graph_.tasks[task].outputs;
        auto& sizes = workload_.sizes[task].outputs;
        double declared = 0;
        double undeclaredCount = 0;
        for (const FileUse& output : outputs) {
            sizes.push_back(sizeOf(graph_, output.spec->size, task, scope));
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

    Workload& workload_;
    const TaskGraph& graph_;
    const Workflow& workflow_;
    std::map<DemandKey, DemandId> demandIds_;
};

} // namespace

std::optional<double> Workload::referenceSeconds(TaskId task) const {
    const auto& time = demandOf(task).reference.time;
    return time ? std::optional(time->mean()) : std::nullopt;
}

Prediction Workload::predictAt(TaskId task, const Pool& pool, const Place& place) const {
    const Shape shape{place.cores, static_cast<int>(place.nodes.size())};
    return predict(reshaped(demandOf(task), shape),
                   {pool.machineOf(place.cluster), shape.nodes, shape.cores,
                    pool.clusters[place.cluster].load});
}

std::string Workload::implementationAt(TaskId task, const Pool& pool, const Place& place) const {
    const bool mayHaveOne =
        !demandOf(task).reference.implementation.empty() || !demandOf(task).reference.time;
    return mayHaveOne ? predictAt(task, pool, place).implementation : "";
}

Demand Workload::reshaped(const Demand& demand, Shape shape) const {
    return withReference(*this, demandIn(*this, demand.example, shape));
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
        if (prediction.time && demand.doubt) {
            prediction.time = prediction.time->withDoubt(*demand.doubt);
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
                         IdVector<StepId, BoundModel> models, const Progress& progress) {
    const std::size_t count = graph->tasks.size();
    Workload workload{.graph = std::move(graph),
                      .demandIds = IdVector<TaskId, DemandId>(count),
                      .sizes = IdVector<TaskId, TaskSizes>(count),
                      .models = std::move(models)};
    workload.volumes = IdVector<EdgeId, Volume>(workload.graph->sources.size());
    Resolver resolver(workload);
    std::size_t done = 0;
    for (const TaskId task : workload.graph->dag.order()) {
        progress.advance(done++, count);
        resolver.resolve(task);
    }
    return workload;
}

} // namespace forerun
