// Keeps a copy of the document while it has unsaved changes, and finds those that crashes left.
#pragma once

#include "widgets/document/disk/autosave_slot.h"
#include "widgets/document/document.h"

#include <QTimer>

namespace forerun {

class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(Document& document, const QString& folder);

    static QString usualFolder();

    /// Whether the disk has yet to catch up with the document.
    bool isPending() const { return timer_.isActive() || job_.isRunning(); }
    /// The user has given the unsaved changes up.
    void discardOwn();

    /// The newest work that a crash left, or null. No other window offers it meanwhile.
    const AutosaveSlot* offer() const { return offers_.empty() ? nullptr : offers_.front().get(); }
    /// Replaces the document.
    void recoverOffer();
    void discardOffer();
    /// Leaves it for the next start.
    void postponeOffer();

signals:
    void offerChanged();
    void written();
    void failed(const forerun::Diagnostic& error);

private:
    void followDocument();
    void write();
    void adopt(const QString& copy);
    void removeLater(std::shared_ptr<AutosaveSlot> slot);

    Document& document_;
    std::shared_ptr<AutosaveSlot> own_; ///< Used only by the job, whose runs take turns.
    std::vector<std::shared_ptr<AutosaveSlot>> offers_;
    bool hasCopy_ = false;
    QTimer timer_;
    Activity unseen_; ///< Not the window's, whose progress bar would flicker.
    BackgroundJob job_{unseen_, {}};
};

} // namespace forerun
