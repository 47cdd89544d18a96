#include "core/project/study.h"

#include "core/base/text.h"
#include "core/models/allocation_scope.h"
#include "core/models/binding.h"
#include "core/models/scaling/fit.h"

#include <algorithm>

namespace forerun {
namespace {

/// The groups of task kinds come first. Returns how many those are.
std::size_t gather(const RecordSets& sets, const std::vector<Match>& matches,
                   std::vector<RecordGroup>& groups) {
    std::set<std::string> taskKinds;
    for (const Match& match : matches) {
        taskKinds.insert(match.taskKind);
    }
    taskKinds.erase("");
    std::unordered_map<std::string, std::string> names;
    for (const Match& match : matches) {
        const std::string own =
            match.recordKind + (taskKinds.contains(match.recordKind) ? " (unmatched)" : "");
        names[match.recordKind] = match.taskKind.empty() ? own : match.taskKind;
    }
    groups = groupRecords(sets, [&](const Record& record) { return names.at(record.kind); });
    std::ranges::stable_partition(
        groups, [&](const RecordGroup& group) { return taskKinds.contains(group.name); });
    return taskKinds.size();
}

// Which sizes are known depends on which kinds will predict their outputs, not on what they
// predict.
std::optional<Workload> workloadWithOutputs(const Project& project, Workflow workflow,
                                            std::span<const RecordGroup> groups,
                                            const Progress& progress) {
    ModelLibrary library = *project.models;
    const scaling::Law one = scaling::fitLaw({.samples = {{.value = 1}}});
    const auto standIn = [](const std::string& kind) {
        return '\n' + kind;
    }; // No model is so named.
    for (const RecordGroup& group : groups) {
        const bool hasOutputs = std::ranges::any_of(
            group.records, [](const Record* r) { return r->outputBytes.has_value(); });
        library[standIn(group.name)].model = std::make_shared<ScalingModel>(ScalingModel::Laws{
            .time = one, .outputSize = hasOutputs ? std::optional(one) : std::nullopt});
    }
    workflow.steps.editIf(
        [&](const Step& step) { return library.contains(standIn(step.kindName())); },
        [&](Step& step) { step.timing = {.model = standIn(step.kindName())}; });
    try {
        Warnings toldByThePlan;
        return workloadOf(std::make_shared<const Workflow>(std::move(workflow)), library,
                          toldByThePlan, progress);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

// Input size comes first, since it carries a change of any other parameter down the graph.
void keepKnownParameters(const Project& project, const Workflow& workflow,
                         std::span<RecordGroup> groups, Study& study, const Progress& progress) {
    const auto workload = workloadWithOutputs(project, workflow, groups, progress);
    if (!workload) {
        return;
    }
    std::unordered_map<std::string, RecordGroup*> byKind;
    for (RecordGroup& group : groups) {
        byKind[group.name] = &group;
        std::ranges::stable_partition(
            group.parameters, [](const std::string& name) { return name == builtin::inputBytes; });
    }
    const TaskGraph& graph = *workload->graph;
    for (const TaskId task : graph.tasks.ids()) {
        const auto group = byKind.find(graph.kinds[graph.tasks[task].kind]);
        if (group == byKind.end()) {
            continue;
        }
        Scope known = withAllocation({}, {});
        graph.bindingsOf(task).addNumbersTo(known);
        known.set(builtin::inputBytes, workload->sizes[task].inputBytes.bytes());
        // A task that declares no input has no size to go by, rather than a size of zero.
        if (graph.tasks[task].inputs.empty() && known.find(builtin::inputBytes) == 0) {
            known.set(builtin::inputBytes, std::nullopt);
        }
        std::erase_if(group->second->parameters, [&](const std::string& name) {
            const auto& entries = known.entries();
            const bool lacks = std::ranges::none_of(entries, [&](const Scope::Entry& entry) {
                return lowerCase(entry.first) == lowerCase(name);
            });
            if (lacks) {
                study.lacking[group->first].push_back(name);
            }
            return lacks;
        });
    }
}

} // namespace

const GroupFit* Study::fitOfKind(const std::string& kind) const {
    for (const GroupFit& fit : std::span(fits).first(matchedFits)) {
        if (fit.group.name == kind) {
            return &fit;
        }
    }
    return nullptr;
}

FitOptions fitOptionsOf(const Project& project) {
    FitOptions options{.excluded = project.corrections->excluded};
    const auto addMachines = [&](const Pool& pool) {
        for (const ClusterId id : pool.clusters.ids()) {
            options.machines.push_back(pool.machineOf(id));
        }
    };
    if (const auto active = project.pools.active()) {
        addMachines(*active);
    }
    for (const Entry<Pool>& entry : project.pools.entries) {
        addMachines(*entry.value);
    }
    return options;
}

std::vector<RecordGroup> recordGroupsOf(const Project& project) {
    const RecordSets sets = project.records.values();
    std::vector<RecordGroup> groups;
    gather(sets, matchKinds(sets, project.workflows.active().get(), *project.corrections), groups);
    return groups;
}

Study studyOf(const Project& project, const FitOptions& options, const Progress& progress) {
    const auto workflow = project.workflows.active();
    Study study{project.records.values()};
    study.matches = matchKinds(study.sets, workflow.get(), *project.corrections);
    std::vector<RecordGroup> groups;
    study.matchedFits = gather(study.sets, study.matches, groups);
    if (study.matchedFits > 0) {
        keepKnownParameters(project, *workflow, std::span(groups).first(study.matchedFits), study,
                            progress.part(0, 0.3));
    }
    study.fits = fitGroups(std::move(groups), options, progress.part(0.3, 1));
    return study;
}

} // namespace forerun
