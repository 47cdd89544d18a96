// The pool's network and its links as an editable table.
#pragma once

#include "widgets/common/table_section.h"
#include "widgets/document/workspace.h"

namespace forerun {

class LinkTable : public TableSection {
    Q_OBJECT

public:
    explicit LinkTable(Workspace& workspace);

    void showPool(const Pool& pool);

private:
    void addLink();
    void edit(int row, int column, const QString& text);
    void updateTools();

    Workspace& workspace_;
    QAction* remove_ = nullptr;
};

} // namespace forerun
