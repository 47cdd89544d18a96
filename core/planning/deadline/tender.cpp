#include "core/planning/deadline/tender.h"

#include "core/planning/deadline/sizing.h"
#include "core/planning/finish_range.h"
#include "core/planning/jobs/job_ways.h"

#include <numeric>

namespace forerun {
namespace {

double meanMakespan(const Itinerary& itinerary) {
    IdVector<TaskId, double> ends(itinerary.legs.size());
    double latest = 0;
    for (const TaskId task : itinerary.order) {
        const Itinerary::Leg& leg = itinerary.legs[task];
        double ready = leg.notBefore;
        double start = leg.hold ? itinerary.holds[*leg.hold].time.start : 0;
        for (const Constraint& constraint : leg.constraints) {
            double& bound = constraint.cause == Constraint::Cause::Edge ? ready : start;
            bound = std::max(bound, ends[constraint.before] + constraint.delay);
        }
        start = std::max(start,
                         ready + (leg.hold ? 0 : itinerary.ownWaitOf(leg, defaultSpread).mean()));
        ends[task] = start + leg.hazard.meanSeconds(leg.time);
        latest = std::max(latest, ends[task]);
    }
    return latest;
}

Tender::Odds oddsOf(const Itinerary& itinerary, const DeadlineQuestion& question,
                    std::size_t samples, std::uint64_t seed, const Progress& progress) {
    Sampling sampling = question.sampling;
    sampling.samples = samples;
    sampling.seed = seed;
    const Outlook outlook = outlookOf(itinerary, sampling, question.deadline, progress);
    return {outlook.finish, *outlook.chanceInTime, outlook.finishes.quantile(question.confidence),
            samples};
}

constexpr double hopeless = 0.3; // So far below the confidence, no more samples are needed.

Tender::Odds screeningOdds(const Itinerary& itinerary, const DeadlineQuestion& question,
                           const Progress& progress) {
    constexpr std::size_t glance = 32;
    const std::uint64_t seed = question.sampling.seed;
    const Tender::Odds first = oddsOf(itinerary, question, glance, seed, progress);
    if (first.probability < question.confidence - hopeless) {
        return first;
    }
    const auto samples = std::clamp<std::size_t>(affordableSamples(itinerary, 2), 128, 4'000);
    return oddsOf(itinerary, question, samples, seed, progress);
}

Tender::Odds confirmingOdds(const Itinerary& itinerary, const DeadlineQuestion& question,
                            const Progress& progress) {
    constexpr std::uint64_t otherSeeds = 1ULL << 60U;
    const double toSeeFailures = std::min(1e6, 50 / (1 - question.confidence));
    const std::size_t samples =
        std::max(static_cast<std::size_t>(toSeeFailures),
                 std::clamp<std::size_t>(affordableSamples(itinerary, 25), 2'000, 40'000));
    return oddsOf(itinerary, question, question.sampling.samples.value_or(samples),
                  question.sampling.seed + otherSeeds, progress);
}

bool spreadsDiffer(const Workload& workload) {
    const auto spreadOf = [](const Demand& demand) {
        const auto& time = demand.reference.time;
        return time ? std::pair(time->spread(), time->doubt()) : std::pair(demand.spread, 0.0);
    };
    return std::ranges::adjacent_find(workload.demands, std::not_equal_to(), spreadOf) !=
           workload.demands.end();
}

} // namespace

int Tender::totalNodes() const {
    return std::accumulate(nodes.begin(), nodes.end(), 0);
}

// Costs that differ only by rounding are equal.
bool Tender::isCheaperThan(const Tender& other) const {
    const auto key = [](const Tender& tender) {
        return std::tuple(static_cast<float>(tender.costToRank), tender.totalNodes(),
                          tender.coreSeconds);
    };
    return key(*this) < key(other);
}

Estimator::Estimator(const Workload& workload, const Pool& pool, const DeadlineQuestion& question)
    : workload_(workload), pool_(pool), question_(question),
      spreadsDiffer_(spreadsDiffer(workload)) {}

std::optional<Tender> Estimator::price(const NodeCounts& nodes, const Progress& progress) const {
    return make(nodes, std::nullopt, Stage::Price, progress);
}

// On a high percentile, tasks of wide spread look longer. So paths of high variance that are nearly
// critical get the faster nodes, the earlier turns and the more cores.
std::optional<Tender> Estimator::screen(const NodeCounts& nodes, const Progress& progress) const {
    auto tender = make(nodes, std::nullopt, Stage::Screen, progress);
    const bool isNear = tender && !meets(*tender) &&
                        tender->odds->probability >= question_.confidence - (2 * hopeless);
    if (isNear && spreadsDiffer_ && !workload_.graph->workflow->planning.percentile) {
        const double percentile = std::clamp(std::round(100 * question_.confidence), 75.0, 99.0);
        auto robust = make(nodes, percentile, Stage::Screen, progress);
        if (robust && robust->odds->sureBy < tender->odds->sureBy) {
            return robust;
        }
    }
    return tender;
}

Tender Estimator::confirm(const Tender& screened, const Progress& progress) const {
    return make(screened.nodes, screened.percentile, Stage::Confirm, progress).value();
}

bool Estimator::meets(const Tender& tender) const {
    return tender.odds && tender.odds->probability >= question_.confidence;
}

std::optional<Tender> Estimator::make(const NodeCounts& nodes, std::optional<double> percentile,
                                      Stage stage, const Progress& progress) const {
    const Pool pool = poolWith(pool_, nodes);
    Warnings toldOfTheWholePool;
    std::optional<Problem> problem;
    try {
        problem.emplace(workload_, pool, pinnedState(*workload_.graph, pool, toldOfTheWholePool),
                        toldOfTheWholePool, progress,
                        Aim{percentile, question_.sampling.assumedSpread});
    } catch (const InputError&) {
        return std::nullopt;
    }
    if (!problem->unknownTasks().empty()) {
        return std::nullopt;
    }
    problem = withJobsArranged(std::move(*problem), question_.sampling.assumedSpread, progress);
    const Plan plan = schedule(
        *problem,
        findAlgorithm(question_.algorithm.empty() ? defaultAlgorithm : question_.algorithm),
        progress, stage == Stage::Confirm ? question_.effort : Effort{.share = 0, .threads = 1});
    progress.check();
    const bool isOnMeans = !percentile && !workload_.graph->workflow->planning.percentile;
    Tender tender{nodes, percentile, plan.end()};
    if (isOnMeans && stage == Stage::Price) {
        addCost(tender);
        return tender;
    }
    const PlanOrder order = orderOf(*problem, plan);
    const Itinerary itinerary = itineraryOf(*problem, plan, order);
    if (!isOnMeans) {
        tender.makespan = meanMakespan(itinerary);
    }
    addCost(tender);
    if (stage == Stage::Screen) {
        tender.shrinkable = shrinkableSeconds(workload_, *problem, plan, analyse(plan, order));
        tender.odds = screeningOdds(itinerary, question_, progress);
    } else if (stage == Stage::Confirm) {
        tender.odds = confirmingOdds(itinerary, question_, progress);
    }
    return tender;
}

void Estimator::addCost(Tender& tender) const {
    constexpr double secondsPerHour = 3600;
    double dearest = 0;
    for (const Cluster& cluster : pool_.clusters) {
        dearest = std::max(dearest, cluster.price.value_or(0));
    }
    bool isKnown = true;
    for (const ClusterId id : pool_.clusters.ids()) {
        const Cluster& cluster = pool_.clusters[id];
        const double held = tender.makespan * tender.nodes[id] * cluster.cores;
        tender.coreSeconds += held;
        tender.costToRank += held * cluster.price.value_or(dearest) / secondsPerHour;
        isKnown = isKnown && (cluster.price || tender.nodes[id] == 0);
    }
    tender.cost = isKnown ? std::optional(tender.costToRank) : std::nullopt;
}

} // namespace forerun
