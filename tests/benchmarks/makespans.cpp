// Our makespans over those of other schedulers, on the same workflows and pools.
#include "core/base/text.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/benchmarks/peer_table.h"
#include "tests/support/files.h"

#include <fmt/format.h>

namespace forerun::benchmark {
namespace {

/// A workflow's name and a bandwidth, as the peers' tables give them.
using Case = std::pair<std::string, std::string>;
using Makespans = std::map<Case, double>;

// The rows of the table for which `wanted` holds, by the names of their columns.
Makespans peerMakespans(std::string_view table, const std::string& column,
                        const std::map<std::string, std::string>& wanted) {
    Makespans found;
    for (const PeerRow& row : peerRows(table)) {
        const auto value = parseNumber(row.at(column));
        if (value && std::ranges::includes(row, wanted)) {
            found[{row.at("workflow"), row.at("bandwidth_Bps")}] = *value;
        }
    }
    return found;
}

Project projectOfCase(const Case& which) {
    constexpr std::string_view copies = "montage05d-x";
    const test::Scratch scratch;
    return projectOf({which.first.starts_with(copies)
                          ? scratch.write("copies.json", montageCopies(std::stoi(
                                                             which.first.substr(copies.size()))))
                          : test::dataPath("workflows/wfformat/v1.5/" + which.first + ".json"),
                      test::dataPath(which.second == "125000000" ? "pools/reference-fast.yaml"
                                                                 : "pools/reference-slow.yaml")});
}

double compareWith(const std::string& algorithm, std::string_view peer, const Makespans& theirs) {
    std::vector<double> ratios;
    double logSum = 0;
    for (const auto& [which, makespan] : theirs) {
        ratios.push_back(validForecast(projectOfCase(which), algorithm)->plan.end() / makespan);
        logSum += std::log(ratios.back());
    }
    const double mean = std::exp(logSum / static_cast<double>(ratios.size()));
    fmt::print("| `{}` | {} | {} | {:.4f} | {:.3f} | {:.3f} |\n", algorithm, peer, ratios.size(),
               mean, std::ranges::min(ratios), std::ranges::max(ratios));
    return mean;
}

Makespans ofPeer(const std::string& peer, const std::string& algorithm) {
    return peerMakespans("workflows/peer-makespans.csv", "makespan_s",
                         {{"peer", peer}, {"algorithm", algorithm}, {"validation", "ok"}});
}

} // namespace

bool makespans() {
    fmt::print(
        "| Ours | Against | Cases | Geometric mean | Best | Worst |\n|---|---|---|---|---|---|\n");
    const double heft = compareWith("heft", "DSLab's HEFT", ofPeer("DSLab-DAG", "HEFT"));
    compareWith("peft", "DSLab's PEFT", ofPeer("DSLab-DAG", "PEFT"));
    compareWith("cpop", "SAGA's CPOP", ofPeer("SAGA-2.1.0", "CPOP"));
    compareWith("best", "the best plan of either peer",
                peerMakespans("workflows/peer-best.csv", "best_valid_makespan_s", {}));
    return heft <= 1.01;
}

} // namespace forerun::benchmark
