// A model solved again for each of some values of one constant.
#pragma once

#include "core/models/pepa/finish.h"

namespace forerun::pepa {

struct SweepPoint {
    double value = 0;
    std::optional<Finish> finish;    ///< If the sweep has no time, and there is a goal.
    std::vector<double> populations; ///< Fluid, at the time of the sweep.
};

struct Sweep {
    std::string constant;
    std::vector<double> values;
    std::string until;          ///< As `goalOf` takes it. Empty means the model's own.
    std::optional<double> time; ///< If absent, it is the finish that is wanted.
};

/// Throws `InputError`.
std::vector<SweepPoint> sweepOf(const Syntax& syntax, Settings settings, const Sweep& sweep,
                                const Progress& progress = {});

} // namespace forerun::pepa
