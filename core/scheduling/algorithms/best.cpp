// No heuristic wins on every workflow, so run them all, and then search from the shortest plans.
#include "core/base/parallel.h"
#include "core/base/time_limit.h"
#include "core/scheduling/algorithms/algorithms.h"
#include "core/scheduling/lower_bound.h"
#include "core/scheduling/search/chain.h"
#include "core/scheduling/search/reshuffler.h"
#include "core/scheduling/search/step_widths.h"

namespace forerun {
namespace {

constexpr std::size_t usualChains = 4;
constexpr double usualRounds = 8;
constexpr double fewTasks = 50;
constexpr double manyTasks = 10'000;
constexpr double shareOfEach = 0.1; // Of the steps, the most that one algorithm may take.
constexpr std::string_view searched = "search";
constexpr double closeEnough = 1e-6; // To the lower bound, as a share of it.

// About a second on two cores for a thousand tasks, and for at most ten thousand. A small workflow
// has so few plans that it needs even less.
double defaultSteps(const Problem& problem) {
    constexpr double stepsPerTask = 450'000;
    const auto tasks = static_cast<double>(problem.openTasks().size());
    return stepsPerTask * std::min(tasks, manyTasks) * std::min(1.0, tasks / fewTasks);
}

class Contest {
public:
    Contest(const Problem& problem, const Progress& progress, const Effort& effort)
        : problem_(problem), progress_(progress), effort_(effort), limit_(progress, effort.seconds),
          steps_(effort.share * defaultSteps(problem)), stepsOfPass_(stepsOfPass(problem)) {}

    Plan run() && {
        best_ = schedule(problem_, findAlgorithm("heft"), progress_.part(0, 0.1));
        try {
            announce();
            enough_ = lowerBound(problem_, limit_.progress()) * (1 + closeEnough);
            if (!isDone()) {
                search(runPortfolio());
            }
        } catch (const Cancelled&) {
            return std::move(best_);
        }
        return std::move(best_);
    }

private:
    bool isDone() const { return best_.end() <= enough_ || problem_.openTasks().empty(); }
    void announce() const {
        if (effort_.onBetter && steps_ > 0) {
            effort_.onBetter(best_);
        }
    }

    // The slower algorithms are left out where they would take the search's time.
    bool canAfford(const Algorithm& algorithm) const {
        return algorithm.passes <= std::max(1.0, shareOfEach * steps_ / stepsOfPass_) ||
               static_cast<double>(problem_.openTasks().size()) < fewTasks;
    }

    // Without a name if there is none.
    Plan withOtherWidths() const {
        constexpr double tasksAtOnce = 20'000;
        const double passes =
            std::max(tasksAtOnce / static_cast<double>(problem_.openTasks().size()),
                     shareOfEach * steps_ / stepsOfPass_);
        std::optional<Plan> plan = planWithOtherWidths(problem_, passes, limit_.progress());
        return plan ? Plan{std::string(searched), std::move(plan->placements)} : Plan();
    }

    // Shortest first. Those that end before a stop count.
    std::vector<Plan> runPortfolio() {
        std::vector<const Algorithm*> entrants;
        for (const Algorithm& algorithm : algorithms()) {
            if (algorithm.schedule != nullptr && algorithm.name != best_.algorithm &&
                canAfford(algorithm)) {
                entrants.push_back(&algorithm);
            }
        }
        std::vector<Plan> plans(entrants.size() + 1);
        try {
            inParallel(plans.size(), effort_.threads, [&](std::size_t index) {
                plans[index] = index == 0
                                   ? withOtherWidths()
                                   : schedule(problem_, *entrants[index - 1], limit_.progress());
            });
        } catch (const Cancelled&) {
            steps_ = 0;
        }
        std::erase_if(plans, [](const Plan& plan) { return plan.algorithm.empty(); });
        plans.insert(plans.begin(), best_);
        std::ranges::stable_sort(plans, {}, &Plan::end);
        plans.resize(std::min(plans.size(), usualChains));
        if (plans.front().algorithm != best_.algorithm) {
            best_ = plans.front();
            announce();
        }
        return plans;
    }

    // A round must be long enough for a few passes, so a huge workflow gets fewer rounds. If that
    // leaves only one or two, they are not worth the memory of the chains.
    void search(std::vector<Plan> starts) {
        constexpr double fewestPasses = 6;
        const double usualSteps = defaultSteps(problem_);
        const double ofChain = std::max(std::min(steps_, usualSteps) / usualRounds / usualChains,
                                        fewestPasses * stepsOfPass_);
        const double rounds =
            effort_.seconds ? infinite : std::floor((steps_ / ofChain / usualChains) + 0.01);
        const bool isHuge = static_cast<double>(problem_.openTasks().size()) > manyTasks;
        if (rounds < (isHuge ? 3 : 1)) {
            return;
        }
        const std::size_t count =
            std::max<std::size_t>(usualChains, effort_.seconds ? threadCount(effort_.threads) : 0);
        std::vector<Chain> chains;
        for (std::size_t index = 0; index < count; ++index) {
            limit_.progress().check();
            chains.push_back(
                {sketchOf(problem_, starts[index % starts.size()]), Random(effort_.seed, index)});
        }
        starts.clear();
        for (int round = 0; round < rounds && !isDone(); ++round) {
            report(effort_.seconds ? limit_.secondsPassed() / *effort_.seconds : round / rounds);
            inParallel(chains.size(), effort_.threads, [&](std::size_t index) {
                chains[index].advance(problem_, ofChain, limit_.progress());
            });
            compare(chains, round);
        }
    }

    // Once all have had a chance, the last chain goes on from the plan of the first.
    void compare(std::vector<Chain>& chains, int round) {
        constexpr int roundsApart = 2;
        const auto [first, last] = std::ranges::minmax_element(
            chains, {}, [](const Chain& chain) { return chain.sketch.end; });
        if (first->sketch.end < best_.end() * (1 - 1e-12)) {
            best_ = planOf(problem_, first->sketch);
            best_.algorithm = searched;
            announce();
        }
        if (round >= roundsApart) {
            last->sketch = first->sketch;
        }
    }

    void report(double share) const {
        constexpr std::size_t marks = 60;
        progress_.part(0.2, 1).advance(static_cast<std::size_t>(std::min(share, 1.0) * marks),
                                       marks);
    }

    const Problem& problem_;
    const Progress& progress_;
    const Effort& effort_;
    TimeLimit limit_;
    double steps_;
    double stepsOfPass_;
    double enough_ = 0;
    Plan best_;
};

} // namespace

Plan scheduleBest(const Problem& problem, const Progress& progress, const Effort& effort) {
    return Contest(problem, progress, effort).run();
}

} // namespace forerun
