// Measurements of a pool's bandwidth, latency and load over time, and what they forecast.
#pragma once

#include "core/base/diagnostic.h"
#include "core/math/next_value.h"
#include "core/pool/pool.h"
#include "core/records/groups.h"

#include <array>

namespace forerun {

enum class Gauge : std::uint8_t { Bandwidth, Latency, Load };

inline constexpr std::array allGauges{Gauge::Bandwidth, Gauge::Latency, Gauge::Load};

/// "bandwidth", ...
std::string_view nameOf(Gauge gauge);
std::string formatReading(Gauge gauge, double value);

/// Stands for this computer, and so for all local clusters, unless a cluster has that name.
inline constexpr std::string_view hereName = "here";

/// What was measured at one time between two clusters. The load is that of the first.
struct Sounding {
    double time = 0; ///< Unix time.
    std::string from;
    std::string to;
    std::array<std::optional<double>, allGauges.size()> values;

    std::optional<double>& operator[](Gauge gauge) {
        return values[static_cast<std::size_t>(gauge)];
    }
    std::optional<double> operator[](Gauge gauge) const {
        return values[static_cast<std::size_t>(gauge)];
    }
};

/// As a project keeps them.
RecordSet seriesSetOf(std::string name, const std::vector<Sounding>& soundings);

struct GaugeSeries {
    Gauge gauge = Gauge::Bandwidth;
    std::string from; ///< A link holds both ways, so its two names are in order.
    std::string to;   ///< Empty for a load.
    std::vector<double> times;
    std::vector<double> values;
    NextValue next;

    /// "fast", or "fast – slow".
    std::string place() const { return to.empty() ? from : from + " – " + to; }
};

std::vector<GaugeSeries> gaugeSeriesOf(const RecordSets& sets);

/// With the forecasts in the place of its own figures. Between two clusters that were each measured
/// only from here, files pass through this computer. Warns of series that name no cluster.
Pool withForecasts(Pool pool, const std::vector<GaugeSeries>& series, Warnings& warnings);

} // namespace forerun
