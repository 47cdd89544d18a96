#include "core/pool/pool.h"

#include <hwloc.h>

#include <memory>

namespace forerun {
namespace {

Cluster measureThisComputer() {
    hwloc_topology_t raw = nullptr;
    const bool created = hwloc_topology_init(&raw) == 0;
    const std::unique_ptr<hwloc_topology, void (*)(hwloc_topology_t)> topology(
        raw, hwloc_topology_destroy);
    if (!created || hwloc_topology_load(raw) != 0) {
        throw InputError({}, "cannot find out this computer's cores and memory",
                         "describe it in a pool file");
    }
    Cluster cluster{.name = "local", .local = true};
    cluster.cores = std::max(1, hwloc_get_nbobjs_by_type(raw, HWLOC_OBJ_PU));
    if (const auto bytes = hwloc_get_root_obj(raw)->total_memory; bytes > 0) {
        cluster.memory = static_cast<double>(bytes);
    }
    return cluster;
}

} // namespace

Pool thisComputer() {
    static const Cluster cluster = measureThisComputer();
    Pool pool{.name = "this computer"};
    pool.clusters.add(cluster);
    return pool;
}

} // namespace forerun
