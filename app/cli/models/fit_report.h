// What `fit` says of a law, to people and to scripts.
#pragma once

#include "core/models/scaling/record_fit.h"

namespace forerun::cli {

/// What is asked of every law.
struct Questions {
    std::vector<Scope> points;
    std::optional<Machine> machine;
    double assumedSpread = defaultSpread;
};

std::string fitText(const GroupFit& fit, const Questions& questions);
/// An entry for each law, except that memory and output size go inside that of the time.
void appendFit(Tree& models, const GroupFit& fit, const Questions& questions);

} // namespace forerun::cli
