// The box that chooses between the plan and a past run.
#pragma once

#include "widgets/document/workspace.h"

#include <QComboBox>

namespace forerun {

class RunChoice : public QComboBox {
    Q_OBJECT

public:
    explicit RunChoice(Workspace& workspace);

private:
    void offerRuns();

    Workspace& workspace_;
    std::vector<std::pair<std::optional<EntryId>, RunViewer::Layout>> choices_; ///< By item.
};

} // namespace forerun
