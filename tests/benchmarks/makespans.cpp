// Our makespans over those of other schedulers, on the same workflows and pools.
#include "core/base/text.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/support/builders.h"
#include "tests/support/exhaustive.h"
#include "tests/support/files.h"
#include "tests/support/peer_table.h"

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
    for (const test::PeerRow& row : test::peerRows(table)) {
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

struct Ratios {
    std::vector<double> all;

    double mean() const {
        double logSum = 0;
        for (const double ratio : all) {
            logSum += std::log(ratio);
        }
        return std::exp(logSum / static_cast<double>(all.size()));
    }
    void print(std::string_view ours, std::string_view theirs) const {
        fmt::print("| `{}` | {} | {} | {:.4f} | {:.3f} | {:.4f} |\n", ours, theirs, all.size(),
                   mean(), std::ranges::min(all), std::ranges::max(all));
    }
};

double compareWith(const std::string& algorithm, std::string_view peer, const Makespans& theirs) {
    Ratios ratios;
    for (const auto& [which, makespan] : theirs) {
        ratios.all.push_back(validForecast(projectOfCase(which), algorithm)->plan.end() / makespan);
    }
    ratios.print(algorithm, peer);
    return ratios.mean();
}

// An engine takes the first free node, so the order of the pool matters to it.
double endWithoutPlan(const Forecast& forecast, bool fastFirst) {
    Pool pool = forecast.problem.pool();
    if (fastFirst) {
        std::ranges::reverse(pool.clusters);
    }
    Warnings ignored;
    return scheduleDynamic({*forecast.workload, pool, {}, ignored}, {}).end();
}

bool compareBest() {
    Ratios peers;
    Ratios bounds;
    Ratios slowFirst;
    Ratios fastFirst;
    Ratios paces;
    for (const auto& [which, makespan] :
         peerMakespans("workflows/peer-best.csv", "best_valid_makespan_s", {})) {
        const auto forecast = validForecast(projectOfCase(which), "best");
        const double end = forecast->plan.end();
        peers.all.push_back(end / makespan);
        bounds.all.push_back(end / forecast->lowerBound);
        slowFirst.all.push_back(endWithoutPlan(*forecast, false) / end);
        fastFirst.all.push_back(endWithoutPlan(*forecast, true) / end);
        paces.all.push_back(1000 * forecast->schedulingSeconds /
                            static_cast<double>(forecast->plan.placements.size()));
    }
    peers.print("best", "the best plan of either peer");
    bounds.print("best", "our lower bound");
    slowFirst.print("dynamic", "`best`, with the slow nodes listed first");
    fastFirst.print("dynamic", "`best`, with the fast nodes listed first");
    paces.print("best", "a second for a thousand tasks");
    return peers.mean() <= 0.985 && std::ranges::max(peers.all) <= 1.001;
}

bool compareWithExhaustiveSearch() {
    Ratios ratios;
    for (unsigned seed = 1000; seed < 1300; ++seed) {
        const Problem problem = test::smallProblem(seed);
        ratios.all.push_back(scheduleBest(problem, {}, {}).end() / test::shortestMakespan(problem));
    }
    ratios.print("best", "exhaustive search, on random graphs of 5 to 9 tasks");
    return ratios.mean() <= 1.01;
}

void compareOnStandardGraphs() {
    Ratios bounds;
    Ratios optima;
    Ratios lists;
    for (const test::PeerRow& row : test::peerRows("workflows/stg/reference-bounds.csv")) {
        const test::Scratch scratch;
        const auto pool =
            scratch.write("pool.yaml", "clusters: [{name: p, nodes: " + row.at("procs") + "}]");
        const double end =
            validForecast(projectOf({test::dataPath("workflows/stg/" + row.at("file")), pool}),
                          "best")
                ->plan.end();
        bounds.all.push_back(end / *parseNumber(row.at("lower_bound")));
        if (const double listed = *parseNumber(row.at("cp_list_makespan")); listed > 0) {
            (row.at("proven_optimal") == "1" ? optima : lists).all.push_back(end / listed);
        }
    }
    bounds.print("best", "the STG set's lower bounds");
    optima.print("best", "its proven optima");
    lists.print("best", "its other list schedules");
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
    const bool beatsPeers = compareBest();
    const bool isNearOptimal = compareWithExhaustiveSearch();
    compareOnStandardGraphs();
    return heft <= 1.01 && beatsPeers && isNearOptimal;
}

} // namespace forerun::benchmark
