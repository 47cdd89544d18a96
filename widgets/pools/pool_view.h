// The Resources view: the pool's clusters and network as tables, with the plan's use of them.
#pragma once

#include "widgets/document/workspace.h"

#include <QWidget>

class QLabel;
class QTableView;

namespace forerun {

class TextTableModel;

class PoolView : public QWidget {
    Q_OBJECT

public:
    explicit PoolView(Workspace& workspace);

private:
    void refresh();
    void showClusters(const Pool& pool);
    void showNetwork(const Pool& pool);
    void followSelection();
    /// Sets a key of the map that `find` picks out of the pool's tree.
    void edit(const std::function<Tree&(Tree& root)>& find, const std::string& key,
              const QString& text);

    Workspace& workspace_;
    QLabel* title_;
    QLabel* totals_;
    TextTableModel* clusters_;
    TextTableModel* network_;
    QTableView* clusterTable_;
};

} // namespace forerun
