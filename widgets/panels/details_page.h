// Shows all that is known about the selection. Its links select other tasks.
#pragma once

#include "widgets/document/workspace.h"

#include <QTextBrowser>

namespace forerun {

class DetailsPage : public QTextBrowser {
    Q_OBJECT

public:
    explicit DetailsPage(Workspace& workspace);

protected:
    void changeEvent(QEvent* event) override;

private:
    QString describeSelection() const;
    QString describeInRun(const RunSnapshot& snapshot) const;
    QString describeInPlan() const;
    void refresh();
    void follow(const QUrl& link);

    Workspace& workspace_;
    QString html_;
};

} // namespace forerun
