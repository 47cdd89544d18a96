#include "widgets/models/models_view.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/facts/words.h"
#include "widgets/models/dialogs/match_dialog.h"
#include "widgets/models/dialogs/trial_dialog.h"
#include "widgets/models/fit/fit_viewer.h"
#include "widgets/models/model_viewer.h"
#include "widgets/models/overview_table.h"
#include "widgets/models/reuse/profile_dialog.h"

#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>

#include "widgets/common/manual_page.h"
#include "widgets/models/symbolic/check_dialog.h"
#include <algorithm>

namespace forerun {
namespace {

FitSubject subjectOf(const OverviewRow& row, const Project& project, const Workload* workload) {
    FitSubject subject{row.name, row.fit};
    if (row.kind && workload != nullptr) {
        subject.tasks = row.fit ? valuesOfTasks(*workload, *row.kind) : std::vector<Scope>();
        const auto& steps = workload->graph->workflow->steps;
        const auto step = std::ranges::find(steps, row.name, &Step::kindName);
        subject.command = step == steps.end() ? "" : step->command;
        subject.isUnused =
            row.records > 0 && row.fit->lawOf(&Record::time) != nullptr &&
            (row.modelName.empty() || row.modelName != learnedModelOf(project, row.name));
    }
    if (row.records > 0) {
        const std::string* measured = row.fit->group.records.back()->label("command");
        const bool hasPlaceholders =
            measured != nullptr && measured->find('{') != std::string::npos;
        if (measured != nullptr && (hasPlaceholders || subject.command.empty())) {
            subject.command = *measured;
        }
    }
    return subject;
}

// A trial cannot set the input's size, only the parameters that its command names. Those that the
// suggestion leaves open start from the last run.
std::vector<TrialScan> scansFor(const FitSubject& subject, Scope values) {
    if (subject.fit && !subject.fit->group.records.empty()) {
        for (const auto& [name, value] : subject.fit->group.records.back()->values.entries()) {
            if (!values.find(name) && subject.command.find('{' + name + '}') != std::string::npos) {
                values.set(name, value);
            }
        }
    }
    values.set(builtin::inputBytes, std::nullopt);
    std::vector<TrialScan> scans;
    for (const auto& [name, value] : values.entries()) {
        scans.push_back({name, {QString::number(value, 'g', 15).toStdString()}});
    }
    return scans;
}

} // namespace

ModelsView::ModelsView(Workspace& workspace)
    : workspace_(workspace), overview_(new OverviewTable), splitter_(new QSplitter(Qt::Vertical)),
      pages_(new QStackedWidget), title_(headingLabel({}, 1.3)), advice_(mutedLabel()),
      retry_(new QPushButton(tr("Fit Again"))), matches_(new QPushButton(tr("Match Records…"))) {
    setManualPage(*this, "model-viewer");
    pages_->addWidget(makeNotice());
    splitter_->addWidget(overview_);
    splitter_->addWidget(pages_);
    splitter_->setStretchFactor(1, 1);
    splitter_->setChildrenCollapsible(false);
    overview_->setMinimumHeight(40);
    tightColumn(this, {splitter_});
    setFocusProxy(overview_);

    connect(splitter_, &QSplitter::splitterMoved, this, [this] { dividedByUser_ = true; });
    connect(overview_, &OverviewTable::chosen, this, [this] {
        const OverviewRow& row = *overview_->current();
        workspace_.selection.selectAll(
            Selection::Type::Kind, row.kind ? std::vector{row.name} : std::vector<std::string>());
        showCurrent();
    });
    connect(&workspace.forecaster, &Forecaster::changed, this, &ModelsView::refresh);
    connect(&workspace.fitter, &RecordFitter::changed, this, &ModelsView::refresh);
    connect(&workspace.selection, &Selection::changed, this, &ModelsView::followSelection);
    connect(&workspace.selection, &Selection::modelWanted, this, &ModelsView::showModel);
}

QWidget* ModelsView::makeNotice() {
    auto* notice = new QWidget;
    auto* layout = new QVBoxLayout(notice);
    layout->setContentsMargins(60, 10, 60, 10);
    layout->addStretch();
    title_->setAccessibleName(tr("Notice"));
    matches_->setAccessibleName(tr("Match records"));
    for (QLabel* label : {title_, advice_}) {
        label->setAlignment(Qt::AlignCenter);
        label->setWordWrap(true);
        layout->addWidget(label);
    }
    auto* trial = new QPushButton(tr("Trial Runs…"));
    auto* profile = new QPushButton(tr("Profile a Program…"));
    auto* check = new QPushButton(tr("Check Assertions…"));
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    for (QPushButton* button : {trial, profile, check, matches_, retry_}) {
        buttons->addWidget(button);
    }
    buttons->addStretch();
    layout->addLayout(buttons);
    layout->addStretch();
    connect(trial, &QPushButton::clicked, this, [this] { openTrial({}); });
    connect(profile, &QPushButton::clicked, this,
            [this] { (new ProfileDialog(workspace_, this))->show(); });
    connect(check, &QPushButton::clicked, this,
            [this] { (new CheckDialog(workspace_, this))->show(); });
    connect(matches_, &QPushButton::clicked, this, &ModelsView::openMatches);
    connect(retry_, &QPushButton::clicked, &workspace_.fitter, &RecordFitter::refit);
    return notice;
}

void ModelsView::showEvent(QShowEvent* /*event*/) {
    workspace_.fitter.setWanted(true);
    refresh();
    followSelection();
}

void ModelsView::hideEvent(QHideEvent* /*event*/) {
    workspace_.fitter.setWanted(false);
}

void ModelsView::refresh() {
    if (!isVisible() || (workspace_.fitter.isFitting() && workspace_.fitter.study() &&
                         overview_->current() != nullptr)) {
        return; // A newer study is on its way.
    }
    const bool isFirst = !std::exchange(workload_, workspace_.forecaster.workload());
    overview_->setRows(
        overviewOf(workspace_.document.project(), workload_.get(), workspace_.fitter.study()));
    if (isFirst) {
        followSelection(); // It may have been made while the workflow was still being read.
    }
    overview_->setVisible(overview_->current() != nullptr);
    showCurrent();
    if (!dividedByUser_) {
        const int share =
            height() * (workspace_.fitter.study() || pages_->count() > 1 ? 25 : 70) / 100;
        const int top = std::min(overview_->fullHeight() + 2, share);
        splitter_->setSizes({top, height() - top});
    }
}

void ModelsView::followSelection() {
    if (!isVisible() || !workload_) {
        return;
    }
    const TaskGraph& graph = *workload_->graph;
    const auto task = workspace_.selection.taskIn(graph);
    const auto kind = task ? graph.tasks[*task].kind : workspace_.selection.kindIn(graph);
    const OverviewRow* before = overview_->current();
    if (kind && overview_->choose([&](const OverviewRow& row) { return row.kind == kind; }) &&
        overview_->current() != before) {
        showCurrent();
    }
}

// The window has brought this view forward by now.
void ModelsView::showModel(const std::string& name) {
    const auto isIt = [&](const OverviewRow& row) { return row.modelName == name; };
    if (overview_->choose([&](const OverviewRow& row) { return isIt(row) && !row.kind; }) ||
        overview_->choose(isIt)) {
        emit overview_->chosen();
    }
}

void ModelsView::showCurrent() {
    const OverviewRow* row = overview_->current();
    subject_ = row != nullptr ? subjectOf(*row, workspace_.document.project(), workload_.get())
                              : FitSubject();
    if (row != nullptr && row->viewed) {
        showInOwnViewer(*row);
        return;
    }
    if (!subject_.fit || subject_.fit->metrics.empty()) {
        showNotice();
        return;
    }
    if (viewer_ == nullptr) {
        viewer_ = new FitViewer(workspace_);
        pages_->addWidget(viewer_);
        connect(viewer_, &FitViewer::trialWanted, this, &ModelsView::openTrial);
        connect(viewer_, &FitViewer::matchesWanted, this, &ModelsView::openMatches);
        // What the user is working on stays, though their edits may move it down the ranking.
        connect(viewer_, &FitViewer::edited, overview_, &OverviewTable::keepCurrent);
    }
    viewer_->setSubject(subject_);
    pages_->setCurrentWidget(viewer_);
}

void ModelsView::showInOwnViewer(const OverviewRow& row) {
    ModelViewer*& viewer = ownViewers_[std::string(row.viewed->kind())];
    if (viewer == nullptr) {
        viewer = makeViewer(*row.viewed, workspace_);
        pages_->addWidget(viewer);
    }
    const std::vector<Scope> tasks =
        row.kind && workload_ ? valuesOfTasks(*workload_, *row.kind) : std::vector<Scope>();
    viewer->setModel(row.viewed, tasks.empty() ? Scope() : tasks.back());
    pages_->setCurrentWidget(viewer);
}

void ModelsView::showNotice() {
    const Project& project = workspace_.document.project();
    const RecordFitter& fitter = workspace_.fitter;
    const bool awaitsStudy = !project.records.entries.empty() && !fitter.study();
    const QString name = qt(shortened(subject_.name, 60));
    advice_->setText(
        tr("Drop a Nextflow trace, a Snakemake log, sacct output or any table of runs here,\n"
           "or measure the command now."));
    if (awaitsStudy) {
        title_->setText(fitter.isFitting() ? tr("Fitting…") : tr("The records were not fitted"));
        advice_->clear();
    } else if (subject_.fit) {
        title_->setText(tr("The records of %1 hold no time or size").arg(name));
    } else {
        title_->setText(name.isEmpty() ? tr("There are no records yet")
                                       : tr("There are no records of %1").arg(name));
    }
    retry_->setVisible(awaitsStudy && !fitter.isFitting());
    matches_->setVisible(fitter.study() && project.workflows.active());
    pages_->setCurrentIndex(0);
}

void ModelsView::openMatches() {
    overview_->keepCurrent();
    (new MatchDialog(workspace_, subject_.name, this))->open();
}

void ModelsView::openTrial(const Scope& values) {
    overview_->keepCurrent();
    auto* dialog = new TrialDialog(workspace_, this);
    dialog->prefill(subject_.name, subject_.command, scansFor(subject_, values));
    dialog->show();
}

} // namespace forerun
