// Which cluster the Queues page is about, and where its waits come from. A choice is an edit of
// the pool. Without a pool, it only picks a log to look at.
#pragma once

#include "widgets/document/workspace.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace forerun {

class QueueChoice : public QWidget {
    Q_OBJECT

public:
    explicit QueueChoice(Workspace& workspace);

    /// The chosen one. Without a pool, a stand-in that has the chosen log.
    const Cluster& cluster() const { return cluster_; }

    /// Those that its log has, and the one that counts.
    void showQueues(const std::vector<std::string>& names, std::size_t current);

signals:
    /// By a choice that is no edit of the project.
    void changed();

private:
    void addField(const QString& label, QWidget* field);
    void refresh();
    void setQueue(const Queue& queue);
    void commitWait();

    Workspace& workspace_;
    QComboBox* clusters_;
    QComboBox* logs_;
    QComboBox* queues_;
    QLineEdit* wait_;
    std::map<QWidget*, QWidget*> labels_;
    Cluster cluster_;
};

} // namespace forerun
