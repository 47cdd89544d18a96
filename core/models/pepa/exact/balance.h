// Solves the balance equations of a chain.
#pragma once

#include "core/models/pepa/exact/chain.h"

namespace forerun::pepa {

/// Scaled to add up to one.
std::vector<double> normalised(std::vector<double> weights);

struct Balance {
    std::vector<double> chances; ///< For each state. Empty if the solver did not converge.
    double residual = 0;         ///< The share of all flow that is out of balance.
};

/// `members` marks the chain's only closed class, which has at least two states.
Balance balanceOf(const Chain& chain, const std::vector<bool>& members,
                  const Progress& progress = {});

} // namespace forerun::pepa
