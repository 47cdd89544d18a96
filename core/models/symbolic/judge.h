// Holds every claim, and every sum of claims, against what happened.
#pragma once

#include "core/base/cancellation.h"
#include "core/models/symbolic/evidence.h"
#include "core/models/symbolic/validation.h"

namespace forerun::symbolic {

/// For a claim that has none of its own. Counts must be exact.
using Tolerances = demand::ByAmount<double>;
Tolerances usualTolerances();

/// Throws `InputError` where a formula has no value in a run, or a run breaks a condition.
Validation judge(const Evidence& evidence, const Tolerances& tolerances,
                 const Progress& progress = {});

} // namespace forerun::symbolic
