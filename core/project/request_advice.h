// Request advice for a project: from its records, their fits, and the tasks of its workflow.
#pragma once

#include "core/planning/advice.h"
#include "core/project/study.h"

namespace forerun {

constexpr double leastScale = 0.01;
constexpr double mostScale = 10'000;

struct AdviceQuestion {
    double risk = defaultRisk;
    /// Without any, a kind's tasks in the active workflow, or else the inputs that were recorded.
    std::vector<Scope> inputs;
    double scale = 1; ///< How many times larger the input of every job will be.
};

/// It points into the fit's records.
KindHistory historyOf(const GroupFit& fit, const std::set<std::string>& excluded = {});

/// The project's options, with a preference for laws in what the question varies.
FitOptions fitOptionsFor(const Project& project, const AdviceQuestion& question);

/// A request for each of `fits`, which are of the project's records.
Advice adviceOf(const Project& project, const std::vector<GroupFit>& fits,
                const AdviceQuestion& question, Warnings& warnings, const Progress& progress = {});

} // namespace forerun
