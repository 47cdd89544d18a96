// Measurements of one amount, such as a time, at several values of some parameters.
#pragma once

#include <string>
#include <vector>

namespace forerun {

struct Sample {
    std::vector<double> at; ///< A value for each parameter of its series.
    double value = 0;       ///< Finite, and zero or more.
    bool censored = false;  ///< The true value is at least this.
};

struct Series {
    std::vector<std::string> parameters;
    std::vector<Sample> samples;
};

} // namespace forerun
