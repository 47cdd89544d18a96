#include "app/workbench/feedback/remembered_reactions.h"

#include "core/workflow/workflow.h"
#include "widgets/common/facts/words.h"

#include <QCryptographicHash>
#include <QSettings>

namespace forerun {
namespace {

QString reactionsKeyOf(const Workflow& workflow) {
    const std::string subject = workflow.workdir.string() + '\0' + workflow.name;
    return QStringLiteral("reactions/") +
           QString::fromLatin1(
               QCryptographicHash::hash(QByteArrayView(subject), QCryptographicHash::Sha256)
                   .toHex());
}

} // namespace

// The command comes first, and then the names of the actions.
Reactions rememberedReactions(const Workflow& workflow) {
    const QStringList kept = QSettings().value(reactionsKeyOf(workflow)).toStringList();
    Reactions reactions{.command = kept.value(0).toStdString()};
    for (const Action action : {Action::Replan, Action::Avoid, Action::Restart, Action::Notify}) {
        if (kept.indexOf(qt(nameOf(action)), 1) > 0) {
            reactions.actions.insert(action);
        }
    }
    return reactions;
}

void rememberReactions(const Workflow& workflow, const Reactions& reactions) {
    if (reactions == Reactions()) {
        QSettings().remove(reactionsKeyOf(workflow));
        return;
    }
    QStringList kept{qt(reactions.command)};
    for (const std::string& name : reactions.names()) {
        kept += qt(name);
    }
    QSettings().setValue(reactionsKeyOf(workflow), kept);
}

} // namespace forerun
