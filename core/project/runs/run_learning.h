// Closes the loop: what a run measured joins the project, and its models are fitted again.
#pragma once

#include "core/execution/run/run_records.h"
#include "core/project/project.h"

namespace forerun {

/// What learning did to the predictions for one kind of task of the active workflow.
struct ModelChange {
    std::string kind;
    std::size_t newRecords = 0;
    std::string summaryBefore; ///< Empty if it had no time or model.
    std::string summaryAfter;
    /// Means over the kind's tasks, on a node of speed 1.
    std::optional<double> timeBefore;
    std::optional<double> timeAfter;
    std::optional<double> memoryBefore;
    std::optional<double> memoryAfter;
};

struct Lesson {
    Project project;
    std::vector<ModelChange> changes; ///< Empty, with the same project, if nothing was new.
};

/// For each kind of the active workflow that has more records in `after`.
std::vector<ModelChange> changesBetween(const Project& before, const Project& after);

/// The set's origin in the project is the run's folder. It teaches the workflow of the run's name,
/// or else the active one.
Lesson learnFrom(const Run& run, Project project, Warnings& warnings,
                 const Progress& progress = {});

/// Adds the table of a workflow's trial, and gives every kind of the named workflow that it
/// measured a learned model, even one that had another.
Lesson learnFromTrial(const std::filesystem::path& table, const std::string& workflowName,
                      const Project& project, Warnings& warnings, const Progress& progress = {});

/// The same project if it has no workflow of that name.
Project withActiveWorkflow(Project project, const std::string& name);

} // namespace forerun
