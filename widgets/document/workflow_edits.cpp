#include "widgets/document/workflow_edits.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/time_limit.h"
#include "core/execution/host.h"
#include "core/formats/native/field_text.h"
#include "core/formats/native/native.h"
#include "core/math/formula_field.h"
#include "core/models/binding.h"
#include "core/project/deadline_advice.h"
#include "core/workflow/contract_terms.h"

namespace forerun {

bool WorkflowEdits::apply(const QString& description, const std::function<void(Workflow&)>& change,
                          Check depth) {
    try {
        if (const auto active = project_.workflows.active()) {
            Workflow workflow = *active;
            change(workflow);
            project_.workflows.replaceActive(std::move(workflow));
            check(depth);
        }
        workspace_.document.edit(description, project_);
        return true;
    } catch (const InputError& error) {
        Diagnostic refusal = error.diagnostic();
        refusal.location = {}; // The file is not at fault.
        workspace_.document.report({refusal});
        return false;
    }
}

// This is on the GUI thread, so it gives up after a moment. A fault that it had no time to find
// shows up under Problems, and can be undone. A workflow that is broken already may be edited
// freely, or it could not be mended one fault at a time.
void WorkflowEdits::check(Check depth) const {
    constexpr std::size_t mostTasksInAMoment = 30'000;
    const auto& last = workspace_.forecaster.workload();
    if (last ? last->graph->tasks.size() > mostTasksInAMoment
             : workspace_.forecaster.state() == Forecaster::State::Failed) {
        return;
    }
    constexpr double patience = 0.08;
    const TimeLimit limit({}, patience);
    try {
        Warnings toldByThePlan;
        const Workload workload = workloadOf(project_.workflows.active(), *project_.models,
                                             toldByThePlan, limit.progress());
        if (depth == Check::Planning) {
            const Pool pool = project_.pool();
            const Problem posed(workload, pool, pinnedState(*workload.graph, pool, toldByThePlan),
                                toldByThePlan, limit.progress());
        }
    } catch (const Cancelled&) {
        return;
    }
}

void WorkflowEdits::selectSteps(const StepIds& steps) {
    workspace_.selection.selectAll(Selection::Type::Task, {steps.begin(), steps.end()});
}

void WorkflowEdits::changeModels(const std::function<void(ModelLibrary&)>& change) {
    ModelLibrary library = *project_.models;
    change(library);
    project_.models = std::make_shared<const ModelLibrary>(std::move(library));
}

void WorkflowEdits::newWorkflow() {
    const QString& file = workspace_.document.path();
    const Workflow empty{.name = tr("untitled").toStdString(),
                         .workdir = absolutePath(toPath(file).parent_path())};
    const Entry<Workflow> entry{.value = std::make_shared<const Workflow>(empty)};
    workspace_.document.edit(tr("New workflow"),
                             merged(project_, {.workflows = {{entry}, entry.id}}));
    workspace_.selection.clear();
}

bool WorkflowEdits::renameWorkflow(const std::string& name) {
    return apply(tr("Rename workflow"), [&](Workflow& workflow) {
        if (trim(name).empty() || std::ranges::count(project_.workflows.names(), name) > 0) {
            throw InputError({}, tr("that name is empty or taken").toStdString(),
                             tr("choose another").toStdString());
        }
        workflow.name = name;
    });
}

bool WorkflowEdits::setParameters(const std::string& text) {
    return apply(tr("Change parameters"),
                 [&](Workflow& workflow) { workflow.parameters = parseParameters(text); });
}

bool WorkflowEdits::setDeadline(const std::string& text) {
    return apply(tr("Change deadline"), [&](Workflow& workflow) {
        workflow.deadline =
            trim(text).empty() ? std::nullopt : std::optional(secondsUntil(text, unixTime()));
    });
}

bool WorkflowEdits::setPlanning(const Planning& planning) {
    return project_.workflows.active()->planning == planning ||
           apply(tr("Change planning"), [&](Workflow& workflow) { workflow.planning = planning; });
}

bool WorkflowEdits::changePlanning(const std::function<void(Planning&)>& change) {
    const auto workflow = project_.workflows.active();
    if (!workflow) {
        return false;
    }
    Planning planning = workflow->planning;
    change(planning);
    return setPlanning(planning);
}

bool WorkflowEdits::pin(const Pin& pin) {
    const auto change = [&](Workflow& workflow) {
        std::erase_if(workflow.pins, [&](const Pin& old) { return old.task == pin.task; });
        workflow.pins.push_back(pin);
    };
    return apply(tr("Pin task"), change, Check::Planning);
}

bool WorkflowEdits::unpin(const std::optional<std::string>& task) {
    return apply(tr("Unpin"), [&](Workflow& workflow) {
        std::erase_if(workflow.pins, [&](const Pin& pin) { return !task || pin.task == task; });
    });
}

bool WorkflowEdits::follow(const DeadlineAdvice& advice) {
    const Entry<Pool> entry{.value = std::make_shared<const Pool>(advice.heldPool())};
    project_ = merged(project_, {.pools = {{entry}, entry.id}});
    return apply(tr("Use nodes for the deadline"), [&](Workflow& workflow) {
        if (const auto& quality = advice.quality) {
            workflow = withParameter(workflow, quality->name, quality->values.front());
        }
        if (advice.answer.tender.percentile) {
            workflow.planning.percentile = advice.answer.tender.percentile;
        }
    });
}

bool WorkflowEdits::setContracts(const QString& description, const ContractBook& book) {
    return apply(description, [&](Workflow& workflow) {
        workflow.contracts =
            book.terms.empty() ? nullptr : std::make_shared<const ContractBook>(book);
    });
}

bool WorkflowEdits::addTask(Point position) {
    std::string id;
    const bool done =
        apply(tr("Add task"), [&](Workflow& workflow) { id = addStep(workflow, position); });
    selectSteps({id});
    return done;
}

bool WorkflowEdits::remove(const StepIds& steps) {
    return !steps.empty() &&
           apply(tr("Delete"), [&](Workflow& workflow) { removeSteps(workflow, steps); });
}

bool WorkflowEdits::rename(const std::string& step, const std::string& newId) {
    const bool done =
        apply(tr("Rename task"), [&](Workflow& workflow) { renameStep(workflow, step, newId); });
    if (done) {
        selectSteps({newId});
    }
    return done;
}

bool WorkflowEdits::setField(const StepIds& steps, const std::string& key,
                             const std::string& text) {
    return apply(tr("Change %1").arg(QString::fromStdString(key)), [&](Workflow& workflow) {
        changeSteps(workflow, steps, [&](Step& step) { step = withField(step, key, text); });
    });
}

bool WorkflowEdits::move(const Positions& moved) {
    return apply(tr("Move"), [&](Workflow& workflow) {
        Positions positions = moved;
        positions.tasks.merge(workflow.positions.tasks);
        positions.kinds.merge(workflow.positions.kinds);
        workflow.positions = std::move(positions);
    });
}

bool WorkflowEdits::forgetPositions() {
    const Positions& positions = project_.workflows.active()->positions;
    return (!positions.tasks.empty() || !positions.kinds.empty()) &&
           apply(tr("Tidy up"), [](Workflow& workflow) { workflow.positions = {}; });
}

void WorkflowEdits::cut(Workflow& workflow, const StepLink& link) const {
    if (const auto& workload = workspace_.forecaster.workload()) {
        disconnectSteps(workflow, *workload->graph, link.parent, link.child);
    }
}

bool WorkflowEdits::link(const StepLink& link, const std::optional<StepLink>& replaced) {
    const Step* child = project_.workflows.active()->findStep(link.child);
    if (link == replaced ||
        (!replaced && child != nullptr &&
         std::ranges::count(child->after, link.parent, &Dependency::task) > 0)) {
        return true;
    }
    return apply(replaced ? tr("Reconnect") : tr("Connect"), [&](Workflow& workflow) {
        std::optional<Formula> data;
        if (replaced) {
            data = connectSteps(workflow, replaced->parent, replaced->child).data;
            cut(workflow, *replaced);
        }
        if (Dependency& entry = connectSteps(workflow, link.parent, link.child); data) {
            entry.data = data;
        }
    });
}

bool WorkflowEdits::unlink(const StepLink& link) {
    return apply(tr("Disconnect"), [&](Workflow& workflow) { cut(workflow, link); });
}

bool WorkflowEdits::setEdgeData(const StepLink& link, const std::string& text) {
    return apply(tr("Change data"), [&](Workflow& workflow) {
        Tree tree = Tree::text(text);
        tree.key = "data";
        const std::string noFile;
        connectSteps(workflow, link.parent, link.child).data =
            trim(text).empty()
                ? std::nullopt
                : std::optional(Formula{readAmountFormula(Field(tree, noFile), dimension::size)});
    });
}

std::string WorkflowEdits::copy(const StepIds& steps) const {
    Warnings none;
    return writeNativeYaml(project_.contentsOf(std::make_shared<const Workflow>(
                               copySteps(*project_.workflows.active(), steps))),
                           "clipboard", none);
}

bool WorkflowEdits::paste(const std::string& text) {
    constexpr Point beside{24, 54};
    StepIds added;
    const bool done = apply(tr("Paste"), [&](Workflow& workflow) {
        Warnings none;
        const bool hasTasks = text.find("tasks") != std::string::npos;
        const Contents contents =
            hasTasks ? readNative(Source("clipboard", text), none) : Contents();
        if (!contents.workflow) {
            throw InputError({}, tr("the clipboard holds no tasks").toStdString(),
                             tr("copy some first").toStdString());
        }
        changeModels([&](ModelLibrary& library) {
            library.insert(contents.models.begin(), contents.models.end());
        });
        added = pasteSteps(workflow, *contents.workflow, beside);
    });
    if (done) {
        selectSteps(added);
    }
    return done;
}

bool WorkflowEdits::assign(const Assignment& assignment) {
    return apply(tr("Assign model"),
                 [&](Workflow& workflow) { assignModel(workflow, assignment); });
}

bool WorkflowEdits::storeModel(const std::string& name, StoredModel model) {
    changeModels([&](ModelLibrary& library) { library[name] = std::move(model); });
    return apply(tr("Change model"), [](Workflow&) {});
}

bool WorkflowEdits::removeModel(const std::string& name) {
    for (const Entry<Workflow>& entry : project_.workflows.entries) {
        if (project_.contentsOf(entry.value).models.contains(name)) {
            workspace_.document.report(
                {{.problem = tr("the workflow '%1' uses this model")
                                 .arg(QString::fromStdString(entry.value->name))
                                 .toStdString(),
                  .remedy = tr("give its tasks another time first").toStdString()}});
            return false;
        }
    }
    changeModels([&](ModelLibrary& library) { library.erase(name); });
    return apply(tr("Remove model"), [](Workflow&) {});
}

} // namespace forerun
