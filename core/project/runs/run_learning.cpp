#include "core/project/runs/run_learning.h"

#include "core/models/binding.h"
#include "core/project/learning.h"
#include "core/project/open.h"

namespace forerun {
namespace {

/// What a project expects of one kind of task.
struct KindOutlook {
    class Mean {
    public:
        void add(std::optional<double> value) {
            sum_ += value.value_or(0);
            count_ += value ? 1 : 0;
        }
        std::optional<double> value() const {
            return count_ > 0 ? std::optional(sum_ / count_) : std::nullopt;
        }

    private:
        double sum_ = 0;
        double count_ = 0;
    };

    std::string summary;
    Mean time;
    Mean memory;
    std::size_t records = 0;
};

std::map<std::string, KindOutlook> outlooksOf(const Project& project) {
    std::map<std::string, KindOutlook> outlooks;
    for (const RecordGroup& group : recordGroupsOf(project)) {
        outlooks[group.name].records = group.records.size();
    }
    if (!project.workflows.active()) {
        return outlooks;
    }
    try {
        Warnings toldByThePlan;
        const Workload workload =
            workloadOf(project.workflows.active(), *project.models, toldByThePlan);
        const TaskGraph& graph = *workload.graph;
        for (const TaskId task : graph.tasks.ids()) {
            KindOutlook& outlook = outlooks[graph.kinds[graph.tasks[task].kind]];
            const Demand& demand = workload.demandOf(task);
            if (outlook.summary.empty() && demand.model) {
                outlook.summary = demand.model->summary();
            }
            outlook.time.add(workload.referenceSeconds(task));
            outlook.memory.add(demand.memory);
        }
    } catch (const InputError&) {
        return outlooks; // A workflow that is being edited need not expand. Its records still
                         // count.
    }
    return outlooks;
}

/// The workflow that was active in `original` is so again.
Lesson lessonOf(const Project& before, Project after, const Project& original) {
    std::vector<ModelChange> changes = changesBetween(before, after);
    if (original.workflows.activeId) {
        after.workflows.activeId = original.workflows.activeId;
    }
    return {std::move(after), std::move(changes)};
}

// Another value of a parameter is no harm, and another command is. The mark covers both.
void warnOfEarlierTrials(const Project& after, Warnings& warnings) {
    std::map<std::string, std::set<std::string>> marksByKind;
    for (const auto& set : after.records.values()) {
        for (const Record& record : set->records) {
            if (const std::string* mark = record.label("trial_workflow")) {
                marksByKind[record.kind].insert(*mark);
            }
        }
    }
    if (std::ranges::any_of(marksByKind, [](const auto& kind) { return kind.second.size() > 1; })) {
        warnings.push_back(warning(
            {},
            "the models also rest on earlier trials, which had other commands or parameter values",
            "if a command has changed, exclude its old records in the Models view, or use a new "
            "project"));
    }
}

} // namespace

std::vector<ModelChange> changesBetween(const Project& before, const Project& after) {
    const auto workflow = after.workflows.active();
    auto earlier = outlooksOf(before);
    auto later = outlooksOf(after);
    std::vector<ModelChange> changes;
    for (const std::string& kind : workflow ? kindNamesOf(*workflow) : std::vector<std::string>()) {
        const KindOutlook& old = earlier[kind];
        const KindOutlook& now = later[kind];
        if (now.records > old.records) {
            changes.push_back({kind, now.records - old.records, old.summary, now.summary,
                               old.time.value(), now.time.value(), old.memory.value(),
                               now.memory.value()});
        }
    }
    return changes;
}

Lesson learnFrom(const Run& run, Project project, Warnings& warnings, const Progress& progress) {
    if (run.isRehearsal()) {
        return {std::move(project)};
    }
    const OpenedFile opened = openedRun(run, warnings, progress.part(0, 0.2));
    if (opened.project.records.entries.empty()) {
        return {std::move(project)};
    }
    const Project before = withActiveWorkflow(project, run.plan->workflowName);
    Project after = withFiles(before, {opened}, warnings, progress.part(0.2, 1));
    if (after.records == before.records) {
        return {std::move(project)};
    }
    return lessonOf(before, std::move(after), project);
}

Lesson learnFromTrial(const std::filesystem::path& table, const std::string& workflowName,
                      const Project& project, Warnings& warnings, const Progress& progress) {
    const Project before = withActiveWorkflow(project, workflowName);
    Project after = withFiles(before, {openFile(table, warnings)}, warnings, progress.part(0, 0.5));
    warnOfEarlierTrials(after, warnings);
    const Study study = studyOf(after, fitOptionsOf(after), progress.part(0.5, 1));
    for (const GroupFit& fit : std::span(study.fits).first(study.matchedFits)) {
        const scaling::Law* law = fit.lawOf(&Record::time);
        if (law != nullptr && !law->isLowerBound()) {
            after = withFitAssigned(std::move(after), fit);
        }
    }
    return lessonOf(before, std::move(after), project);
}

Project withActiveWorkflow(Project project, const std::string& name) {
    for (const Entry<Workflow>& entry : project.workflows.entries) {
        if (entry.value->name == name) {
            project.workflows.activeId = entry.id;
        }
    }
    return project;
}

} // namespace forerun
