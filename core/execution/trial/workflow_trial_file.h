// The CSV of a workflow's trial, which is also its memory of what has been run. Each attempt is one
// line, and the lines of a run are saved together or not at all.
#pragma once

#include "core/execution/trial/trial.h"
#include "core/workflow/task_graph.h"

namespace forerun {

/// The attempts of one run of a workflow, as if they were one command's.
TrialRun summaryOfRun(const std::vector<Record>& records, TrialRun run);

class WorkflowTrialFile {
public:
    /// Throws `InputError` if the file cannot be written, or is not of this workflow and these
    /// parameters.
    WorkflowTrialFile(const Trial& grid, const Workflow& workflow);

    /// The whole run that the file held when it was opened, for this machine.
    std::optional<TrialRun> earlier(const TrialPoint& point, int repeat) const;
    /// It is on the disk when this returns. The attempts of a run that failed are measurements
    /// too, but it is still due.
    void append(const TrialRun& run, const std::vector<Record>& records,
                const TaskGraph& graph) const;

private:
    std::vector<std::string> headings() const;
    /// The headings alone for a new file.
    std::string textSoFar() const;
    void read(const std::string& text);

    Trial grid_;
    std::vector<std::string> others_; ///< The columns of parameters that are not scanned.
    std::string identity_;
    std::map<std::pair<std::string, int>, std::vector<Record>> earlier_;
};

} // namespace forerun
