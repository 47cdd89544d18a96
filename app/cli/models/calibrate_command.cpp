#include "app/cli/models/profile_commands.h"
#include "app/cli/output.h"
#include "core/base/text.h"
#include "core/execution/benchmark/calibration.h"
#include "core/execution/benchmark/own_cluster.h"
#include "core/execution/benchmark/rates_file.h"

#include "core/base/files.h"
#include "core/models/layered/hardware.h"
#include <fmt/format.h>

namespace forerun::cli {
namespace {

constexpr std::string_view hardwareSuffix = ".pace";

// Such a file is replaced whole, so it must hold nothing else.
void requireOnlyHardware(const std::string& file) {
    if (std::error_code absent;
        file.ends_with(hardwareSuffix) && std::filesystem::exists(file, absent)) {
        const std::vector<layered::Statement> objects =
            layered::parseStatements(readFile(file), file);
        if (objects.size() > 1 ||
            std::ranges::count(objects, "hardware", &layered::Statement::word) !=
                std::ssize(objects)) {
            throw InputError({file}, "this file holds more than one hardware object",
                             "name a new file, and include that in your model");
        }
    }
}

std::string clusterToCalibrate(const BenchmarkOptions& options, Warnings& warnings) {
    if (!trim(options.name).empty()) {
        return options.name;
    }
    std::error_code absent;
    const auto bytes = std::filesystem::file_size(options.poolFile, absent);
    return absent || bytes == 0 || options.poolFile.ends_with(hardwareSuffix)
               ? shortHostName()
               : ownClusterName(
                     *chosenPool(openFile(options.poolFile, warnings), options.poolFile, {}));
}

} // namespace

Answer runCalibrate(const BenchmarkOptions& options, Invocation& invocation) {
    requireOnlyHardware(options.poolFile);
    const std::string name = clusterToCalibrate(options, invocation.warnings);
    const Processor processor = calibratedProcessor();
    Table table({"Level", ">Size", ">Ways", ">Latency", ">Bandwidth"});
    Tree levels = Tree::list();
    const auto add = [&](const std::string& level, const Cache* cache, double latency,
                         std::optional<double> bandwidth) {
        table.add({level, cache != nullptr ? formatMemory(cache->bytes) : "",
                   cache != nullptr && cache->ways > 0 ? std::to_string(cache->ways) : "",
                   formatDuration(latency), bandwidth ? formatRate(*bandwidth) : ""});
        Tree& entry = levels.children.emplace_back(Tree::map());
        entry.set("level", Tree::text(level));
        entry.set("bytes", cache != nullptr ? Tree::number(cache->bytes) : Tree());
        entry.set("latency_s", Tree::number(latency));
        entry.set("bandwidth", numberTree(bandwidth));
    };
    for (const auto& [cache, supply] : processor.caches) {
        add(fmt::format("L{}", levels.children.size() + 1), &cache, supply.latency,
            supply.bandwidth);
    }
    add("Memory", nullptr, processor.memory.latency, processor.memory.bandwidth);
    add("TLB", &processor.tlb.value(), processor.tlbLatency, {});
    if (processor.messages) {
        add("MPI", nullptr, processor.messages->latency, processor.messages->bandwidth);
    }
    Answer answer{fmt::format(
        "{}, on one core{} at {} GHz, with {} misses at once:\n\n{}", printable(name),
        processor.core.empty() ? "" : " (" + processor.core + ")",
        formatNumber(processor.gigahertz), formatNumber(processor.overlap), table.text())};
    if (!options.poolFile.empty()) {
        if (options.poolFile.ends_with(hardwareSuffix)) {
            writeFile(
                options.poolFile,
                layered::hardwareText({.name = name,
                                       .processor = processor,
                                       .cores = static_cast<int>(thisComputer().totalCores())}));
        } else {
            saveProcessor(options.poolFile, name, processor);
        }
        answer.text += fmt::format("\nSaved in {}.\n", printable(options.poolFile));
    }
    answer.json.set("name", Tree::text(name));
    answer.json.set("core", processor.core.empty() ? Tree() : Tree::text(processor.core));
    answer.json.set("ghz", Tree::number(processor.gigahertz));
    answer.json.set("overlap", Tree::number(processor.overlap));
    answer.json.set("levels", std::move(levels));
    return answer;
}

} // namespace forerun::cli
