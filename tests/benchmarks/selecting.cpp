// Queries on huge pools, and selecting before scheduling.
#include "core/models/binding.h"
#include "core/planning/planner.h"
#include "core/planning/selection/grid_choice.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/support/files.h"
#include "tests/support/random_cases.h"

namespace forerun::benchmark {

namespace {

// Sites of five clusters, which are close to each other and far from the rest.
Pool seededPool(int clusters, int nodes) {
    test::Dice dice(1);
    Pool pool{.network = {125e6, 0.02}};
    for (int index = 0; index < clusters; ++index) {
        const ClusterId added = pool.clusters.add(
            {fmt::format("c{}", index), nodes, dice.pick({4, 8, 16, 32}),
             dice.between(50, 300) / 100.0, dice.pick({32, 64, 128, 256}) * 0x1p30,
             dice.between(1, 90) / 1000.0});
        for (int other = index - (index % 5); other <= index; ++other) {
            pool.links.push_back({ClusterId(other), added, {1.25e9, 0.0005}});
        }
    }
    return pool;
}

bool answersAtOnce() {
    const Pool pool = seededPool(2'000, 500);
    fmt::print(
        "| Query, on a million nodes in 2,000 clusters | Nodes found | Time |\n|---|--:|--:|\n");
    bool met = true;
    for (const auto& [title, text] :
         {std::pair("One cluster", "ClusterOf(n)[8:32][rank = Speed] { n = [Memory >= 64GiB] }"),
          {"A cluster close to a tight bag",
           "ClusterOf(n)[8:32][rank = Speed] { n = [Memory >= 64GiB] } close TightBagOf(m)[4:100] "
           "{ m = [Cores >= 16 && Price < 0.05] }"},
          {"As many as possible", "LooseBagOf(n)[1:*] { n = [Cores >= 16] }"},
          {"Two far tight bags", "TightBagOf(a)[1000:2000][rank = Speed] { a = [] } far "
                                 "TightBagOf(b)[1000:*][rank = -Price] { b = [] }"},
          {"A bag of clusters",
           "LooseBagOf(c)[10:50] { c = ClusterOf(n)[64:128][rank = Speed / Price] { n = [] } }"},
          {"An equivalence", "LooseBagOf(n)[10000][like = c0] { n = [Memory >= 128GiB] }"}}) {
        query::Selection selection;
        const double seconds =
            secondsOf([&] { selection = query::selectGrids(pool, query::parseQuery(text)); });
        fmt::print("| {} | {} | {:.1f} ms |\n", title, selection.grids.at(0).nodes(),
                   1000 * seconds);
        met = met && seconds <= 0.05 && selection.isExact;
    }
    return met;
}

struct TimedPlan {
    double makespan = 0;
    double seconds = 0;
};

TimedPlan planAfter(std::string_view select, const Project& project, const Pool& pool,
                    std::string_view algorithm) {
    Warnings ignored;
    Workflow workflow = *project.workflows.active();
    workflow.planning.select = select;
    const Workload workload =
        workloadOf(std::make_shared<const Workflow>(workflow), *project.models, ignored);
    TimedPlan timed;
    timed.seconds = secondsOf([&] {
        timed.makespan =
            schedule(pose(workload, pool, defaultSpread, ignored).problem, findAlgorithm(algorithm))
                .end();
    });
    return timed;
}

bool selectingFirstPays() {
    const Pool pool = seededPool(1'000, 100);
    fmt::print("\n| Workflow, on 100,000 nodes | HEFT on all | Fastest planner on all | Selecting "
               "first | Faster by | Makespan |\n|---|--:|--:|--:|--:|--:|\n");
    bool met = true;
    for (const auto& [title, file] :
         {std::pair("Montage",
                    test::dataPath("workflows/wfformat/v1.5/montage-chameleon-2mass-05d-001.json")),
          {"screening", test::examplePath("screening/workflow.yaml")},
          {"mosaic", test::examplePath("mosaic/workflow.yaml")}}) {
        const Project project = projectOf({file});
        const TimedPlan whole = planAfter(selectAll, project, pool, "heft");
        const double fastest =
            std::min({whole.seconds, planAfter(selectAll, project, pool, "cpop").seconds,
                      planAfter(selectAll, project, pool, "dynamic").seconds});
        const TimedPlan selected = planAfter(selectDerived, project, pool, "heft");
        fmt::print("| {} | {:.2f} s | {:.2f} s | {:.3f} s | {:.0f} times | {:+.1f}% |\n", title,
                   whole.seconds, fastest, selected.seconds, fastest / selected.seconds,
                   100 * ((selected.makespan / whole.makespan) - 1));
        met = met && selected.makespan <= 1.02 * whole.makespan && fastest >= 20 * selected.seconds;
    }
    return met;
}

} // namespace

bool selecting() {
    const bool isQuick = answersAtOnce();
    return selectingFirstPays() && isQuick;
}

} // namespace forerun::benchmark
