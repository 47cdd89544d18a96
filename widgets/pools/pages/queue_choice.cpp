#include "widgets/pools/pages/queue_choice.h"

#include "core/base/units.h"
#include "widgets/common/controls.h"
#include "widgets/common/facts/words.h"
#include "widgets/pools/pool_edits.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLineEdit>

namespace forerun {

namespace {

std::vector<std::string> logsIn(const Project& project) {
    std::vector<std::string> names;
    for (const auto& set : project.records.values()) {
        if (std::ranges::any_of(set->records, [](const Record& record) {
                return (record.start && record.wait) || record.values.find(submitTimeName);
            })) {
            names.push_back(set->name);
        }
    }
    return names;
}

void fillChoices(QComboBox& box, const std::vector<std::string>& names, const std::string& current,
                 const QString& unnamed = {}) {
    box.clear();
    for (const std::string& name : names) {
        box.addItem(name.empty() ? unnamed : qt(name), qt(name));
    }
    box.setCurrentIndex(box.findData(qt(current)));
}

} // namespace

QueueChoice::QueueChoice(Workspace& workspace)
    : workspace_(workspace), clusters_(new QComboBox), logs_(new QComboBox), queues_(new QComboBox),
      wait_(new QLineEdit) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    addField(tr("Cluster"), clusters_);
    addField(tr("Log"), logs_);
    addField(tr("Queue"), queues_);
    addField(tr("Usual wait"), wait_);
    wait_->setPlaceholderText(tr("none"));
    wait_->setMaximumWidth(80);
    for (QComboBox* box : {clusters_, logs_, queues_}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        box->setMaximumWidth(150);
    }

    connect(clusters_, &QComboBox::activated, this, [this] {
        workspace_.selection.select(Selection::Type::Cluster,
                                    clusters_->currentText().toStdString());
    });
    connect(logs_, &QComboBox::activated, this, [this] {
        setQueue({logs_->currentData().toString().toStdString(), {}, cluster_.queue.rows});
    });
    connect(queues_, &QComboBox::activated, this, [this] {
        setQueue({cluster_.queue.log, queues_->currentData().toString().toStdString(),
                  cluster_.queue.rows});
    });
    connect(wait_, &QLineEdit::editingFinished, this, &QueueChoice::commitWait);
    connect(&workspace.document, &Document::projectChanged, this, &QueueChoice::refresh);
    connect(&workspace.selection, &Selection::changed, this, &QueueChoice::refresh);
    refresh();
}

void QueueChoice::addField(const QString& label, QWidget* field) {
    field->setAccessibleName(label);
    QWidget* pair = labels_[field] = new QWidget;
    auto* row = new QHBoxLayout(pair);
    row->setContentsMargins(8, 0, 0, 0);
    row->addWidget(mutedLabel(label));
    row->addWidget(field);
    layout()->addWidget(pair);
}

void QueueChoice::showQueues(const std::vector<std::string>& names, std::size_t current) {
    fillChoices(*queues_, names, names.empty() ? "" : names[current], tr("unnamed"));
    labels_[queues_]->setVisible(names.size() > 1);
}

void QueueChoice::refresh() {
    const Project& project = workspace_.document.project();
    const Cluster before = cluster_;
    const auto pool = project.pools.active();
    std::vector<std::string> logs = logsIn(project);
    if (pool) {
        const Selection& selection = workspace_.selection;
        const std::string wanted =
            selection.type() == Selection::Type::Cluster ? selection.name() : cluster_.name;
        const auto queued = std::ranges::find_if(
            pool->clusters, [](const Cluster& one) { return one.queue != Queue(); });
        cluster_ = pool->clusters[pool->find(wanted).value_or(
            ClusterId(queued == pool->clusters.end() ? 0 : queued - pool->clusters.begin()))];
        fillChoices(*clusters_, pool->clusterNames(), cluster_.name);
        logs.insert(logs.begin(), "");
        if (std::ranges::count(logs, cluster_.queue.log) == 0) {
            logs.push_back(cluster_.queue.log);
        }
    } else if (std::ranges::count(logs, cluster_.queue.log) == 0) {
        cluster_ = {.queue = {logs.empty() ? "" : logs.front()}};
    }
    fillChoices(*logs_, logs, cluster_.queue.log,
                cluster_.slurm ? tr("its partition's jobs") : tr("none"));
    const std::vector<Queue::Row>& rows = cluster_.queue.rows;
    wait_->setText(rows.size() == 1 ? qt(exactQuantity(rows.front().wait.mean(), dimension::time))
                                    : QString());
    labels_[clusters_]->setVisible(pool != nullptr);
    labels_[wait_]->setVisible(pool && cluster_.queue.log.empty() && rows.size() <= 1);
    if (cluster_ != before) {
        emit changed();
    }
}

void QueueChoice::setQueue(const Queue& queue) {
    if (const auto pool = workspace_.document.project().pools.active()) {
        PoolEdits(workspace_.document).setQueue(pool->find(cluster_.name).value(), queue);
    } else {
        cluster_.queue = queue;
        emit changed();
    }
}

void QueueChoice::commitWait() {
    if (const auto pool = workspace_.document.project().pools.active();
        pool && wait_->isModified()) {
        wait_->setModified(false);
        PoolEdits(workspace_.document)
            .setUsualWait(pool->find(cluster_.name).value(), wait_->text());
        refresh();
    }
}

} // namespace forerun
