// Samples gathered by where they were taken, in the form that the search for a law works on.
#pragma once

#include "core/models/scaling/law.h"

namespace forerun::scaling {

/// Errors are relative, so values are compared by their logarithms. Below `floor` the logarithm
/// goes on as a straight line, which lets zeros take part.
struct LogScale {
    double floor = 1;

    double of(double value) const;
    double slope(double value) const { return 1 / std::max(value, floor); }
    double valueOf(double level) const;
};

struct Reading {
    Position at{};
    double value = 0;
    std::size_t sample = 0; ///< Its place in the series.
    bool isGuess = false;   ///< It stands in for a run that was cut short.
};

struct Point {
    Position at{};
    double level = 0;   ///< The mean of its readings on the log scale.
    double squares = 0; ///< Of their deviations from that.
    std::vector<std::size_t> samples;
    bool isFirm = false; ///< Repeats or a lower bound vouch for it, so it is no outlier.

    std::size_t count() const { return samples.size(); }
};

struct Points {
    std::vector<Axis> axes;
    LogScale scale;
    std::vector<Point> all;
    std::vector<std::size_t> outliers; ///< The samples that were left out.

    /// The readings beyond the first at each point, which tell the noise whatever the law is.
    double repeats() const;
    double squaresOfRepeats() const;
};

/// Leaves out a reading that is far from the others at its point, and thins very many points.
/// There must be a reading above zero.
Points pointsOf(const std::vector<std::string>& parameters, std::vector<Reading> readings);

/// The same with only some of the points, and the axes cut to those.
Points withPoints(const Points& points, std::vector<Point> some);

/// The middle value; there must be one.
double medianOf(std::vector<double> values);

} // namespace forerun::scaling
