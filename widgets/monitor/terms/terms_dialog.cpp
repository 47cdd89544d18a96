#include "widgets/monitor/terms/terms_dialog.h"

#include "core/base/files.h"
#include "core/formats/text/source.h"
#include "widgets/common/controls.h"
#include "widgets/common/facts/words.h"
#include "widgets/common/manual_page.h"
#include "widgets/monitor/terms/rule_editor.h"

#include <QPushButton>

namespace forerun {

TermsDialog::TermsDialog(Workspace& workspace, StreamFeed& feed, QWidget* parent)
    : QDialog(parent), workspace_(workspace), feed_(feed), terms_(new TermsForm(workspace)),
      editor_(new RuleEditor(workspace.activity)), origin_(mutedLabel()), trial_(plainLabel()),
      loading_(workspace.activity, tr("Reading the rules")) {
    setManualPage(*this, "live-contracts");
    setWindowTitle(tr("Contract Terms and Rules"));
    terms_->setFixedWidth(fontMetrics().averageCharWidth() * 44);
    auto* columns = new QHBoxLayout(this);
    columns->setSpacing(12);
    columns->addWidget(terms_);
    columns->addWidget(makeRulesColumn(), 1);
    QUndoStack& history = workspace.document.history();
    addAction(tr("Undo"), QKeySequence::Undo, &history, &QUndoStack::undo);
    addAction(tr("Redo"), Qt::CTRL | Qt::SHIFT | Qt::Key_Z, &history, &QUndoStack::redo);

    connect(terms_, &TermsForm::changed, this, &TermsDialog::followTerms);
    connect(editor_, &RuleEditor::stateChanged, this, &TermsDialog::showButtons);
    connect(&workspace.monitor, &RunMonitor::changed, this, &TermsDialog::showButtons);
    connect(&feed, &StreamFeed::changed, this, &TermsDialog::showTrial);
    connect(&loading_, &BackgroundJob::failed, this,
            [this](const Diagnostic& error) { origin_->setText(sentencesOf(error)); });
    resize(1100, 640);
}

QWidget* TermsDialog::makeRulesColumn() {
    auto* buttons = new QHBoxLayout;
    const auto add = [&](const QString& text, const std::function<void()>& slot) {
        auto* button = new QPushButton(text);
        button->setAccessibleName(QString(text).remove('&'));
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, slot);
        buttons->addWidget(button);
        return button;
    };
    const auto store = [this](const std::string& text) {
        loaded_.reset();
        trial_->setText(terms_->setTerm("rules", text));
    };
    try_ = add(tr("&Try on This Run"), [this] {
        feed_.tryRules(editor_->text());
        emit trialStarted();
    });
    save_ = add(tr("&Save Rules"), [this, store] { store(editor_->text()); });
    remove_ = add(tr("&Remove Rules"), [store] { store({}); });
    buttons->addStretch();
    add(tr("&Close"), [this] { close(); });
    origin_->setAccessibleName(tr("Origin of the rules"));
    origin_->setWordWrap(true);
    trial_->setAccessibleName(tr("Result of the trial"));
    trial_->setWordWrap(true);

    auto* column = new QWidget;
    QVBoxLayout* rows = tightColumn(column, {origin_, editor_, trial_});
    rows->setSpacing(4);
    rows->setStretch(1, 1);
    rows->addLayout(buttons);
    return column;
}

void TermsDialog::present() {
    show();
    raise();
    activateWindow();
    terms_->showSelection();
    showTrial();
}

// A draft stays through a change of scope, so that it can be saved for another.
void TermsDialog::followTerms() {
    const auto workflow = workspace_.document.project().workflows.active();
    terms_->setEnabled(workflow != nullptr);
    const std::string own = terms_->term("rules");
    const std::string term = own.empty() && workflow && workflow->contracts
                                 ? termText(*workflow->contracts, {}, "rules")
                                 : own;
    if (!loaded_ || (loaded_ != term && !editor_->isChanged())) {
        loaded_ = term;
        loadRules(term);
    }
    if (!isPathOfRules(*loaded_)) {
        origin_->setText(own.empty()
                             ? tr("It has no rules of its own; these are a start. Edits hold from "
                                  "the next run on.")
                             : tr("It has rules of its own. Edits hold from the next run on."));
    }
    showButtons();
}

void TermsDialog::loadRules(const std::string& term) {
    loading_.abandon();
    if (!isPathOfRules(term)) {
        editor_->setText(term.empty() ? usualRulesText() : term);
        return;
    }
    const auto path = workspace_.document.project().workflows.active()->workdir / term;
    loading_.start([this, path](const Progress&) {
        return [this, path, text = Source(path, readFile(path)).text()] {
            editor_->setText(text);
            origin_->setText(tr("These rules are from %1. Saving puts them into the workflow, "
                                "and leaves the file as it is.")
                                 .arg(qt(path.filename().string())));
        };
    });
}

void TermsDialog::showButtons() {
    const auto& shown = workspace_.monitor.shown();
    try_->setEnabled(editor_->isValid() && shown && !shown->run.isRehearsal() &&
                     !shown->run.attachment);
    save_->setEnabled(editor_->isValid() && terms_->isEnabled() &&
                      editor_->text() != terms_->term("rules"));
    remove_->setEnabled(!terms_->term("rules").empty());
}

void TermsDialog::showTrial() {
    const auto& content = feed_.content();
    if (!content || !content->isTrial) {
        trial_->clear();
        return;
    }
    const auto own = std::ranges::count_if(
        content->snapshot->run.history.violations(), [&](const ViolationFacts& violation) {
            return violation.attempt && !content->set.of(*violation.attempt).empty() &&
                   violation.breach.clause != Clause::Bandwidth;
        });
    trial_->setText(tr("Violations of tasks by the rules on trial: %L1. By the run's own: %L2.")
                        .arg(content->set.violations.size())
                        .arg(own));
}

} // namespace forerun
