// The commands about PEPA models and failures.
#pragma once

#include "app/cli/commands.h"
#include "core/execution/run/run.h"
#include "core/models/pepa/exact/state_space.h"
#include "core/models/pepa/simulation/simulation.h"

namespace forerun::cli {

struct PepaOptions {
    std::string file;
    std::string model;
    std::vector<std::string> settings;
    std::vector<std::string> without;
    bool withoutFailures = false;
    bool equations = false;
    bool fluid = false;
    bool deadlock = false;
    bool steady = false;
    bool transient = false;
    bool passage = false;
    bool simulate = false;
    std::string times;
    std::string until;
    std::string from;
    std::string sweep;
    std::vector<std::string> shown;
    std::size_t mostStates = pepa::usualStateLimit;
    pepa::Experiment experiment;
    std::string csvFile;
};

struct FailureOptions : PlanInputs {
    Sampling sampling;
    std::string kind;
    std::string output;
    bool estimates = false;
};

struct PerformabilityOptions {
    PepaOptions pepa;
    FailureOptions failures;
};

Answer runPepa(const PepaOptions& options, Invocation& invocation);
Answer runFailures(const FailureOptions& options, Invocation& invocation);

/// For `status`. Throws `InputError` for a run without like jobs.
void addJobCurve(Answer& answer, const Run& run);

} // namespace forerun::cli
