// What a core-hour of each cluster is worth in those of a machine of speed 1. The rates start from
// the declared speeds, and float with the jobs that were recorded on several machines.
#pragma once

#include "core/pool/pool.h"
#include "core/records/groups.h"

namespace forerun {

struct ExchangeRate {
    double rate = 1;
    std::size_t records = 0; ///< Those that moved it: their job also ran on another cluster.
    /// What it would cost at the pool's usual price for work. Absent if no cluster has a price.
    std::optional<double> fairPrice;
};

using ExchangeRates = IdVector<ClusterId, ExchangeRate>;

/// A job is a kind with the same parameters. A record's weight halves with each month by which it
/// is older than the latest, and a declared speed counts as one record.
ExchangeRates exchangeRatesOf(const Pool& pool, const RecordSets& sets);

/// Each cluster that has no price gets its fair one. If none has one, an hour at rate 1 costs 1.
Pool withFairPrices(Pool pool, const ExchangeRates& rates, Warnings& warnings);

} // namespace forerun
