// Follows the fluid equations with error control. Only its source file includes Boost.Odeint.
#pragma once

#include "core/models/pepa/system.h"

#include <memory>

namespace forerun::pepa {

/// It takes Dormand-Prince steps until they have become tiny, and Rosenbrock steps from then on.
class Integrator {
public:
    /// `system` must outlive it.
    explicit Integrator(const System& system);
    ~Integrator();

    /// Where the last step began, and where it ended.
    double before() const;
    double now() const;

    /// Throws `InputError` if it cannot go on.
    void step();
    /// For each slot, at a time within the last step. None is negative, and each component's add
    /// up to its size.
    std::vector<double> countsAt(double time);

private:
    class Steppers;
    std::unique_ptr<Steppers> steppers_;
};

} // namespace forerun::pepa
