// Errors and warnings, in place of dialogs. It is hidden while there are none.
#pragma once

#include "widgets/document/workspace.h"

#include <QListWidget>

namespace forerun {

class ProblemsPanel : public QListWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(Workspace& workspace);

    /// Errors first.
    const Warnings& problems() const { return problems_; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void fitHeight();
    void goToCause(const QListWidgetItem* item);

    Workspace& workspace_;
    Warnings problems_;
};

} // namespace forerun
