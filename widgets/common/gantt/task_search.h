// A field that finds tasks by a part of their name or kind. Enter selects the next match.
#pragma once

#include "widgets/document/workspace.h"

#include <QLineEdit>

class QLabel;

namespace forerun {

class TaskSearch : public QWidget {
    Q_OBJECT

public:
    /// Ctrl+F anywhere inside `view` comes here.
    TaskSearch(Workspace& workspace, QWidget& view);

    bool isActive() const { return !field_->text().isEmpty(); }
    bool matches(TaskId task) const { return matches_[task]; }
    IdVector<TaskId, bool> matchesIn(const TaskGraph& graph) const;
    /// Counts and selects in this graph instead of the workflow's, until it is given null.
    void searchIn(std::shared_ptr<const TaskGraph> graph);

signals:
    void changed();

private:
    const TaskGraph* graph() const;
    void search();
    void selectNext(bool backwards);
    bool eventFilter(QObject* watched, QEvent* event) override;

    Workspace& workspace_;
    QLineEdit* field_;
    QLabel* count_;
    std::shared_ptr<const TaskGraph> otherGraph_;
    IdVector<TaskId, bool> matches_;
    std::vector<TaskId> inOrder_;
};

} // namespace forerun
