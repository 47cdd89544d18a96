// A table of a pool's bandwidth, latency and load over time.
#pragma once

#include "core/formats/contents.h"
#include "core/formats/text/source.h"
#include "core/records/series.h"

namespace forerun {

bool isSeriesTable(const Source& source);
Contents readSeriesTable(const Source& source, Warnings& warnings);

/// The header that `seriesRow` goes under, with its line end.
inline constexpr std::string_view seriesHeader = "time,from,to,bandwidth,latency,load\n";

std::string seriesRow(const Sounding& sounding);

} // namespace forerun
