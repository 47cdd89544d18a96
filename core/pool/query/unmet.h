// Why no cluster meets a condition.
#pragma once

#include "core/pool/query/query.h"

namespace forerun::query {

/// "no cluster has Memory >= 64GiB: the most is 32 GiB". Empty if an available cluster meets it.
std::string whyNoClusterMeets(const Expression& condition, const Pool& pool, const Query& query);

} // namespace forerun::query
