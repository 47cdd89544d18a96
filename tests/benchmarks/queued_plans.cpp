// Plans that know a queue against plans that ignore it, both played with the waits of a real log.
#include "core/models/binding.h"
#include "core/planning/itinerary.h"
#include "core/planning/planner.h"
#include "core/records/queues/queue_replay.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/support/builders.h"
#include "tests/support/files.h"

namespace forerun::benchmark {

namespace {

/// Plays a plan from some moment of a log. It shares no code with the simulator.
class LoggedWaits {
public:
    LoggedWaits(const QueueLog& log, double start) : log_(log), start_(start) {}

    double finishOf(const Itinerary& itinerary) const {
        IdVector<TaskId, double> ends(itinerary.legs.size());
        std::map<HoldId, double> openings;
        for (const TaskId task : itinerary.order) {
            const Itinerary::Leg& leg = itinerary.legs[task];
            double ready = 0;
            double free = 0;
            for (const Constraint& constraint : leg.constraints) {
                double& bound = constraint.cause == Constraint::Cause::Edge ? ready : free;
                bound = std::max(bound, ends[constraint.before] + constraint.delay);
            }
            if (leg.hold) {
                const Hold& hold = itinerary.holds[*leg.hold];
                const double asked = std::min(hold.asked, ready);
                const double opening =
                    openings
                        .try_emplace(*leg.hold,
                                     asked + waitOf(asked, hold.totalCores(), hold.time.length()))
                        .first->second;
                ends[task] = std::max({ready, free, opening}) + leg.time.mean();
                if (ends[task] <= opening + hold.time.length()) {
                    continue;
                }
                ready = std::max(ready,
                                 std::min(std::max(free, opening), opening + hold.time.length()));
            }
            const double wait =
                leg.place.cluster == ClusterId(0)
                    ? waitOf(ready, leg.place.totalCores(), timeToAskFor(leg.time, defaultSpread))
                    : 0;
            ends[task] = std::max(ready + wait, free) + leg.time.mean();
        }
        return std::ranges::max(ends);
    }

private:
    // That of the most alike among the next 50 jobs of the queue.
    double waitOf(double time, double cores, double limit) const {
        double nearest = std::numeric_limits<double>::infinity();
        double wait = 0;
        auto job = std::ranges::lower_bound(log_.jobs, start_ + time, {}, &QueuedJob::submitted);
        for (int seen = 0; seen < 50 && job != log_.jobs.end(); ++job) {
            if (job->ask.queue == queue_ && job->wait && job->ask.limit > 0) {
                ++seen;
                const double distance = std::abs(std::log(job->ask.cores / cores)) +
                                        std::abs(std::log(job->ask.limit / limit));
                wait = distance < nearest ? *job->wait : wait;
                nearest = std::min(nearest, distance);
            }
        }
        return wait;
    }

    const QueueLog& log_;
    double start_;
    std::uint32_t queue_ = log_.busiestQueue();
};

Itinerary quickItineraryOf(const Project& project, const Pool& pool, bool packs) {
    Warnings ignored;
    Workflow workflow = *project.workflows.active();
    workflow.planning.pack = packs;
    const Problem problem =
        pose(workloadOf(std::make_shared<const Workflow>(workflow), *project.models, ignored), pool,
             defaultSpread, ignored)
            .problem;
    const Plan plan = test::validPlan(problem);
    return itineraryOf(problem, plan, orderOf(problem, plan));
}

// The mean finishes: ignoring the queue, knowing it, and packing too.
std::array<double, 3> replayed(const QueueLog& log, const Project& project) {
    constexpr std::size_t starts = 200;
    Pool pool = test::poolFrom("clusters: [{name: shared, nodes: 4, cores: 16, speed: 2}, {name: "
                               "own, nodes: 1, cores: 8}]\nnetwork: {bandwidth: 125MB/s}");
    const Itinerary ignorant = quickItineraryOf(project, pool, false);
    QueueReplay replay(log);
    std::array<double, 3> means{};
    for (std::size_t index = 0; index < starts; ++index) {
        const double now = log.jobs[log.jobs.size() * (index + 25) / (starts + 50)].submitted - 1;
        replay.playTo(now);
        pool.clusters[ClusterId(0)].queue.rows =
            waitTableOf(replay.predictor(), log.busiestQueue(), 64);
        const LoggedWaits waits(log, now);
        means[0] += waits.finishOf(ignorant) / starts;
        means[1] += waits.finishOf(quickItineraryOf(project, pool, false)) / starts;
        means[2] += waits.finishOf(quickItineraryOf(project, pool, true)) / starts;
    }
    return means;
}

} // namespace

bool queuedPlans() {
    fmt::print("| Log | Workflow | Ignoring the queue | Knowing it | And packing | Sooner by "
               "|\n|---|---|--:|--:|--:|--:|\n");
    bool met = true;
    for (const char* name : {"KTH-SP2-1996", "HPC2N-2002-head", "MetaCentrum-wagap-2013"}) {
        const QueueLog log = queueLogOf(
            projectOf({test::dataPath(fmt::format("queues/{}.swf", name))}).records.values());
        for (const auto& [title, file] :
             {std::pair("screening", test::examplePath("screening/workflow.yaml")),
              {"Montage",
               test::dataPath("workflows/wfformat/v1.5/montage-chameleon-2mass-05d-001.json")}}) {
            const auto [ignoring, knowing, packing] = replayed(log, projectOf({file}));
            fmt::print("| {} | {} | {:.1f} h | {:.1f} h | {:.1f} h | {:.0f}% |\n", name, title,
                       ignoring / 3600, knowing / 3600, packing / 3600,
                       100 * (1 - (packing / ignoring)));
            met = met && packing < ignoring;
        }
    }
    return met;
}

} // namespace forerun::benchmark
