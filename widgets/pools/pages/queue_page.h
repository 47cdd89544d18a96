// How long a job waits in a cluster's queue, and how well such answers have held.
#pragma once

#include "core/records/queues/queue_study.h"
#include "widgets/pools/pages/pool_page.h"

class QLineEdit;
class QSpinBox;

namespace forerun {

class QueueChoice;

class QueuePage : public PoolPage {
    Q_OBJECT

public:
    explicit QueuePage(Workspace& workspace);

private:
    struct Finding {
        std::vector<std::string> queues;
        std::size_t queue = 0;
        std::size_t jobs = 0; ///< If there are none, the study has only what the pool declares.
        QueueStudy study;
    };

    static Finding find(const Cluster& cluster, const RecordSets& sets, JobAsk ask,
                        const Progress& progress);

    void study(const Project& project) override;
    void draw() override;
    QString basisText() const;

    QueueChoice* choice_;
    QSpinBox* cores_;
    QLineEdit* time_;
    Plot* waits_;
    Plot* coverage_;
    Plot* sizes_;
    Finding finding_;
};

} // namespace forerun
