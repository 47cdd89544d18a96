#include "widgets/common/model_dialogs.h"

#include "core/base/text.h"
#include "core/models/formula/formula_model.h"
#include "widgets/common/charts/model_curve.h"
#include "widgets/common/controls.h"
#include "widgets/common/facts/words.h"
#include "widgets/common/form.h"
#include "widgets/document/workflow_edits.h"

#include <QDialog>
#include <QDialogButtonBox>

namespace forerun {
namespace {

/// Stays open, and says why, until `tryEdit` has made its edit.
class FormDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(forerun::FormDialog)

public:
    FormDialog(Workspace& workspace, const QString& title, const QString& introduction,
               QWidget* parent)
        : QDialog(parent), workspace_(workspace), form_(new Form),
          introduction_(plainLabel(introduction)) {
        setWindowTitle(title);
        setAttribute(Qt::WA_DeleteOnClose);
        setMinimumWidth(460);
        introduction_->setWordWrap(true);
        form_->addRow({}, introduction_);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        connect(buttons, &QDialogButtonBox::accepted, this, &FormDialog::attempt);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(form_, 1);
        layout->addWidget(buttons);
    }

protected:
    /// Returns false, or throws `InputError`, to refuse.
    virtual bool tryEdit() = 0;

    Workspace& workspace() const { return workspace_; }
    Form& form() const { return *form_; }

private:
    void attempt() {
        try {
            if (tryEdit()) {
                accept();
            } else {
                form_->showFault(introduction_,
                                 sentencesOf(workspace_.document.problems().front()));
            }
        } catch (const InputError& error) {
            form_->showFault(introduction_, sentencesOf(error.diagnostic()));
        }
    }

    Workspace& workspace_;
    Form* form_;
    QLabel* introduction_;
};

class ModelDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(forerun::ModelDialog)

public:
    ModelDialog(Workspace& workspace, const std::string& name, QWidget* parent)
        : FormDialog(workspace, tr("Formula Model"),
                     tr("Each name in these formulas becomes a parameter of the model."), parent),
          name_(form().addLine(tr("Name"), tr("as it will be listed"))), curve_(new ModelCurve) {
        const Project& project = workspace.document.project();
        if (const auto found = project.models->find(name); found != project.models->end()) {
            stored_ = found->second;
            payload_ = stored_.model->payload();
            name_->setText(qt(name));
            name_->setEnabled(false);
        }
        const auto workflow = project.workflows.active();
        const auto add = [&](const char* key, const QString& label, const QString& hint) {
            FormulaEdit* line = fields_.emplace_back(key, form().addFormula(label, hint)).second;
            line->setNames(workflow ? namesInScope(*workflow, {}) : std::vector<std::string>(),
                           true);
            const Tree* value = payload_.find(key);
            line->setText(value != nullptr ? qt(value->scalar) : QString());
            line->setEnabled(value == nullptr || value->isScalar()); // Times by cluster stay.
            connect(line, &FormulaEdit::checked, this, [this] { plot(); });
        };
        add("time", tr("Time"), tr("at speed 1, as in 2s + n / 1000"));
        add("spread", tr("Spread"), tr("standard deviation over mean, as in 0.1"));
        add("memory", tr("Memory"), tr("optional"));
        add("output_size", tr("Output size"), tr("optional"));
        form().addRow({}, curve_);
        plot();
    }

private:
    ModelPointer model() const {
        Tree payload = Tree::map();
        for (const auto& [key, line] : fields_) {
            payload.setIfAny(key, line->isEnabled()
                                      ? Tree::text(line->text().trimmed().toStdString())
                                      : *payload_.find(key));
        }
        if (payload.find("time") == nullptr) {
            throw InputError({}, tr("the model has no time").toStdString(),
                             tr("write a formula for it").toStdString());
        }
        const std::string noFile;
        return FormulaModel::load(Field(payload, noFile));
    }

    void plot() {
        Scope parameters;
        if (const auto workflow = workspace().document.project().workflows.active()) {
            Bindings(*workflow, Step(), {}).addNumbersTo(parameters);
        }
        try {
            curve_->plot(model(), parameters, 1, {});
        } catch (const InputError&) {
            return; // The last curve stays while a formula is half typed.
        }
    }

    bool tryEdit() override {
        const std::string name = name_->text().trimmed().toStdString();
        if (name.empty() ||
            (name_->isEnabled() && workspace().document.project().models->contains(name))) {
            throw InputError({}, tr("that name is empty or taken").toStdString(),
                             tr("choose another").toStdString());
        }
        return WorkflowEdits(workspace())
            .storeModel(name, {model(), stored_.provenance, stored_.origin});
    }

    StoredModel stored_;
    Tree payload_;
    QLineEdit* name_;
    std::vector<std::pair<const char*, FormulaEdit*>> fields_;
    ModelCurve* curve_;
};

class MappingDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(forerun::MappingDialog)

public:
    MappingDialog(Workspace& workspace, Assignment assignment, const Model& model,
                  const std::vector<std::string>& names, QWidget* parent)
        : FormDialog(workspace, tr("Map Parameters"),
                     tr("The model '%1' is %2.\nWhat does each of its parameters stand for here?")
                         .arg(qt(assignment.model), qt(model.summary())),
                     parent),
          assignment_(std::move(assignment)) {
        for (const std::string& parameter : model.parameters()) {
            FormulaEdit* line = form().addFormula(
                qt(parameter), tr("a number, or a formula of %1").arg(qt(join(names, ", "))));
            line->setNames(names);
            const auto given =
                std::ranges::find(assignment_.arguments, parameter, &NamedFormula::name);
            if (given != assignment_.arguments.end()) {
                line->setText(qt(toString(given->formula)));
            } else if (std::ranges::count(names, parameter) > 0) {
                line->setText(qt(parameter));
            }
            lines_.emplace_back(parameter, line);
        }
    }

private:
    bool tryEdit() override {
        assignment_.arguments.clear();
        for (const auto& [parameter, line] : lines_) {
            if (!line->formula()) {
                throw InputError(
                    {}, tr("'%1' has no valid formula").arg(qt(parameter)).toStdString(), {});
            }
            if (*line->formula() != Expression::name(parameter)) {
                assignment_.arguments.push_back({parameter, *line->formula()});
            }
        }
        return WorkflowEdits(workspace()).assign(assignment_);
    }

    Assignment assignment_;
    std::vector<std::pair<std::string, FormulaEdit*>> lines_;
};

} // namespace

void editModel(Workspace& workspace, const std::string& name, QWidget* parent) {
    const ModelLibrary& library = *workspace.document.project().models;
    const auto stored = library.find(name);
    if (stored == library.end() || stored->second.model->kind() == FormulaModel::kindName) {
        (new ModelDialog(workspace, name, parent))->open();
    } else {
        emit workspace.selection.modelWanted(name);
    }
}

void assignWithMapping(Workspace& workspace, Assignment assignment, bool alwaysAsk,
                       QWidget* parent) {
    const Project& project = workspace.document.project();
    const std::vector<std::string> names =
        namesInScope(*project.workflows.active(), assignment.steps);
    const auto stored = project.models->find(assignment.model);
    const auto needsMapping = [&](const std::string& parameter) {
        return alwaysAsk || std::ranges::count(names, parameter) == 0;
    };
    if (stored != project.models->end() &&
        std::ranges::any_of(stored->second.model->parameters(), needsMapping)) {
        (new MappingDialog(workspace, std::move(assignment), *stored->second.model, names, parent))
            ->open();
    } else {
        WorkflowEdits(workspace).assign(assignment);
    }
}

} // namespace forerun
