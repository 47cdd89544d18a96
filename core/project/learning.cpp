#include "core/project/learning.h"

#include "core/base/text.h"
#include "core/models/assignment.h"
#include "core/models/formula/formula_model.h"
#include "core/models/scaling/formula.h"
#include "core/project/calibration.h"
#include "core/project/informed_pool.h"

#include <fmt/format.h>

#include <algorithm>

namespace forerun {
namespace {

// The keys of a model's provenance that name the kind which it was made for.
constexpr std::string_view learnedFor = "learned_for";
constexpr std::string_view writtenFor = "written_for";
constexpr std::string_view writtenForStep = "written_for_step";
constexpr std::string_view writtenIn = "written_in"; // The workflow's name.

// A model that came from a file is the user's, whatever made it.
const std::string* kindMarkedAs(std::string_view mark, const StoredModel& stored) {
    const Tree* kind = stored.origin.empty() ? stored.provenance.find(mark) : nullptr;
    return kind != nullptr ? &kind->scalar : nullptr;
}

// One that was written in any of the `others` is theirs, and is passed over.
std::string modelMarkedAs(std::string_view mark, const ModelLibrary& library,
                          const std::string& kind, const std::vector<std::string>& others = {}) {
    for (const auto& [name, stored] : library) {
        const std::string* marked = kindMarkedAs(mark, stored);
        const std::string* owner = kindMarkedAs(writtenIn, stored);
        if (marked != nullptr && *marked == kind &&
            (owner == nullptr || std::ranges::count(others, *owner) == 0)) {
            return name;
        }
    }
    return {};
}

/// What all steps of the kind have, or nothing if they differ.
std::optional<Timing> sharedTiming(const Workflow& workflow, const std::string& kind) {
    std::optional<Timing> shared;
    for (const Step& step : workflow.steps) {
        if (step.kindName() != kind) {
            continue;
        }
        const Timing timing = workflow.timingOf(step);
        if (shared &&
            (shared->model != timing.model || toString(shared->time) != toString(timing.time))) {
            return std::nullopt;
        }
        shared = timing;
    }
    return shared;
}

class Learner {
public:
    explicit Learner(const Project& project)
        : library_(*project.models), workflow_(*project.workflows.active()),
          others_(project.workflows.names()) {
        std::erase(others_, workflow_.name);
    }

    /// Returns the model's name.
    std::string store(const GroupFit& fit) {
        const std::string& kind = fit.group.name;
        const Timing written = timingKeptAs(modelMarkedAs(writtenFor, library_, kind, others_));
        if (const auto calibration = calibrated(written, fit)) {
            Tree provenance = Tree::map();
            provenance.set("records", Tree::text(kind));
            provenance.set("time_law", Tree::text(calibration->basis()));
            return shelve(learnedFor, kind, kind, {calibration->model, std::move(provenance)});
        }
        return shelve(learnedFor, kind, kind, {modelFor(fit), provenanceOf(fit)});
    }

    /// Returns the name under which a written time was kept, or empty.
    std::string assign(const GroupFit& fit) {
        const std::string& kind = fit.group.name;
        std::string kept;
        const auto keep = [&](std::string_view mark, const std::string& owner, const Timing& old) {
            if (!old.time.empty()) {
                Tree provenance = Tree::map();
                provenance.set(std::string(writtenIn), Tree::text(workflow_.name));
                const auto model =
                    std::make_shared<FormulaModel>(FormulaModel::Laws{old.time, old.spread});
                kept = shelve(mark, owner, owner + "-written", {model, std::move(provenance)});
            }
        };
        if (const auto shared = sharedTiming(workflow_, kind)) {
            keep(writtenFor, kind, *shared);
        } else {
            for (const Step& step : workflow_.steps) {
                keep(writtenForStep, step.id,
                     step.kindName() == kind ? workflow_.timingOf(step) : Timing());
            }
        }
        assignModel(workflow_, {.model = store(fit), .kind = kind});
        return kept;
    }

