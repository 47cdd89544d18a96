// Which of the workflow's runs the window watches, and which it is compared with. It only reads:
// no run starts or stops with it.
#pragma once

#include "widgets/document/document.h"
#include "widgets/document/runs/run_follower.h"
#include "widgets/document/runs/run_list.h"

namespace forerun {

class RunMonitor : public QObject {
    Q_OBJECT

public:
    RunMonitor(Document& document, Activity& activity);

    const RunList& list() const { return list_; }
    /// Either may be null.
    const std::shared_ptr<const RunSnapshot>& shown() const { return shown_.snapshot(); }
    const std::shared_ptr<const RunSnapshot>& compared() const { return compared_.snapshot(); }
    const RunFollower& follower() const { return shown_; }
    const std::filesystem::path& comparedFolder() const { return compared_.folder(); }
    /// The shown run if it deserves the headline and the inspector: it is going, or is looked at.
    const RunSnapshot* prominent() const;

    /// Any run's folder, or another engine's log.
    void show(const std::filesystem::path& folder);
    /// Of the jobs of the log on show.
    void setTotal(std::size_t total) { shown_.setLogTerms({document_.project(), total}); }
    /// An empty path means the plan.
    void compareWith(const std::filesystem::path& folder) { compared_.follow(folder); }
    /// The Monitor view says whether it is in front.
    void setInFront(bool inFront);
    bool isInFront() const { return inFront_; }

signals:
    void changed();
    /// The user has asked to see a run.
    void wanted();

private:
    void reset();
    void followProject();
    void attach();
    void followRun();

    Document& document_;
    std::optional<EntryId> workflowId_;
    bool inFront_ = false;
    bool awaitsChoice_ = false; ///< The user has chosen a run, which is still being read.
    std::optional<RunState> lastState_;
    std::vector<std::filesystem::path> seenRunning_;
    RunList list_;
    RunFollower shown_;
    RunFollower compared_;
};

} // namespace forerun
