// The Resources view: the active pool as tables and a picture, and its comparison with the others;
// and the pages on its queues, its reservations, queries for its nodes, and forecasts.
#pragma once

#include "widgets/document/workspace.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QTabWidget;

namespace forerun {

class ClusterTable;
class ComparisonTable;
class LinkTable;
class RatesLine;
class TopologyPicture;
struct ShownPool;

class PoolView : public QWidget {
    Q_OBJECT

public:
    explicit PoolView(Workspace& workspace);

    /// Of the pages after the first, as `--view` takes them.
    static QStringList pageNames() {
        return {"queues", "reservations", "select", "forecasts", "reliability"};
    }
    void showPage(const QString& name);

private:
    QWidget* makeHeading();
    QWidget* makeTools();
    void startRenaming();
    void refresh();
    static QString totalsOf(const ShownPool& shown);

    Workspace& workspace_;
    QLineEdit* name_;
    QLabel* totals_;
    RatesLine* rates_;
    ClusterTable* clusters_;
    LinkTable* links_;
    TopologyPicture* topology_;
    ComparisonTable* comparison_;
    QTabWidget* pages_;
};

} // namespace forerun
