#include "widgets/models/dialogs/trial_dialog.h"

#include "core/base/units.h"
#include "core/execution/trial/trial_runner.h"
#include "core/execution/trial/workflow_trial.h"
#include "core/project/runs/run_learning.h"
#include "widgets/common/appearance.h"
#include "widgets/common/controls.h"
#include "widgets/common/facts/words.h"
#include "widgets/common/manual_page.h"
#include "widgets/common/text_table_model.h"
#include "widgets/models/dialogs/trial_form.h"

#include <QFile>
#include <QProgressBar>
#include <QPushButton>
#include <QTableView>

#include <algorithm>

namespace forerun {

TrialDialog::TrialDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), workspace_(workspace), form_(new TrialForm(workspace.document.project())),
      model_(new TextTableModel({{tr("Parameters")},
                                 {tr("Time"), true},
                                 {tr("CPU time"), true},
                                 {tr("Memory"), true},
                                 {tr("Outcome")}},
                                this)),
      table_(plainTable(tr("Runs"))),
      emptyNote_(mutedLabel(tr("Each run appears here as it finishes.\n"
                               "Four or more sizes make a good model."))),
      notes_(plainLabel()), status_(plainLabel()), bar_(new QProgressBar),
      start_(new QPushButton(tr("&Start"))), stop_(new QPushButton(tr("S&top"))),
      job_(workspace.activity, tr("Running a trial")) {
    setManualPage(*this, "trials");
    setWindowTitle(tr("Trial Runs"));
    setAttribute(Qt::WA_DeleteOnClose);
    form_->layout()->setContentsMargins({});
    form_->setMinimumWidth(360);
    auto* grid = new QGridLayout(this);
    grid->setSpacing(12);
    grid->addWidget(form_, 0, 0);
    grid->addWidget(makeResults(), 0, 1);
    grid->addLayout(makeButtons(), 1, 0, 1, 2);
    grid->setColumnStretch(0, 4);
    grid->setColumnStretch(1, 5);
    resize(900, sizeHint().height() + (3 * fontMetrics().lineSpacing())); // Room for a fault.

    connect(form_, &TrialForm::changed, this, &TrialDialog::showCount);
    connect(&job_, &BackgroundJob::failed, this, [this](const Diagnostic& error) {
        showNotes({error});
        finish();
    });
    // The worker may be saving a last run, and a job's runs never overtake each other.
    connect(&job_, &BackgroundJob::cancelled, this, [this] {
        status_->setText(tr("Stopping…"));
        job_.start([this](const Progress&) { return [this] { finish(); }; });
    });
    setRunning(false);
    showCount();
    form_->setFocus();
}

QWidget* TrialDialog::makeResults() {
    table_->setModel(model_);
    table_->setFrameShape(QFrame::StyledPanel);
    emptyNote_->setAlignment(Qt::AlignCenter);
    tightColumn(table_->viewport(), {emptyNote_});
    notes_->setAccessibleName(tr("Notes"));
    notes_->setSizePolicy(QSizePolicy::Ignored,
                          QSizePolicy::Preferred); // Long words do not widen it.
    notes_->setWordWrap(true);
    notes_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    notes_->hide();
    auto* results = new QWidget;
    tightColumn(results, {table_, notes_})->setSpacing(8);
    return results;
}

QLayout* TrialDialog::makeButtons() {
    auto* close = new QPushButton(tr("Close"));
    start_->setDefault(true);
    connect(start_, &QPushButton::clicked, this, &TrialDialog::start);
    connect(stop_, &QPushButton::clicked, &job_, &BackgroundJob::cancel);
    connect(close, &QPushButton::clicked, this, &TrialDialog::reject);
    status_->setAccessibleName(tr("Status"));
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    bar_->setAccessibleName(tr("Progress"));
    bar_->setTextVisible(false);
    bar_->setFixedWidth(220);
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(status_, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{bar_, start_, stop_, close}) {
        row->addWidget(widget);
    }
    return row;
}

void TrialDialog::prefill(const std::string& kind, const std::string& command,
                          const std::vector<TrialScan>& scans) {
    form_->prefill(kind, command, scans);
}

void TrialDialog::reject() {
    if (running_) {
        closing_ = true;
        job_.cancel();
    } else {
        QDialog::reject();
    }
}

template <class Runner, class Subject>
void TrialDialog::startWork(Subject subject) {
    // On the job's thread, so it touches no member.
    job_.start([this, subject = std::move(subject), grid = trial_](const Progress& progress) {
        Warnings warnings;
        Runner runner(subject, warnings);
        for (std::ptrdiff_t told = 0;; runner.runNext(progress)) {
            const News news{{runner.runs().begin() + told, runner.runs().end()},
                            runner.total(),
                            runner.finished() ? "" : grid.describe(runner.nextPoint()),
                            warnings};
            told = std::ssize(runner.runs());
            QMetaObject::invokeMethod(this, [this, news] { takeNews(news); }, Qt::QueuedConnection);
            if (runner.finished()) {
                return [this] { finish(); };
            }
            progress.advance(runner.runs().size(), runner.total());
        }
    });
}