    void adopt(const GroupFit& fit, std::vector<std::string>& replaced) {
        const std::string& kind = fit.group.name;
        const auto shared = sharedTiming(workflow_, kind);
        // That a cancelled attempt ran for a second is no reason to doubt a written time.
        if (shared && shared->isGiven() && fit.lawOf(&Record::time)->isLowerBound()) {
            return;
        }
        if (shared && shared->model.empty() && !(workflow_.recorded && shared->isGiven())) {
            if (!assign(fit).empty()) {
                replaced.push_back(kind);
            }
        } else if (!shared && !workflow_.kinds.contains(kind) && hasUntimedStep(kind)) {
            workflow_.kinds[kind] = {.model = store(fit)};
        }
    }

    void refit(const Study& study, const Project& project) {
        for (const std::string& kind : kindNamesOf(workflow_)) {
            const std::string name = modelMarkedAs(learnedFor, library_, kind);
            const GroupFit* fit = name.empty() ? nullptr : study.fitOfKind(kind);
            if (fit != nullptr && fit->lawOf(&Record::time) != nullptr) {
                store(*fit);
            } else if (!name.empty()) {
                forget(kind, name, project);
            }
        }
    }

    Project applyTo(Project project) && {
        project.models = std::make_shared<const ModelLibrary>(std::move(library_));
        project.workflows.replaceActive(std::move(workflow_));
        return project;
    }

private:
    // A table may spell a parameter in another letter case than the workflow does.
    ModelPointer modelFor(const GroupFit& fit) const {
        StepIds steps;
        for (const Step& step : workflow_.steps) {
            if (step.kindName() == fit.group.name) {
                steps.insert(step.id);
            }
        }
        const std::vector<std::string> names = namesInScope(workflow_, steps);
        const auto respell = [&](scaling::Axis& axis) {
            const auto alike = std::ranges::find(names, lowerCase(axis.name), lowerCase);
            if (alike != names.end() && std::ranges::count(names, axis.name) == 0) {
                axis.name = *alike;
            }
        };
        ScalingModel::Laws laws = fit.model()->laws();
        std::ranges::for_each(laws.time.axes, respell);
        for (auto* law : {&laws.memory, &laws.outputSize}) {
            if (*law) {
                std::ranges::for_each((*law)->axes, respell);
            }
        }
        return std::make_shared<ScalingModel>(std::move(laws));
    }

    bool hasUntimedStep(const std::string& kind) const {
        return std::ranges::any_of(workflow_.steps, [&](const Step& step) {
            return step.kindName() == kind && !step.timing.isGiven();
        });
    }

    std::string shelve(std::string_view mark, const std::string& kind, const std::string& wanted,
                       StoredModel stored) {
        std::string name = modelMarkedAs(mark, library_, kind, others_);
        if (name.empty()) {
            name =
                usableName(wanted, [&](const std::string& any) { return !library_.contains(any); });
        }
        stored.provenance.set(std::string(mark), Tree::text(kind));
        library_[name] = std::move(stored);
        return name;
    }

    Timing timingKeptAs(const std::string& name) const {
        const auto kept = library_.find(name);
        const auto* model = kept == library_.end()
                                ? nullptr
                                : dynamic_cast<const FormulaModel*>(kept->second.model.get());
        return model == nullptr
                   ? Timing()
                   : Timing{.time = model->laws().time, .spread = model->laws().spread};
    }

    void forget(const std::string& kind, const std::string& name, Project project) {
        std::vector<std::string> spent{name};
        if (const auto held = workflow_.kinds.find(kind);
            held != workflow_.kinds.end() && held->second.model == name) {
            held->second = timingKeptAs(
                spent.emplace_back(modelMarkedAs(writtenFor, library_, kind, others_)));
            if (!held->second.isGiven()) {
                workflow_.kinds.erase(held);
            }
        }
        // A model stays in the library while any workflow still names it.
        project.workflows.replaceActive(workflow_);
        for (const std::string& model : spent) {
            if (std::ranges::none_of(project.workflows.entries, [&](const Entry<Workflow>& entry) {
                    return project.contentsOf(entry.value).models.contains(model);
                })) {
                library_.erase(model);
            }
        }
    }

