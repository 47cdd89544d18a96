#include "widgets/panels/task_form.h"

#include "core/base/text.h"
#include "core/formats/native/field_text.h"
#include "core/models/formula/formula_model.h"
#include "widgets/common/charts/model_curve.h"
#include "widgets/common/controls.h"
#include "widgets/common/facts/words.h"
#include "widgets/common/model_dialogs.h"
#include "widgets/panels/small_forms.h"

#include <QComboBox>
#include <QPushButton>

namespace forerun {
namespace {

/// Larger selections are not compared, which would stall the window.
constexpr std::size_t mostCompared = 200;

// Nothing if the steps differ.
template <class Read>
std::optional<std::string> commonText(const std::vector<const Step*>& steps, const Read& read) {

    const std::string first = read(*steps.front());
    const bool same =
        steps.size() <= mostCompared &&
        std::ranges::all_of(steps, [&](const Step* step) { return read(*step) == first; });
    return same ? std::optional(first) : std::nullopt;
}

} // namespace

TaskForm::TaskForm(Workspace& workspace)
    : workspace_(workspace), heading_(headingLabel({})), model_(new QComboBox),
      mapping_(new QPushButton), curve_(new ModelCurve) {
    heading_->setWordWrap(true);
    addRow({}, heading_);
    id_ = addLine(tr("Id"), {}, [this](const std::string& text) {
        return refusalOf(
            WorkflowEdits(workspace_).rename(std::string(*steps_.begin()), std::string(trim(text))),
            workspace_);
    });
    const auto line = [&](const char* key, const QString& label, const QString& hint) {
        fields_.emplace_back(key, addLine(label, hint, setterOf(key)));
    };
    const auto text = [&](const char* key, const QString& label, const QString& hint) {
        fields_.emplace_back(key, addText(label, hint, setterOf(key)));
    };
    line("kind", tr("Kind"), tr("the same as the id"));
    addTimingFields();
    line("spread", tr("Spread"), tr("as in 0.1"));
    line("cores", tr("Cores"), tr("1, or a range such as 1..8"));
    memory_ = addFormula(tr("Memory"), tr("as in 2GiB"), setterOf("memory"));
    fields_.emplace_back("memory", memory_);
    line("nodes", tr("Nodes"), QStringLiteral("1"));
    line("gpus", tr("GPUs"), QStringLiteral("0"));
    line("clusters", tr("Clusters"), tr("any"));
    line("dispatch", tr("Dispatch"), tr("planned, or dynamic"));
    line("doubt", tr("Doubt"), tr("shared by its kind"));
    line("retries", tr("Retries"), QStringLiteral("0"));
    line("time_limit", tr("Time limit"), tr("none"));
    line("foreach", tr("For each"), tr("as in i: 1..10"));
    text("command", tr("Command"), {});
    text("inputs", tr("Inputs"), tr("a line for each:\npath | size"));
    text("outputs", tr("Outputs"), tr("a line for each:\npath | size"));
}

void TaskForm::addTimingFields() {
    time_ = addFormula(tr("Time"), tr("as in 90s or n / 1000"), setterOf("time"));
    fields_.emplace_back("time", time_);
    model_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    model_->setPlaceholderText(tr("differs"));
    mapping_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    mapping_->setToolTip(tr("What the model's parameters stand for"));
    addRow(tr("Model"), model_);
    addRow(tr("With"), mapping_);
    addRow({}, curve_);
    connect(time_, &QLineEdit::textChanged, this, &TaskForm::plot, Qt::QueuedConnection);
    connect(model_, &QComboBox::activated, this, [this] { assign(false); });
    connect(mapping_, &QPushButton::clicked, this, [this] { assign(true); });
}

Form::Commit TaskForm::setterOf(const char* key) {
    return [this, key](const std::string& text) {
        return refusalOf(WorkflowEdits(workspace_).setField(StepIds(steps_), key, text),
                         workspace_);
    };
}

// A task that was just added, or that broke the workflow, is in no graph but is known by its id.
StepIds TaskForm::selectedSteps(const Workflow& workflow) const {
    const Selection& selection = workspace_.selection;
    const auto& workload = workspace_.forecaster.workload();
    StepIds steps = workload ? selection.stepsIn(*workload->graph) : StepIds();
    if (steps.empty() && selection.type() == Selection::Type::Task) {
        const std::string name = selection.name();
        const std::string step = name.substr(0, name.find('['));
        steps.insert(step == name || workflow.findStep(name) != nullptr ? name : step);
    }
    return steps;
}

// One edit refreshes the form several times, and a search of 100,000 steps takes some frames.
const std::vector<const Step*>& TaskForm::stepsOf(const std::shared_ptr<const Workflow>& workflow) {
    if (found_.workflow.lock() != workflow) {
        found_ = {workflow};
        for (const Step& step : workflow->steps) {
            if (found_.steps.size() <= mostCompared && steps_.contains(step.id)) {
                found_.steps.push_back(&step);
            }
        }
        found_.names = namesInScope(*workflow, steps_);
    }
    return found_.steps;
}

bool TaskForm::refresh() {
    if (const auto before = workspace_.document.project().workflows.active()) {
        if (StepIds selected = selectedSteps(*before); selected != steps_) {
            finishEditing();
            steps_ = std::move(selected);
            found_ = {};
        }
    }
    const auto workflow = workspace_.document.project().workflows.active();
    if (!workflow) {
        return false;
    }
    const std::vector<const Step*> steps = stepsOf(workflow);
    if (steps.empty()) {
        return false;
    }
    const bool single = steps.size() == 1;
    heading_->setText(single ? tr("Changes go to all instances")
                             : tr("Changes go to %L1 tasks").arg(steps_.size()));
    setRowVisible(heading_, !single || !steps.front()->loops.empty());
    setRowVisible(id_, single);
    setValue(id_, steps.front()->id);
    time_->setNames(found_.names);
    memory_->setNames(found_.names);
    for (const auto& [key, field] : fields_) {
        setValue(field,
                 commonText(steps, [key](const Step& step) { return fieldText(step, key); }));
    }
    showModel(*workflow, steps);
    plot();
    return true;
}

void TaskForm::showModel(const Workflow& workflow, const std::vector<const Step*>& steps) {
    const ModelLibrary& library = *workspace_.document.project().models;
    model_->clear();
    model_->addItem(tr("none"), QString());
    for (const auto& [name, stored] : library) {
        model_->addItem(qt(name), qt(name));
    }
    const auto name =
        commonText(steps, [&](const Step& step) { return workflow.timingOf(step).model; });
    model_->setCurrentIndex(name ? std::max(0, model_->findData(qt(*name))) : -1);

    const auto stored = library.find(name.value_or(""));
    const std::vector<NamedFormula> arguments = workflow.timingOf(*steps.front()).arguments;
    QStringList parts;
    for (const std::string& parameter : stored != library.end() ? stored->second.model->parameters()
                                                                : std::vector<std::string>()) {
        const auto given = std::ranges::find(arguments, parameter, &NamedFormula::name);
        parts +=
            qt(given == arguments.end() ? parameter : parameter + " = " + toString(given->formula));
    }
    mapping_->setText(parts.join(QStringLiteral(", ")).replace('&', QStringLiteral("&&")) +
                      QStringLiteral("…"));
    setRowVisible(mapping_, !parts.isEmpty());
}

void TaskForm::assign(bool remap) {
    const Workflow& workflow = *workspace_.document.project().workflows.active();
    const Selection& selection = workspace_.selection;
    Assignment assignment{.model = model_->currentData().toString().toStdString(),
                          .steps = steps_,
                          .kind =
                              selection.type() == Selection::Type::Kind ? selection.name() : ""};
    if (const Step* step = workflow.findStep(*steps_.begin()); remap && step != nullptr) {
        assignment.arguments = workflow.timingOf(*step).arguments;
    }
    assignWithMapping(workspace_, assignment, remap, this);
    refresh(); // The box shows the old model until the new one is really assigned.
}

// The formula as it is being typed, or else the task's model.
void TaskForm::plot() {
    const auto& workload = workspace_.forecaster.workload();
    const auto tasks =
        workload ? workspace_.selection.tasksIn(*workload->graph) : std::vector<TaskId>();
    if (time_->fault()) {
        return;
    }
    const Demand demand = tasks.empty() ? Demand() : workload->demandOf(tasks.front());
    if (!time_->formula()) {
        curve_->plot(demand.model, demand.arguments, demand.cores, demand.spread);
        return;
    }
    Scope scope;
    if (!tasks.empty()) {
        workload->graph->bindingsOf(tasks.front()).addNumbersTo(scope);
        scope.set(builtin::inputBytes, workload->sizes[tasks.front()].inputBytes.bytes());
    }
    curve_->plot(std::make_shared<FormulaModel>(FormulaModel::Laws{{time_->formula()}}), scope,
                 demand.cores, demand.spread);
}

void TaskForm::startRenaming() {
    if (id_->isVisible()) {
        id_->setFocus();
        id_->selectAll();
    }
}

} // namespace forerun
