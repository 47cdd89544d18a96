// What `plan`, `deadline` and `run` are given to plan, and how.
#pragma once

#include "app/cli/inputs.h"
#include "core/scheduling/algorithms/algorithms.h"

namespace forerun::cli {

struct PlanInputs {
    std::string file;
    std::string poolFile;
    Choice choice;
    std::string algorithm;
    Effort effort;
    // These replace what the workflow says.
    std::vector<std::string> pins; ///< "task=cluster:node"
    std::string percentile;
    std::string deadline;
    bool contention = false;
    bool hybrid = false;
    bool noPack = false;
    bool ahead = false;
    bool reserve = false;
    std::string notice;
    std::optional<double> costLimit;
    bool cheapest = false;
    std::string select;
    std::string recovery;
};

struct PlanSubject {
    OpenedFile opened;
    std::shared_ptr<const Workflow> workflow;
    Pool pool;
    std::string algorithm;
};

PlanSubject readPlanInputs(const PlanInputs& inputs, Warnings& warnings);

/// The chosen workflow, with the wishes of the command line.
std::shared_ptr<const Workflow> wishedWorkflow(const OpenedFile& opened, const PlanInputs& inputs,
                                               const Pool& pool);

/// The seconds of `--budget`.
double budgetOf(const std::string& text);

} // namespace forerun::cli
