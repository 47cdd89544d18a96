#include "core/formats/hwloc/hwloc_xml.h"

#include "core/base/amount_limits.h"
#include "core/base/text.h"
#include "core/formats/text/xml.h"

#include <fmt/format.h>

#include <algorithm>

namespace forerun {
namespace {

// libhwloc could load the file, but it reports no line, and may parse it with libxml2.
struct Hardware {
    int threads = 0;
    int cores = 0;
    double memory = 0;
    bool hasDevices = false;

    void count(pugi::xml_node parent, const XmlDocument& document) {
        for (const pugi::xml_node object : parent.children("object")) {
            const std::string type = document.require(object, "type");
            threads += type == "PU" ? 1 : 0;
            cores += type == "Core" ? 1 : 0;
            hasDevices = hasDevices || type == "PCIDev" || type == "OSDev";
            if (const auto local = object.attribute("local_memory")) {
                const auto bytes = parseNumber(local.value());
                if (!bytes || *bytes < 0 || memory + *bytes > largestAmount) {
                    throw InputError(document.locationOf(object),
                                     fmt::format("'local_memory' is {}", inQuotes(local.value())),
                                     "give a number of bytes");
                }
                memory += *bytes;
            }
            count(object, document);
        }
    }
};

} // namespace

bool isHwlocXml(const Source& source) {
    return xmlRootName(source.text()) == "topology";
}

Contents readHwlocXml(const Source& source, Warnings& warnings) {
    const XmlDocument document(source);
    const Location top = document.locationOf(document.root());
    Hardware hardware;
    hardware.count(document.root(), document);
    if (hardware.threads == 0 || hardware.threads > mostCores) {
        throw InputError(top, fmt::format("the topology has {}", counted(hardware.threads, "PU")),
                         "write it again with `lstopo machine.xml`");
    }
    const std::string_view host = trim(document.root()
                                           .child("object")
                                           .find_child_by_attribute("info", "name", "HostName")
                                           .attribute("value")
                                           .value());
    Cluster cluster{.name = host.empty() ? source.stem() : std::string(host),
                    .cores = hardware.threads};
    if (hardware.cores > 0 && hardware.threads % hardware.cores == 0) {
        cluster.threads = hardware.threads / hardware.cores;
    }
    if (hardware.memory > 0) {
        cluster.memory = hardware.memory;
    }
    if (hardware.hasDevices) {
        warnings.push_back(warning(top, "the pool leaves out the machine's devices",
                                   "if it has GPUs, give their number as 'gpus'"));
    }
    Pool pool{.name = cluster.name};
    pool.clusters.add(std::move(cluster));
    return {.format = "hwloc", .pool = std::make_shared<const Pool>(std::move(pool))};
}

} // namespace forerun
