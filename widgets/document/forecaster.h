// Keeps a forecast of the active workflow on the active pool, following every edit.
#pragma once

#include "core/project/forecast.h"
#include "widgets/document/document.h"

namespace forerun {

class Forecaster : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { NoWorkflow, Planning, Ready, Failed, Cancelled };

    Forecaster(const Document& document, Activity& activity);

    State state() const { return state_; }
    // While planning, these stay as they were, so that views do not flicker. Either may be null;
    // there is a workload but no forecast where a task fits no node.
    const std::shared_ptr<const Workload>& workload() const { return result_.workload; }
    const std::shared_ptr<const Forecast>& forecast() const { return result_.forecast; }
    /// The forecast is of the project as it stands, though the search for a better plan goes on.
    bool hasDraft() const { return hasDraft_; }
    /// The forecast is for the pool as it now stands, or for a part of it.
    bool isOfActivePool() const {
        return result_.forecast &&
               result_.project.pools.active() == document_.project().pools.active();
    }
    Warnings problems() const;
    const Effort& effort() const { return effort_; }

    void replan();
    /// As a share of the usual.
    void setEffort(double share);

signals:
    /// There is a new result.
    void changed();
    void stateChanged();

private:
    struct Result {
        Project project;
        std::shared_ptr<const Workload> workload;
        Warnings workloadProblems;
        std::shared_ptr<const Pool> pool; ///< With what the records tell of it.
        Warnings poolProblems;
        std::shared_ptr<const Forecast> forecast;
        Warnings planProblems;
    };

    static Result compute(const Project& project, const Result& last, const Effort& effort,
                          const Progress& progress, const std::function<void(Result)>& onDraft);
    static void informPool(Result& result, const Result& last, const Progress& progress);
    void publish(Result result, State state);

    const Document& document_;
    Result result_;
    State state_ = State::NoWorkflow;
    bool hasDraft_ = false;
    Effort effort_;
    BackgroundJob job_;
};

} // namespace forerun
