// A law as equations.
#pragma once

#include "core/models/scaling/law.h"
#include "core/prediction/equations.h"

namespace forerun::scaling {

/// Adds the result `name`, which is `factor` times the law. Programs get each step of
/// `Law::estimate` that leads to the median, and people the likeliest candidate.
void addLaw(Equations& equations, const std::string& name, const Law& law, double factor,
            Readership readership);

} // namespace forerun::scaling
