// How planning scales: against a plain HEFT, with ten times the tasks, and at a million.
#include "core/scheduling/algorithms/list_scheduling.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/support/builders.h"
#include "tests/support/files.h"

#include <fmt/format.h>

#include <thread>

namespace forerun::benchmark {
namespace {

// The textbook's loop: every node, and on each its tasks from the first, until a gap fits. It has
// our ranks and order of ties, so that the plans can be compared.
Plan plainHeft(const Problem& problem) {
    const Ranks ranks = upwardRanks(problem, MeanCosts(problem));
    std::vector<std::pair<Place, std::vector<Interval>>> nodes;
    for (const ClusterId cluster : problem.pool().clusters.ids()) {
        for (int node = 0; node < problem.pool().clusters[cluster].nodes; ++node) {
            nodes.push_back({{cluster, {node}}, {}});
        }
    }
    Plan plan{{}, IdVector<TaskId, std::optional<Placement>>(ranks.size())};
    for (ReadyTasks ready(problem, {&problem.dag()}, ranks); !ready.empty();) {
        const TaskId task = ready.take();
        Interval best{infinite, infinite};
        std::pair<std::size_t, std::ptrdiff_t> where;
        for (std::size_t node = 0; node < nodes.size(); ++node) {
            const auto& [place, busy] = nodes[node];
            double start = 0;
            for (const EdgeId edge : problem.dag().incoming(task)) {
                const Placement& parent = *plan.placements[problem.dag().arcs()[edge].from];
                start = std::max(start, parent.time.end +
                                            problem.transferSeconds(edge, parent.place, place));
            }
            const double seconds = problem.costOn(task, place.cluster)->seconds;
            auto next = busy.begin();
            for (; next != busy.end() && start + seconds > next->start; ++next) {
                start = std::max(start, next->end);
            }
            if (start + seconds < best.end) {
                best = {start, start + seconds};
                where = {node, next - busy.begin()};
            }
        }
        auto& [place, busy] = nodes[where.first];
        busy.insert(busy.begin() + where.second, best);
        plan.placements[task] = {place, best};
        ready.release(task);
    }
    return plan;
}

double heftSeconds(const Problem& problem) {
    double least = infinite;
    for (int run = 0; run < 5; ++run) {
        least = std::min(least, secondsOf([&] { scheduleHeft(problem, {}); }));
    }
    return least;
}

Pool poolOfFour(int nodesEach, const std::string& more) {
    std::string text = "network: {bandwidth: 125MB/s}\nclusters:\n";
    for (const double speed : {1.0, 1.5, 2.0, 3.0}) {
        text +=
            fmt::format("  - {{name: s{0}, nodes: {1}, speed: {0}{2}}}\n", speed, nodesEach, more);
    }
    return test::poolFrom(text);
}

// From the moment of the stop, which comes in the middle of the search.
double secondsToStop(const Problem& problem) {
    double longest = 0;
    for (const int milliseconds : {400, 900, 2500}) {
        std::stop_source stop;
        std::chrono::steady_clock::time_point asked;
        const std::jthread user([&] {
            std::this_thread::sleep_for(std::chrono::milliseconds(milliseconds));
            asked = std::chrono::steady_clock::now();
            stop.request_stop();
        });
        scheduleBest(problem, Progress(stop.get_token()), {.seconds = 60});
        if (stop.stop_requested()) {
            longest = std::max(
                longest,
                std::chrono::duration<double>(std::chrono::steady_clock::now() - asked).count());
        }
    }
    return longest;
}

// The whole command, from reading the file to printing the summary.
double gigabytesForAMillion(const std::string& algorithm) {
    const test::Scratch scratch;
    const auto workflow = scratch.write("million.yaml", R"yaml(tasks:
  - {id: split, foreach: {g: 1..500}, time: 20}
  - {id: work, foreach: {g: 1..500, i: 1..999}, time: "10 + mod(g * i, 50)", after: [{task: split, data: 9MB}]}
  - {id: check, foreach: {g: 1..500, i: 1..999}, time: 3, after: [{task: work, data: 5MB}]}
  - {id: join, foreach: {g: 1..500}, time: 40, after: [{task: check, data: 1MB}]})yaml");
    const auto [seconds, bytes] =
        costOfForerun({"plan", workflow, "--pool", test::dataPath("pools/reference-fast.yaml"),
                       "--algorithm", algorithm});
    const double gigabytes = bytes / 1e9;
    fmt::print("| A million tasks, the whole command with `{}` | {:.1f} s, {:.2f} GB |\n",
               algorithm, seconds, gigabytes);
    return gigabytes;
}

} // namespace

bool scheduling() {
    fmt::print("| Case | Result |\n|---|---|\n");
    // First, since a child's peak memory starts from its parent's.
    const double gigabytes = std::max(gigabytesForAMillion("heft"), gigabytesForAMillion("best"));
    const test::Scratch scratch;
    const Workload small = test::workloadIn(scratch.write("small.json", montageCopies(6)));
    const Workload large = test::workloadIn(scratch.write("large.json", montageCopies(60)));
    Warnings ignored;
    const Problem tenth(small, poolOfFour(4, ""), {}, ignored);
    const Problem whole(large, poolOfFour(4, ""), {}, ignored);
    Plan plain;
    const double baseline = secondsOf([&] { plain = plainHeft(whole); });
    const bool isSame = plain.placements == scheduleHeft(whole, {}).placements;
    const double ours = heftSeconds(whole);
    const double growth = ours / heftSeconds(tenth);
    fmt::print("| HEFT, {} tasks, 16 nodes | {:.3f} s |\n", large.graph->tasks.size(), ours);
    fmt::print("| Plain HEFT | {:.2f} s, {:.0f} times as long, {} plan |\n", baseline,
               baseline / ours, isSame ? "the same" : "ANOTHER");
    fmt::print("| Against a tenth of the tasks | {:.1f} times as long |\n", growth);
    fmt::print("| On 1,000 nodes | {:.3f} s |\n",
               heftSeconds({large, poolOfFour(250, ""), {}, ignored}));
    fmt::print("| On 16 nodes of 32 cores | {:.3f} s |\n",
               heftSeconds({large, poolOfFour(4, ", cores: 32, memory: 64GiB"), {}, ignored}));
    const double stopping = std::max(secondsToStop(tenth), secondsToStop(whole));
    fmt::print("| From a stop to the plan of `best` | {:.0f} ms at most |\n", 1000 * stopping);
    return isSame && baseline >= 10 * ours && growth <= 15 && gigabytes < 2 && stopping <= 0.1;
}

} // namespace forerun::benchmark