    ModelLibrary library_;
    Workflow workflow_;
    std::vector<std::string> others_; ///< The names of the project's other workflows.
};

bool hasAnythingToLearn(const Project& project, Adopt adopt) {
    const auto workflow = project.workflows.active();
    if (!workflow) {
        return false;
    }
    const auto isLearned = [](const auto& entry) {
        return kindMarkedAs(learnedFor, entry.second) != nullptr;
    };
    return std::ranges::any_of(*project.models, isLearned) ||
           (adopt == Adopt::All && !project.records.entries.empty() && !bringsOwnTimes(*workflow));
}

void warnOfMatches(const Study& study, const Workflow& workflow, const Pool& pool,
                   Warnings& warnings) {
    std::vector<std::string> unmatched;
    std::vector<std::string> guessed;
    for (const Match& match : study.matches) {
        if (match.taskKind.empty() && !match.corrected) {
            unmatched.push_back(match.recordKind);
        } else if (!match.corrected && !match.isByName()) {
            guessed.push_back(match.recordKind + '=' + match.taskKind);
        }
    }
    if (!unmatched.empty()) {
        const std::set<std::string> queued = kindsInQueueLogs(pool, study.sets);
        std::erase_if(unmatched, [&](const std::string& kind) { return queued.contains(kind); });
    }
    const auto warn = [&](std::string problem) {
        warnings.push_back(warning(
            workflow.at(0), std::move(problem),
            "change that in the Models view, or with `forerun import --match RECORDS=TASKS`"));
    };
    if (!unmatched.empty()) {
        warn(fmt::format("the records of {} match no kind of task", listOf(unmatched, 4)));
    }
    if (!guessed.empty()) {
        warn(fmt::format("records are matched to tasks by a guess: {}", listOf(guessed, 4)));
    }
}

// Only where the model is the worse for it: a twin of the parameter may have taken its place.
void warnOfLackingParameters(const Study& study, const Workflow& workflow, Warnings& warnings) {
    std::vector<std::string> kinds;
    std::vector<std::string> names;
    for (const auto& [kind, lacking] : study.lacking) {
        const GroupFit& fit = *study.fitOfKind(kind);
        const scaling::Law* law = fit.lawOf(&Record::time);
        if (law == nullptr || law->regimes.back().candidates.front().noise < defaultSpread) {
            continue;
        }
        for (const std::string& name : tellingParameters(fit.group, lacking)) {
            addOnce(kinds, kind);
            addOnce(names, name);
        }
    }
    if (!kinds.empty()) {
        warnings.push_back(warning(
            workflow.at(0),
            fmt::format(
                "the models of {} leave out {}, which their records give and their tasks do not",
                listOf(kinds, 4), listOf(names, 4)),
            "declare such a parameter, or the tasks' inputs for 'input_bytes', and import again"));
    }
}

// A written time tells whether a parameter matters. Without one, nothing does.
void warnOfUnvariedParameters(const Study& study, const Project& project, Warnings& warnings) {
    const Workflow& workflow = *project.workflows.active();
    std::vector<std::string> kinds;
    std::vector<std::string> names;
    for (const GroupFit& fit : std::span(study.fits).first(study.matchedFits)) {
        const std::string& kind = fit.group.name;
        const auto stored = project.models->find(learnedModelOf(project, kind));
        if (stored == project.models->end() ||
            stored->second.model->kind() != ScalingModel::kindName) {
            continue;
        }
        const auto written = project.models->find(modelMarkedAs(writtenFor, *project.models, kind));
        std::vector<std::string> suspects = fit.group.parameters;
        std::erase_if(suspects, [&](const std::string& name) {
            return workflow.findParameter(name) == nullptr;
        });
        if (written != project.models->end()) {
            suspects = written->second.model->parameters();
        }
        for (const std::string& name : unvariedAmong(suspects, fit)) {
            addOnce(kinds, kind);
            addOnce(names, name);
        }
    }
    if (!kinds.empty()) {
        warnings.push_back(warning(
            workflow.at(0),
            fmt::format("the models of {} do not follow {}, which their records did not vary",
                        listOf(kinds, 4), listOf(names, 4)),
            "before you rely on them at other values, run there, or use `forerun trial --scan`"));
    }
}

} // namespace

Project learned(Project project, Adopt adopt, Warnings& warnings, const Progress& progress) {
    if (!hasAnythingToLearn(project, adopt)) {
        return project;
    }
    const Study study = studyOf(project, fitOptionsOf(project), progress);
    const auto workflow = project.workflows.active();
    Learner learner(project);
    learner.refit(study, project);
    if (adopt == Adopt::All) {
        std::vector<std::string> replaced;
        for (const GroupFit& fit : std::span(study.fits).first(study.matchedFits)) {
            if (fit.lawOf(&Record::time) != nullptr) {
                learner.adopt(fit, replaced);
            }
        }
        if (!replaced.empty()) {
            warnings.push_back(warning(
                workflow->at(0),
                fmt::format("fitted models replace the times written for {}", listOf(replaced, 4)),
                "to go back, assign the models whose names end in '-written'"));
        }
        warnOfMatches(study, *workflow, project.pool(), warnings);
        warnOfLackingParameters(study, *workflow, warnings);
    }
    project = std::move(learner).applyTo(std::move(project));
    if (adopt == Adopt::All) {
        warnOfUnvariedParameters(study, project, warnings);
    }
    return project;
}

Project withMatches(Project project, const std::map<std::string, std::string>& matches) {
    std::vector<std::string> recordKinds;
    for (const RecordGroup& group : groupRecords(project.records.values(), &Record::kind)) {
        recordKinds.push_back(group.name);
    }
    const auto workflow = project.workflows.active();
    const std::vector<std::string> taskKinds =
        workflow ? kindNamesOf(*workflow) : std::vector<std::string>();
    Corrections corrections = *project.corrections;
    for (const auto& [recordKind, taskKind] : matches) {
        if (!taskKind.empty() && std::ranges::find(taskKinds, taskKind) == taskKinds.end()) {
            throw InputError({}, fmt::format("there are no tasks of kind {}", inQuotes(taskKind)),
                             workflow ? suggestion(taskKind, taskKinds)
                                      : "import a workflow first");
        }
        corrections.matches[spelledAsIn(recordKind, recordKinds, "kind")] = taskKind;
    }
    project.corrections = std::make_shared<const Corrections>(std::move(corrections));
    return project;
}

Project withFitAssigned(Project project, const GroupFit& fit) {
    Learner learner(project);
    learner.assign(fit);
    return std::move(learner).applyTo(std::move(project));
}

bool bringsOwnTimes(const Workflow& workflow) {
    return workflow.recorded && std::ranges::none_of(workflow.steps, [](const Step& step) {
               return step.timing.time.empty();
           });
}

std::string learnedModelOf(const Project& project, const std::string& kind) {
    return modelMarkedAs(learnedFor, *project.models, kind);
}

Tree provenanceOf(const GroupFit& fit) {
    Tree provenance = Tree::map();
    provenance.set("records", Tree::text(fit.group.name));
    for (const MetricFit& part : fit.metrics) {
        if (part.law) {
            provenance.set(
                part.observations.metric.name + "_law",
                Tree::text(fmt::format("{} ({})", formulaOf(*part.law), basisOf(*part.law))));
        }
    }
    return provenance;
}

} // namespace forerun
