#include "app/workbench/run_actions.h"

#include "app/workbench/feedback/feedback_notice.h"
#include "app/workbench/learning_notice.h"
#include "app/workbench/log_notice.h"
#include "app/workbench/preferences.h"
#include "app/workbench/run_control.h"
#include "widgets/common/facts/run_words.h"
#include "widgets/common/facts/words.h"
#include "widgets/common/icons.h"
#include "widgets/document/runs/run_snapshot.h"

#include <QActionGroup>
#include <QFileDialog>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace forerun {

RunActions::RunActions(Workspace& workspace, QWidget& window)
    : workspace_(workspace), window_(window),
      control_(std::make_unique<RunControl>(workspace, window)),
      learning_(std::make_unique<LearningNotice>(workspace)),
      feedback_(std::make_unique<FeedbackNotice>(workspace)),
      log_(std::make_unique<LogNotice>(workspace)), question_(tr("Cancelling the run")) {}

RunActions::~RunActions() = default;

QList<QWidget*> RunActions::notices() {
    return {&question_, &control_->notice(), learning_.get(), feedback_.get(), log_.get()};
}

QAction* RunActions::addAction(QMenu& menu, const QString& iconName, const QString& text,
                               const QKeySequence& shortcut, const std::function<void()>& slot) {
    QAction* action =
        menu.addAction(iconName.isEmpty() ? QIcon() : icon(iconName), text, shortcut, this, slot);
    if (!shortcut.isEmpty()) {
        action->setToolTip(
            tr("%1 (%2)").arg(action->iconText(), shortcut.toString(QKeySequence::NativeText)));
    }
    return action;
}

void RunActions::addTo(QMenu& menu, QToolBar& bar) {
    using Review = RunControl::Review;
    const RunMonitor& monitor = workspace_.monitor;
    run_ = addAction(menu, "run", tr("&Run"), Qt::CTRL | Qt::Key_R,
                     [this] { control_->run(Review::IfNeeded); });
    review_ = addAction(menu, {}, tr("Re&view and Run…"), Qt::CTRL | Qt::ALT | Qt::Key_R,
                        [this] { control_->run(Review::Always); });
    menu.addSeparator();
    rehearse_ = addAction(menu, "rehearse", tr("Re&hearse"), Qt::CTRL | Qt::SHIFT | Qt::Key_R,
                          [this] { control_->rehearse(); });
    QMenu* speeds = makeSpeedMenu(menu);
    menu.addSeparator();
    cancel_ = addAction(menu, "stop", tr("&Cancel Run"), Qt::CTRL | Qt::Key_Period,
                        [this] { askToCancel(); });
    resume_ = addAction(menu, "resume", tr("Res&ume"), Qt::CTRL | Qt::SHIFT | Qt::Key_U,
                        [this, &monitor] { control_->resume(monitor.shown()->run.folder.root); });
    replan_ =
        addAction(menu, {}, tr("Re-&plan and Actions…"), {}, [this] { feedback_->showDialog(); });
    menu.addSeparator();
    learn_ = addAction(menu, {}, tr("&Learn from This Run"), {}, [this] { learn(); });
    open_ = addAction(menu, "open", tr("&Open Run Folder…"), {}, [this] { browse(); });
    attach_ = addAction(menu, "open", tr("A&ttach to Log…"), {}, [this] { log_->browse(); });

    const auto buttonOf = [&](QAction* action) {
        return static_cast<QToolButton*>(bar.widgetForAction(action));
    };
    for (QAction* action : {rehearse_, run_, cancel_, resume_}) {
        bar.addAction(action);
        buttonOf(action)->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    cancel_->setIconText(tr("Cancel"));
    buttonOf(rehearse_)->setMenu(speeds);
    buttonOf(rehearse_)->setPopupMode(QToolButton::MenuButtonPopup);

    connect(&workspace_.activity, &Activity::changed, this, &RunActions::refresh);
    connect(&workspace_.document, &Document::projectChanged, this, &RunActions::refresh);
    connect(&monitor, &RunMonitor::changed, this, &RunActions::refresh);
    refresh();
}

QMenu* RunActions::makeSpeedMenu(QMenu& parent) {
    QMenu* menu = parent.addMenu(tr("Rehearse &at"));
    auto* speeds = new QActionGroup(menu);
    const auto add = [&](const QString& text, double speed) {
        QAction* action = menu->addAction(text, this, [this, speed] {
            preferences::setRehearsalSpeed(speed);
            rehearse_->trigger();
        });
        action->setCheckable(true);
        action->setChecked(speed == preferences::rehearsalSpeed());
        speeds->addAction(action);
    };
    add(tr("A Speed to Watch"), preferences::fittingSpeed);
    add(tr("Real Speed"), 1);
    for (const int speed : {10, 100, 1'000, 10'000}) {
        add(tr("%L1× Speed").arg(speed), speed);
    }
    add(tr("Instant Speed"), preferences::instantSpeed);
    return menu;
}

void RunActions::askToCancel() {
    const Run& run = workspace_.monitor.shown()->run;
    const auto cancel = [this, folder = run.folder.root] {
        question_.hide();
        control_->cancel(folder);
    };
    if (run.isRehearsal()) {
        cancel();
        return;
    }
    question_.ask(
        tr("Cancel %1? Its running tasks are stopped. Finished ones are kept, and it can be "
           "resumed.")
            .arg(RunWords::nameOf(*run.plan)),
        {{tr("&Stop the Tasks"), cancel}, {tr("&Keep Running"), [this] { question_.hide(); }}});
}

void RunActions::learn() {
    const Run& run = workspace_.monitor.shown()->run;
    if (run.attachment) {
        workspace_.document.open({qt(run.folder.root.string())});
    } else {
        learning_->learnFrom(run.folder.root);
    }
}

void RunActions::browse() {
    const auto workflow = workspace_.document.project().workflows.active();
    const QString folder =
        QFileDialog::getExistingDirectory(&window_, tr("Open the Folder of a Run"),
                                          workflow ? qt(workflow->workdir.string()) : QString());
    if (!folder.isEmpty()) {
        workspace_.monitor.show(toPath(folder));
    }
}

void RunActions::refresh() {
    const bool ready = !control_->isBusy();
    const bool hasWorkflow = workspace_.document.project().workflows.active() != nullptr;
    const auto& shown = workspace_.monitor.shown();
    const RunState state = shown ? shown->run.state : RunState::Finished;
    const bool real = shown && !shown->run.isRehearsal();
    const bool going = real && state == RunState::Running;
    const bool unended = state == RunState::Running || state == RunState::Interrupted;
    run_->setEnabled(ready && hasWorkflow && !going);
    review_->setEnabled(run_->isEnabled());
    rehearse_->setEnabled(ready && hasWorkflow);
    const bool ours = shown && !shown->run.attachment;
    cancel_->setEnabled(ready && ours && unended);
    resume_->setEnabled(ready && ours && state != RunState::Running && state != RunState::Finished);
    replan_->setEnabled(real && ours);
    learn_->setEnabled(real && !unended);
    if (!unended) {
        question_.hide();
    }
}

} // namespace forerun
