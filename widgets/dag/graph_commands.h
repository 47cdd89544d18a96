// Every edit of the graph as an action with a key, and the menu that lists them.
#pragma once

#include "widgets/dag/graph_canvas.h"

#include <QMenu>

namespace forerun {

class GraphCommands : public QMenu {
    Q_OBJECT

public:
    /// The keys work while the canvas has the focus.
    GraphCommands(Workspace& workspace, GraphCanvas& canvas);

private:
    void add(const QString& text, const QList<QKeySequence>& keys, std::function<void()> command);
    void addArrowKeys();
    WorkflowEdits edits() const { return WorkflowEdits(workspace_); }
    StepIds selectedSteps() const;

    void walk(QPointF direction, bool extend);
    void connectSelection();
    void selectNextEdge();
    void copy();
    void remove();

    Workspace& workspace_;
    GraphCanvas& canvas_;
    std::optional<QPoint> openedAt_;
    int edgeCard_ = 0; ///< The card whose edges `selectNextEdge` goes through.
};

} // namespace forerun
