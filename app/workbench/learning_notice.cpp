#include "app/workbench/learning_notice.h"

#include "app/workbench/preferences.h"
#include "widgets/common/facts/run_words.h"
#include "widgets/common/facts/words.h"
#include "widgets/monitor/lesson_dialog.h"

namespace forerun {
namespace {

using preferences::Digests;

// A run that is resumed ends a second time, with more to learn from.
QString endingKeyOf(const std::string& id, double took) {
    return qt(id) + '@' + QString::number(took, 'f', 3);
}

QString endingKeyOf(const ListedRun& run) {
    return endingKeyOf(run.id, run.took.value_or(0));
}

} // namespace

LearningNotice::LearningNotice(Workspace& workspace)
    : NoticeBar(tr("What the run changed"), Tone::News), workspace_(workspace),
      job_(workspace.activity, tr("Learning from the run")) {
    Document& document = workspace.document;
    connect(&workspace.monitor.list(), &RunList::changed, this, &LearningNotice::learnFromNext);
    connect(&job_, &BackgroundJob::cancelled, this, [this] { learning_ = false; });
    connect(&job_, &BackgroundJob::failed, this, [this](const Diagnostic& error) {
        workspace_.document.report({error});
        finish();
    });
    connect(&document.history(), &QUndoStack::indexChanged, this, [this, &document](int index) {
        if (index == 0 || document.history().command(index - 1) != edit_) {
            hide();
        }
    });
    // A project that is saved without a run's records is meant to be without them.
    connect(&document, &Document::saved, this, [this] {
        for (const QString& ending : handled_) {
            preferences::add(Digests::Settled, settledKeyOf(ending));
        }
    });
    connect(&document, &Document::replaced, this, [this] {
        job_.abandon();
        learning_ = false;
        handled_.clear();
        hide();
    });
}

QString LearningNotice::settledKeyOf(const QString& ending) const {
    return ending + ':' + workspace_.document.path();
}

// A bare workflow file learns only from runs that a window has seen going, so that opening it
// gives the same plan as the command line does.
bool LearningNotice::isDue(const ListedRun& run) const {
    const bool ofProject =
        !run.project.empty() && run.project == toPath(workspace_.document.path());
    const bool awaited = run.project.empty() && preferences::has(Digests::Awaited, qt(run.id));
    return (ofProject || awaited) &&
           !preferences::has(Digests::Settled, settledKeyOf(endingKeyOf(run)));
}

void LearningNotice::learnFromNext() {
    const RunList& list = workspace_.monitor.list();
    for (const ListedRun& run : list.runs()) {
        if (run.rehearsal || run.subject != list.subject()) {
            continue;
        }
        if (run.state == RunState::Running) {
            preferences::add(Digests::Awaited, qt(run.id));
        } else if (run.took && !learning_ && !handled_.contains(endingKeyOf(run)) && isDue(run)) {
            handled_.insert(endingKeyOf(run));
            start(run.folder, false);
        }
    }
}

void LearningNotice::learnFrom(const std::filesystem::path& folder) {
    if (!learning_) {
        start(folder, true);
    }
}

void LearningNotice::start(const std::filesystem::path& folder, bool asked) {
    learning_ = true;
    job_.start(
        [this, folder, asked, before = workspace_.document.project()](const Progress& progress) {
            const Run run = openRun(folder);
            Warnings warnings;
            Lesson lesson = forerun::learnFrom(run, before, warnings, progress);
            return [this, folder, asked, before, warnings, lesson = std::move(lesson),
                    heading = RunHeading(*run.plan), took = run.now] {
                if (before != workspace_.document.project()) { // It was edited meanwhile.
                    start(folder, asked);
                    return;
                }
                preferences::remove(Digests::Awaited, qt(heading.id));
                if (lesson.project != before) {
                    adopt(lesson, RunWords::nameOf(heading));
                    workspace_.document.report(warnings);
                } else if (asked) {
                    ask(tr("%1 measured nothing that the project lacks.")
                            .arg(RunWords::nameOf(heading)),
                        {{tr("&Close"), [this] { hide(); }}});
                }
                finish();
            };
        });
}

void LearningNotice::finish() {
    learning_ = false;
    learnFromNext();
}

void LearningNotice::adopt(const Lesson& lesson, const QString& runName) {
    QUndoStack& history = workspace_.document.history();
    workspace_.document.edit(tr("Learn from %1").arg(runName), lesson.project);
    edit_ = history.command(history.index() - 1);
    const QString changes = largestChangesOf(lesson.changes);
    ask(changes.isEmpty()
            ? tr("The records of %1 have joined the project. No predicted time changed.")
                  .arg(runName)
            : tr("The records of %1 have joined the project: %2.").arg(runName, changes),
        {{tr("&Details…"), [this, all = lesson.changes] { showLessonDialog(all, window()); }},
         {tr("&Undo"), [&history] { history.undo(); }},
         {tr("&Close"), [this] { hide(); }}});
}

} // namespace forerun
