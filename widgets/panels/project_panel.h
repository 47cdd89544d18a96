// The project's workflows, pools, models, runs and records, and the active workflow's parameters.
#pragma once

#include "widgets/document/workspace.h"

#include <QWidget>

#include <set>

class QTableView;
class QTreeWidget;
class QTreeWidgetItem;

namespace forerun {

class TextTableModel;

class ProjectPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProjectPanel(Workspace& workspace);

private:
    void showEntries();
    void showRuns();
    void showRecords();
    void showParameters();
    void activate(const QTreeWidgetItem* item);
    void removeCurrent();
    void removeRecords(EntryId id);
    void setParameter(int row, const QString& text);

    Workspace& workspace_;
    Document& document_;
    RunViewer& runViewer_;
    QTreeWidget* tree_;
    TextTableModel* parameters_;
    QTableView* parameterTable_;
    std::filesystem::path markedRun_;
    std::set<EntryId> leaving_; ///< Records that go once the models have been fitted without them.
    BackgroundJob refitting_;
};

} // namespace forerun