void TrialDialog::start() {
    const auto trial = form_->trial();
    const Project& project = workspace_.document.project();
    const auto workflow = form_->isOfWorkflow() ? project.workflows.active() : nullptr;
    if (!trial || (form_->isOfWorkflow() && !workflow)) {
        return;
    }
    trial_ = *trial;
    workflowName_ = workflow ? std::optional(workflow->name) : std::nullopt;
    runs_.clear();
    total_ = 0;
    showRuns();
    showNotes({});
    setRunning(true);
    if (workflow) {
        startWork<WorkflowTrialRunner>(WorkflowTrial{trial_, workflow, *project.models});
    } else {
        startWork<TrialRunner>(trial_);
    }
}

// The project may be edited meanwhile, and then that one is taught instead.
void TrialDialog::learn() {
    status_->setText(tr("Fitting models…"));
    const std::string name = workflowName_.value_or("");
    workflowName_.reset();
    job_.start([this, name, file = trial_.file,
                project = workspace_.document.project()](const Progress& progress) {
        Warnings warnings;
        const Lesson lesson = learnFromTrial(file, name, project, warnings, progress);
        return [this, name, project, lesson, warnings] {
            if (workspace_.document.project() != project) {
                workflowName_ = name;
                learn();
                return;
            }
            workspace_.document.edit(tr("Learn from a Trial"), lesson.project);
            workspace_.document.report(warnings);
            settle();
        };
    });
}

void TrialDialog::takeNews(const News& news) {
    runs_.insert(runs_.end(), news.runs.begin(), news.runs.end());
    total_ = news.total;
    bar_->setRange(0, static_cast<int>(total_));
    bar_->setValue(static_cast<int>(runs_.size()));
    const QString place = tr("Run %L1 of %L2").arg(std::min(runs_.size() + 1, total_)).arg(total_);
    status_->setText(news.next.empty() ? place : place + ": " + qt(news.next));
    showRuns();
    showNotes(news.warnings);
}

void TrialDialog::showRuns() {
    constexpr std::size_t mostRows = 500; // The file has them all.
    const auto amount = [](std::optional<double> value, std::string (*format)(double)) {
        return TextTableModel::Cell{value ? qt(format(*value)) : QString()};
    };
    std::vector<TextTableModel::Row> rows;
    for (const TrialRun& run : std::span(runs_).last(std::min(runs_.size(), mostRows))) {
        const RunFigures& figures = run.figures;
        const QString outcome = qt(nameOf(figures.outcome));
        rows.push_back({{qt(trial_.describe(run.point))},
                        amount(figures.time, formatDuration),
                        amount(figures.cpuTime, formatDuration),
                        amount(figures.peakMemory, formatMemory),
                        {.text = figures.disturbed ? tr("%1, disturbed").arg(outcome) : outcome,
                         .muted = figures.outcome == Outcome::Succeeded && !figures.disturbed}});
    }
    model_->setRows(std::move(rows));
    table_->scrollToBottom();
    emptyNote_->setVisible(runs_.empty());
}

void TrialDialog::showNotes(const Warnings& notes) {
    constexpr std::size_t mostNotes = 3;
    QStringList lines;
    for (const Diagnostic& note : std::span(notes).first(std::min(notes.size(), mostNotes))) {
        const QString place = shortPlace(note.location);
        lines << (place.isEmpty() ? place : place + ": ") + sentencesOf(note);
    }
    QPalette colours = palette();
    if (!notes.empty() && notes.front().severity == Severity::Error) {
        colours.setColor(QPalette::WindowText, errorColourOf(palette()));
    }
    notes_->setPalette(colours);
    notes_->setText(lines.join('\n'));
    notes_->setVisible(!notes.empty());
}

void TrialDialog::showCount() {
    const auto count = form_->runCount();
    if (!count) {
        status_->setText(tr("Write each parameter as in n=1,2,4"));
    } else {
        status_->setText(*count == 1 ? tr("1 run") : tr("%L1 runs").arg(*count, 0, 'f', 0));
    }
}

void TrialDialog::setRunning(bool running) {
    running_ = running;
    bar_->reset();
    bar_->setVisible(running);
    stop_->setVisible(running);
    start_->setVisible(!running);
    (running ? stop_ : start_)->setFocus();
    form_->setEnabled(!running);
}

void TrialDialog::finish() {
    if (!runs_.empty() && workflowName_) {
        learn();
        return;
    }
    if (!runs_.empty() && !trial_.command.empty()) {
        workspace_.document.open({QFile::decodeName(trial_.file.c_str())});
    }
    settle();
}

void TrialDialog::settle() {
    setRunning(false);
    if (runs_.empty()) {
        showCount();
    } else {
        const QString file = qt(trial_.file.filename().string());
        status_->setText(runs_.size() == total_
                             ? tr("Finished. The runs are in %1 and in the project.").arg(file)
                             : tr("Stopped after %L1 of %L2 runs. Start continues.")
                                   .arg(runs_.size())
                                   .arg(total_));
    }
    if (closing_) {
        QDialog::reject();
    }
}

} // namespace forerun
