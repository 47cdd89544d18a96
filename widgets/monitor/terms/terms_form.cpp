#include "widgets/monitor/terms/terms_form.h"

#include "core/base/text.h"
#include "core/execution/watch/tuning.h"
#include "widgets/common/controls.h"
#include "widgets/common/facts/words.h"
#include "widgets/common/form.h"
#include "widgets/document/workflow_edits.h"

#include <QCheckBox>
#include <QListWidget>
#include <QPushButton>

#include <set>

namespace forerun {
namespace {

constexpr std::size_t mostRunsToTuneFrom = 20;

std::vector<std::filesystem::path> runsToTuneFrom(const RunList& list) {
    std::vector<std::filesystem::path> folders;
    for (const ListedRun& run : list.runs()) {
        if (!run.rehearsal && run.state == RunState::Finished && run.subject == list.subject() &&
            folders.size() < mostRunsToTuneFrom && isRunFolder(run.folder)) {
            folders.push_back(run.folder);
        }
    }
    return folders;
}

QString summaryOfTerms(const ContractBook& book, const TermsScope& scope) {
    std::vector<std::string> parts;
    for (const auto& [key, text] : termTexts(book, scope)) {
        parts.push_back(key == "rules" || key == "signature" ? key : key + ' ' + text);
    }
    return qt(join(parts, ", "));
}

} // namespace

TermsForm::TermsForm(Workspace& workspace)
    : workspace_(workspace), list_(new QListWidget), form_(new Form),
      watch_(new QCheckBox(tr("Hold it to its contract"))),
      tune_(new QPushButton(tr("Tune Tolerances from Past Runs"))), tuned_(mutedLabel()),
      tuning_(workspace.activity, tr("Tuning the tolerances")) {
    list_->setAccessibleName(tr("Whom the terms are for"));
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setUniformItemSizes(true);
    tune_->setAccessibleName(tr("Tune tolerances"));
    tune_->setAutoDefault(false);
    tuned_->setAccessibleName(tr("Result of tuning"));
    tuned_->setWordWrap(true);
    tuned_->setMargin(4);
    addFields();
    tightColumn(this, {list_, form_, tune_, tuned_})->setStretch(0, 1);

    connect(list_, &QListWidget::currentRowChanged, this, [this](int row) {
        const TermsScope chosen = row >= 0 ? scopes_.at(row) : scope_;
        form_->finishEditing();
        scope_ = chosen;
        QMetaObject::invokeMethod(this, &TermsForm::refresh, Qt::QueuedConnection);
    });
    connect(tune_, &QPushButton::clicked, this, &TermsForm::tune);
    connect(&tuning_, &BackgroundJob::failed, this,
            [this](const Diagnostic& error) { tuned_->setText(sentencesOf(error)); });
    connect(&workspace.document, &Document::projectChanged, this, &TermsForm::refresh);
    connect(&workspace.selection, &Selection::changed, this, &TermsForm::refresh);
    connect(&workspace.monitor.list(), &RunList::changed, this, &TermsForm::refresh);
    tuned_->setText(tr("It sets each kind's tolerance so that at most 1% of tasks like those of "
                       "the finished runs exceed it."));
}

void TermsForm::addFields() {
    const auto add = [&](const std::string& key, const QString& label, const QString& hint) {
        fields_[key] = form_->addLine(
            label, hint, [this, key](const std::string& text) { return setTerm(key, text); });
    };
    add("time", tr("Promised time"), tr("the model's, or 10min"));
    add("iteration", tr("Of an iteration"), tr("a share of that, or 20ms"));
    add("tolerance", tr("Tolerance"), tr("from the spread, or 1.5"));
    add("sensitivity", tr("Sensitivity"), tr("1, or from 0.1 to 10"));
    add("signature", tr("Signature file"), tr("learned as it runs"));
    add("rules", tr("Rules file"), tr("none, or a path"));
    form_->addRow({}, watch_);
    watch_->setAccessibleName(tr("Watch"));
    connect(watch_, &QCheckBox::clicked, this, [this](bool isOn) {
        // Only an exception to a wider "false" needs saying.
        const bool isException = std::ranges::any_of(book().terms, [&](const ContractTerms& terms) {
            return terms.watch == false && TermsScope{terms.kind, terms.task} != scope_;
        });
        setTerm("watch", !isOn ? "false" : (isException ? "true" : ""));
    });
}

ContractBook TermsForm::book() const {
    const auto workflow = workspace_.document.project().workflows.active();
    return workflow && workflow->contracts ? *workflow->contracts : ContractBook();
}

QString TermsForm::setTerm(const std::string& key, const std::string& text) {
    try {
        const bool isDone = WorkflowEdits(workspace_)
                                .setContracts(tr("Change the contract's %1").arg(qt(key)),
                                              withTerm(book(), scope_, key, text));
        return isDone ? QString() : sentencesOf(workspace_.document.problems().front());
    } catch (const InputError& error) {
        return sentencesOf(error.diagnostic());
    }
}

std::optional<TermsScope> TermsForm::selectedScope() const {
    const Selection& selection = workspace_.selection;
    if (selection.type() == Selection::Type::Task) {
        return TermsScope{.task = selection.name()};
    }
    return selection.type() == Selection::Type::Kind ? std::optional(TermsScope{selection.name()})
                                                     : std::nullopt;
}

void TermsForm::showSelection() {
    form_->finishEditing();
    scope_ = selectedScope().value_or(scope_);
    refresh();
}

// Every task, each kind, and the tasks that have terms or are selected.
void TermsForm::offerScopes() {
    const ContractBook all = book();
    std::set<std::pair<std::string, std::string>> names{{}, {scope_.task, scope_.kind}};
    if (const auto workflow = workspace_.document.project().workflows.active()) {
        for (const Step& step : workflow->steps) {
            names.emplace("", step.kindName());
        }
    }
    for (const ContractTerms& terms : all.terms) {
        names.emplace(terms.task, terms.kind);
    }
    if (const auto selected = selectedScope()) {
        names.emplace(selected->task, selected->kind);
    }
    const QSignalBlocker quiet(list_);
    scopes_.clear();
    while (std::cmp_greater(list_->count(), names.size())) {
        delete list_->item(list_->count() - 1);
    }
    for (const auto& [task, kind] : names) {
        const int row = static_cast<int>(scopes_.size());
        const TermsScope& scope = scopes_.emplace_back(kind, task);
        const QString whom =
            (task.empty() ? tr("Kind %1") : tr("Task %1")).arg(qt(printable(task + kind)));
        const QString name = row == 0 ? tr("Every task") : whom;
        const QString summary = summaryOfTerms(all, scope);
        QListWidgetItem* item =
            row < list_->count() ? list_->item(row) : new QListWidgetItem(list_);
        item->setText(summary.isEmpty() ? name : tr("%1: %2").arg(name, summary));
        if (scope == scope_) {
            list_->setCurrentRow(row);
        }
    }
}

void TermsForm::refresh() {
    if (!isVisible()) {
        return;
    }
    offerScopes();
    for (const auto& [key, field] : fields_) {
        form_->setValue(field, key != "rules" || isPathOfRules(term(key)) ? term(key) : "");
    }
    std::string watch = term("watch");
    if (const auto& workload = workspace_.forecaster.workload(); watch.empty() && workload) {
        const TaskGraph& graph = *workload->graph;
        if (const auto task = graph.taskByName.find(scope_.task); task != graph.taskByName.end()) {
            const Step& step = graph.stepOf(task->second);
            watch = termText(book(), {.task = step.id}, "watch");
            watch = watch.empty() ? termText(book(), {step.kindName()}, "watch") : watch;
        }
    }
    watch_->setChecked((watch.empty() ? termText(book(), {}, "watch") : watch) != "false");
    tune_->setEnabled(!runsToTuneFrom(workspace_.monitor.list()).empty());
    emit changed();
}

void TermsForm::tune() {
    tuning_.start([this, subject = workspace_.monitor.list().subject(),
                   folders = runsToTuneFrom(workspace_.monitor.list())](const Progress& progress) {
        constexpr double risk = 0.01;
        std::vector<Run> runs;
        for (const std::filesystem::path& folder : folders) {
            progress.advance(runs.size(), folders.size());
            runs.push_back(openRun(folder));
        }
        return [this, subject, tuned = tunedTerms(runs, risk)] {
            if (subject == workspace_.monitor.list().subject()) {
                applyTuned(tuned);
            }
        };
    });
}

void TermsForm::applyTuned(const ContractBook& tuned) {
    ContractBook all = book();
    std::vector<std::string> kinds;
    for (const ContractTerms& terms : tuned.terms) {
        if (std::ranges::count(scopes_, TermsScope{terms.kind}) > 0) {
            all = withTerm(all, {terms.kind}, "tolerance", exactNumber(*terms.tolerance));
            kinds.push_back(terms.kind);
        }
    }
    if (kinds.empty()) {
        tuned_->setText(tr("These runs have no measured, undisturbed task with a promised time."));
    } else if (WorkflowEdits(workspace_).setContracts(tr("Tune tolerances"), all)) {
        tuned_->setText(tr("Tuned: %1.").arg(qt(listOf(kinds, 4))));
    }
}

} // namespace forerun
