// The project's workflows, pools and models, and the active workflow's parameters.
#pragma once

#include "widgets/document/workspace.h"

#include <QWidget>

class QTableView;
class QTreeWidget;
class QTreeWidgetItem;

namespace forerun {

class TextTableModel;

class ProjectPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProjectPanel(Document& document);

private:
    void showEntries();
    void showParameters();
    void activate(const QTreeWidgetItem* item);
    void removeCurrent();
    void setParameter(int row, const QString& text);

    Document& document_;
    QTreeWidget* tree_;
    TextTableModel* parameters_;
    QTableView* parameterTable_;
};

} // namespace forerun
