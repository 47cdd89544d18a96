// Offers the work that a crash left behind, and says so when autosaving fails.
#pragma once

#include "app/workbench/file_actions.h"
#include "widgets/document/disk/autosave.h"
#include "widgets/panels/notice_bar.h"

namespace forerun {

class RecoveryNotice : public NoticeBar {
    Q_OBJECT

public:
    RecoveryNotice(Document& document, FileActions& files, const QString& folder, QWidget& parent);

    Autosave& autosave() { return autosave_; }

private:
    void showOffer();
    void showFailure(const Diagnostic& error);

    FileActions& files_;
    Autosave autosave_;
    bool failureDismissed_ = false;
};

} // namespace forerun
