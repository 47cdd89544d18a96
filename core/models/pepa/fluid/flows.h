// The right-hand side of the fluid equations: a population flows by each move at its apparent rate.
#pragma once

#include "core/math/dual.h"
#include "core/models/pepa/system.h"

namespace forerun::pepa {

/// It works on shares of each component's size, so that the work does not depend on the sizes.
class Flows {
public:
    /// `system` must outlive it.
    explicit Flows(const System& system);

    /// What a share of 1 stands for, in each slot.
    const std::vector<double>& sizes() const { return sizes_; }

    /// For `double` and `Dual`.
    template <class Number>
    void slopesAt(std::span<const Number> shares, std::span<Number> slopes);

private:
    void setRates(std::span<const double> rates);

    const System& system_;
    std::vector<double> sizes_;
    std::vector<double> haste_;  ///< For each move: 1, or what makes a weight a rate.
    std::vector<double> speeds_; ///< For each move, its flow at a share of 1.
};

} // namespace forerun::pepa
