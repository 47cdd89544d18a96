// Selects first and schedules second, as VGrADS does: a workflow is planned on a virtual grid, and
// not on all of a large pool.
#pragma once

#include "core/pool/query/select.h"
#include "core/prediction/workload.h"

namespace forerun {

/// The words of `planning.select` that are no query.
inline constexpr std::string_view selectAll = "all";
inline constexpr std::string_view selectDerived = "auto";

/// Above this, the query is derived unless the workflow says otherwise.
inline constexpr std::size_t clustersOfLargePool = 64;

/// By the model of the first task of that step or kind, in its narrowest shape. Both must outlive
/// the result.
query::StepPaces stepPacesOf(const Workload& workload, const Pool& pool);

/// The query is sound, and nothing matches it.
class NoGrid : public InputError {
public:
    explicit NoGrid(const std::string& why)
        : InputError({}, "the pool has no grid for the query. " + why.substr(0, why.size() - 1),
                     "ask for less") {}
};

struct ChosenGrid {
    Pool pool;
    std::string query; ///< Empty if it is the whole pool.
};

/// The best of the grids that the derived queries find.
ChosenGrid derivedGrid(const Workload& workload, const Pool& pool, const Progress& progress = {});

/// The nodes that the workflow's `planning.select` asks for. Clusters that hold its inputs stay, as
/// unavailable if they are not chosen. Throws `InputError` and `NoGrid`.
ChosenGrid chooseGrid(const Workload& workload, const Pool& pool, const Progress& progress = {});

} // namespace forerun
