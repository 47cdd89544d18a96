// Snakemake's jobs as tasks, named by rule and wildcards, whichever output they were read from.
#pragma once

#include "core/formats/imported/workflow_builder.h"

namespace forerun::snakemake {

struct Job {
    std::string number;
    std::string rule;
    std::map<std::string, std::string> wildcards;
    std::vector<std::size_t> parents; ///< Positions in the list of jobs.
    bool costsNothing = false;
    int line = 0;
};

/// Such as "fit(site=lake)".
std::string jobName(const std::string& rule, const std::map<std::string, std::string>& wildcards);
StepId addJob(WorkflowBuilder& builder, const Job& job);
/// Adds the jobs of a printed graph, and their edges. Such a graph shows a wildcard only where it
/// is introduced, so the jobs of a rule that has several inherit what their parents agree on.
void addGraph(WorkflowBuilder& builder, std::vector<Job> jobs);

} // namespace forerun::snakemake
