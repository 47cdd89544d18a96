#include "core/project/known_machines.h"

#include "core/execution/demo/examples.h"
#include "core/project/open.h"

namespace forerun {

const std::vector<Machine>& knownMachines() {
    static const std::vector<Machine> machines = [] {
        const std::filesystem::path file = examplesFolder() / "kernels/machines.yaml";
        std::vector<Machine> found;
        if (std::error_code absent; exists(file, absent)) {
            Warnings none;
            const Pool pool = openFile(file, none).project.pool();
            for (const ClusterId id : pool.clusters.ids()) {
                found.push_back(pool.machineOf(id));
            }
        }
        return found;
    }();
    return machines;
}

} // namespace forerun
