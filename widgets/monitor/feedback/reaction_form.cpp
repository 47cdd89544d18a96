#include "widgets/monitor/feedback/reaction_form.h"

#include "widgets/common/controls.h"
#include "widgets/common/facts/words.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>

namespace forerun {

ReactionForm::ReactionForm(const Reactions& reactions)
    : command_(new QLineEdit(qt(reactions.command))) {
    auto* row = new QHBoxLayout;
    for (const Action action : {Action::Replan, Action::Avoid, Action::Restart, Action::Notify}) {
        auto* box = boxes_[action] = new QCheckBox(labelOf(action));
        box->setAccessibleName(labelOf(action).remove('&'));
        box->setToolTip(hintFor(action));
        box->setChecked(reactions.has(action));
        row->addWidget(box);
    }
    row->addStretch();
    command_->setAccessibleName(tr("Command on a violation"));
    command_->setPlaceholderText(
        tr("None. It would find the facts in $FORERUN_TASK, $FORERUN_CAUSE, …"));
    command_->setToolTip(hintFor(Action::Command));
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->addRow(mutedLabel(tr("On a violation")), row);
    QLabel* label = mutedLabel(labelOf(Action::Command));
    label->setBuddy(command_);
    form->addRow(label, command_);
}

Reactions ReactionForm::reactions() const {
    Reactions chosen = reactionsOf({}, command_->text().toStdString());
    for (const auto& [action, box] : boxes_) {
        if (box->isChecked()) {
            chosen.actions.insert(action);
        }
    }
    return chosen;
}

QString ReactionForm::summaryOf(const Reactions& reactions) {
    QStringList labels;
    for (const Action action : reactions.actions) {
        labels += labelOf(action).remove('&');
    }
    return labels.join(QStringLiteral(", "));
}

QString ReactionForm::labelOf(Action action) {
    switch (action) {
    case Action::Replan:
        return tr("Re-p&lan");
    case Action::Avoid:
        return tr("A&void the node");
    case Action::Restart:
        return tr("Restart the task &elsewhere");
    case Action::Notify:
        return tr("Notify the &desktop");
    case Action::Command:
        break;
    }
    return tr("Run a c&ommand");
}

QString ReactionForm::hintFor(Action action) {
    switch (action) {
    case Action::Replan:
        return tr("Moves tasks that have not started, if that gains at least 5% of the time left");
    case Action::Avoid:
        return tr("Sends no more tasks to a node whose cores or memory other load holds");
    case Action::Restart:
        return tr("Stops the task and starts it on another node, once, without using its retries");
    case Action::Notify:
        return tr("Works with this window closed, through notify-send");
    case Action::Command:
        break;
    }
    return tr("Runs with bash in the working folder, at most twice a minute");
}

} // namespace forerun
