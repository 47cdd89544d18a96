#include "app/workbench/feedback/feedback_notice.h"

#include "core/base/text.h"
#include "core/base/units.h"
#include "core/execution/feedback/requests.h"
#include "widgets/common/facts/words.h"
#include "widgets/document/runs/run_snapshot.h"
#include "widgets/monitor/feedback/replan_dialog.h"

namespace forerun {

FeedbackNotice::FeedbackNotice(Workspace& workspace)
    : NoticeBar(tr("Re-planning the run")), workspace_(workspace),
      asking_(workspace.activity, tr("Calling the runner"), BackgroundJob::Stopping::Never) {
    connect(&workspace.monitor, &RunMonitor::changed, this, &FeedbackNotice::follow);
    connect(&asking_, &BackgroundJob::failed, this,
            [this](const Diagnostic& error) { workspace_.document.report({error}); });
}

void FeedbackNotice::showDialog() {
    const auto snapshot = workspace_.monitor.shown();
    auto* dialog = new ReplanDialog(snapshot, workspace_.activity, window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog, snapshot] { request(snapshot, dialog->wishes()); });
    dialog->open();
}

// What was done in a run that had ended before it was first shown is no news.
void FeedbackNotice::follow() {
    const RunSnapshot* snapshot = workspace_.monitor.shown().get();
    if (snapshot == nullptr) {
        hide();
        return;
    }
    const Run& run = snapshot->run;
    const Dealings first{snapshot->isRunning() ? 0 : run.history.actions().size()};
    Dealings& dealings = dealings_.try_emplace(run.plan->id, first).first->second;
    if (!snapshot->isRunning() || !answerTo(dealings.request, run.history).empty()) {
        dealings.request.clear();
    }
    if (snapshot->isRunning()) {
        dealings.actionsShown = run.history.actions().size();
    } else { // They have had their time, and the run's lesson needs the room.
        dealings.actionsRead = std::max(dealings.actionsRead, dealings.actionsShown);
    }
    if (!run.history.offer()) {
        dealings.dismissedGain = 0;
    }
    if (!dealings.request.empty()) {
        ask(tr("The runner is planning the rest of the run…"), {});
    } else if (!offer(run, dealings) && !tellActions(run, dealings)) {
        hide();
    }
}

// One that was dismissed comes back when it has doubled.
bool FeedbackNotice::offer(const Run& run, const Dealings& dealings) {
    const std::optional<ReplanOffer>& open = run.history.offer();
    const double gain = open ? open->gain.value_or(0) : 0;
    if (!open || run.state != RunState::Running || gain <= 2 * dealings.dismissedGain) {
        return false;
    }
    ask(tr("The run can end %1 sooner with a new plan that %2.")
            .arg(qt(formatDuration(gain)), qt(printable(open->text))),
        {{tr("Re-p&lan"), [this] { request(workspace_.monitor.shown(), {}); }},
         {tr("&Options…"), [this] { showDialog(); }},
         {tr("&Keep the Plan"), [this, gain, id = run.plan->id] {
              dealings_[id].dismissedGain = gain;
              follow();
          }}});
    return true;
}

bool FeedbackNotice::tellActions(const Run& run, const Dealings& dealings) {
    constexpr std::size_t mostTold = 3;
    const std::span<const ActionTaken> all = run.history.actions();
    if (all.size() <= dealings.actionsRead) {
        return false;
    }
    QStringList sentences;
    for (const ActionTaken& action :
         all.last(std::min(all.size() - dealings.actionsRead, mostTold))) {
        sentences += qt(printable(action.text));
    }
    ask(sentences.join(' '), {{tr("All Ac&tions…"), [this] { showDialog(); }},
                              {tr("&Close"), [this, count = all.size(), id = run.plan->id] {
                                   dealings_[id].actionsRead = count;
                                   follow();
                               }}});
    return true;
}

void FeedbackNotice::request(std::shared_ptr<const RunSnapshot> snapshot, const Wishes& wishes) {
    asking_.start([this, snapshot = std::move(snapshot), wishes](const Progress&) {
        const Run& run = snapshot->run;
        return [this, id = run.plan->id, read = run.history.actions().size(),
                asked = requestReplan(run, wishes)] {
            dealings_[id] = {.actionsRead = read, .request = asked};
            follow();
        };
    });
}

} // namespace forerun
