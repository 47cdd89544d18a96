// A run's contract on its like jobs: how many are done, against the curve of their PEPA model.
#pragma once

#include "core/execution/run/run.h"
#include "core/formats/pepa/farm_model.h"

namespace forerun {

/// The curve may be so much late before a run counts as behind it.
inline constexpr double jobCurveTolerance = 0.1;

/// What the plan at launch promises. It is the same all through a run.
struct JobPromise {
    Farm farm;
    pepa::Course course;
};

/// Throws `InputError` unless the run has like jobs whose times are known.
JobPromise jobPromiseOf(const RunPlan& plan, const Progress& progress = {});

struct JobStanding {
    double origin = 0;        ///< The promise counts from the start of the first job.
    std::vector<double> ends; ///< Of the jobs that are done, ascending.
    Range expected;           ///< So many should be by now. Its median is the mean.
    bool isBehind = false;
    /// Solved again from how many wait, run and are done, with times from now. Absent once the run
    /// is over, or a job cannot be done any more.
    std::optional<pepa::Course> rest;
};

JobStanding jobStandingOf(const Run& run, const JobPromise& promise, const Progress& progress = {});

} // namespace forerun
