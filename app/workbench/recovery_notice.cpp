#include "app/workbench/recovery_notice.h"

#include "widgets/common/facts/words.h"

namespace forerun {

RecoveryNotice::RecoveryNotice(Document& document, FileActions& files, const QString& folder,
                               QWidget& parent)
    : NoticeBar(tr("Autosave")), files_(files), autosave_(document, folder) {
    connect(&autosave_, &Autosave::offerChanged, this, &RecoveryNotice::showOffer);
    connect(&autosave_, &Autosave::written, this, &RecoveryNotice::showOffer);
    connect(&autosave_, &Autosave::failed, this, &RecoveryNotice::showFailure);
    setParent(&parent); // First, or an offer would open as a window of its own.
    showOffer();
}

void RecoveryNotice::showOffer() {
    const AutosaveSlot* offer = autosave_.offer();
    if (offer == nullptr) {
        hide();
        return;
    }
    const QString title = offer->label().title;
    ask(tr("Forerun ended unexpectedly, with unsaved changes to “%1” from %2.")
            .arg(title.isEmpty() ? tr("Untitled") : title,
                 offer->lastWritten().toString(tr("yyyy-MM-dd HH:mm"))),
        {{tr("Re&cover"), [this] { files_.whenSafe([this] { autosave_.recoverOffer(); }); }},
         {tr("&Discard"), [this] { autosave_.discardOffer(); }},
         {tr("&Later"), [this] { autosave_.postponeOffer(); }}});
}

void RecoveryNotice::showFailure(const Diagnostic& error) {
    if (failureDismissed_) {
        return;
    }
    ask(tr("Autosave failed, so a crash would lose your changes. %1: %2")
            .arg(qt(error.location.file), sentencesOf(error)),
        {{tr("&Dismiss"), [this] {
              failureDismissed_ = true;
              showOffer();
          }}});
}

} // namespace forerun
