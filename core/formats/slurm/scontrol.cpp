#include "core/base/text.h"
#include "core/formats/slurm/inventory.h"
#include "core/formats/slurm/slurm.h"

#include <fmt/format.h>

namespace forerun {
namespace {

// A record runs from its name to the next, whether on one line (`--oneliner`) or on many.
std::vector<slurm::Settings> scontrolRecords(const Source& source) {
    std::vector<slurm::Settings> records;
    std::string_view text = source.text();
    for (int number = 1; !text.empty(); ++number) {
        source.progress().check();
        const std::string_view line = slurm::takeLine(text);
        if (slurm::opensWithKey(line, "nodename") || slurm::opensWithKey(line, "partitionname")) {
            records.push_back({{source.file(), number}});
        }
        if (!records.empty()) {
            records.back().add(line);
        }
    }
    return records;
}

} // namespace

bool isScontrolNodes(const Source& source) {
    return isSlurmConf(source) && source.text().find(" CPUTot=") != std::string::npos;
}

// The output of `scontrol show partitions` may follow, for the time limits.
Contents readScontrolNodes(const Source& source, Warnings& warnings) {
    slurm::Inventory inventory;
    std::vector<std::string> partlyReserved;
    for (const slurm::Settings& record : scontrolRecords(source)) {
        if (const std::string name = record.text("partitionname"); !name.empty()) {
            Partition& partition = inventory.partition(name, record.location);
            partition.timeLimit = slurm::timeLimitOf(record.text("maxtime"), record.location);
            partition.isDefault = record.text("default") == "YES";
            if (record.has("state") && record.text("state") != "UP") {
                inventory.close(name);
            }
            continue;
        }
        const std::string name = record.text("nodename");
        if (name.empty() || !record.has("cputot") || !record.has("state")) {
            throw InputError(record.location,
                             fmt::format("the record of node {} is incomplete", inQuotes(name)),
                             "if the file is cut off, save `scontrol show nodes` again");
        }
        slurm::Node node = slurm::nodeOf(record);
        if (record.count("cpuefctv", mostCores).value_or(node.cpus) < node.cpus) {
            partlyReserved.push_back(name);
        }
        for (const std::string& partition : split(record.text("partitions"), ',')) {
            if (!partition.empty()) {
                node.partitions.insert(inventory.partition(partition, record.location).name);
            }
        }
        inventory.add(name, std::move(node));
    }
    if (!partlyReserved.empty()) {
        warnings.push_back(
            warning({source.file(), 1},
                    fmt::format("the pool counts CPUs that Slurm keeps for the system on {}",
                                listOf(partlyReserved)),
                    "lower their cores to CPUEfctv"));
    }
    return inventory.contents("scontrol", source.stem(), {source.file(), 1}, warnings);
}

} // namespace forerun
