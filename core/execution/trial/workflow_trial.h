// Runs a whole workflow on this computer over a grid of its parameters, each time in a scratch
// folder, and so measures every step.
#pragma once

#include "core/execution/trial/workflow_trial_file.h"
#include "core/prediction/model.h"

namespace forerun {

struct Run;

struct WorkflowTrial {
    /// Its scans, repeats, seed, machine and file count, and its time limit holds for each task.
    Trial grid;
    std::shared_ptr<const Workflow> workflow;
    ModelLibrary models;
    bool adoptCommands = false;
};

struct StepFailure {
    std::string task;
    std::vector<std::string> output; ///< Its last lines. The log went with the scratch folder.
};

/// It is used as a `TrialRunner` is, with a run of the workflow for a run of the command.
class WorkflowTrialRunner {
public:
    /// Throws `InputError`, as does `runNext`. Both add to `warnings`, which must outlive this.
    WorkflowTrialRunner(WorkflowTrial trial, Warnings& warnings);

    const std::vector<TrialRun>& runs() const { return runs_; }
    /// It falls when a run fails, as that point is not repeated.
    std::size_t total() const { return runs_.size() + missing_.size(); }
    bool finished() const { return missing_.empty(); }
    const TrialPoint& nextPoint() const { return points_[missing_.back().point]; }
    /// The first of each kind of task. Each has its cause in the warnings.
    const std::vector<StepFailure>& failures() const { return failures_; }

    /// A run that is cancelled leaves no row, no process and no scratch folder.
    void runNext(const Progress& progress = {});

private:
    Workflow workflowAt(const TrialPoint& point) const;
    void noteFailures(const Run& run, const TrialPoint& point);

    Warnings& warnings_;
    WorkflowTrial trial_;
    WorkflowTrialFile file_;
    std::vector<TrialPoint> points_;
    std::vector<TrialRun> runs_;
    std::vector<TrialSlot> missing_; ///< The next is the last.
    std::vector<std::string> failedKinds_;
    std::vector<StepFailure> failures_;
};

} // namespace forerun
