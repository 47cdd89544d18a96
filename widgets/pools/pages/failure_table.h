// How each cluster's nodes fail, as an editable table beside what the records tell.
#pragma once

#include "core/records/node_failures.h"
#include "widgets/common/table_section.h"
#include "widgets/document/workspace.h"

namespace forerun {

class FailureTable : public TableSection {
    Q_OBJECT

public:
    explicit FailureTable(Workspace& workspace);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void count();
    void refresh();
    static QString evidenceOf(const FailureCount& count);
    void takeFromRecords();

    Workspace& workspace_;
    std::map<std::string, FailureCount> counts_; ///< By cluster.
    QAction* take_;
    BackgroundJob counting_;
};

} // namespace forerun
