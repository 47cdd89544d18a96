#include "core/project/failure_study.h"

#include "core/base/text.h"
#include "core/planning/finish_range.h"
#include "core/records/queues/queue_log.h"

namespace forerun {
namespace {

FailureStudy::Ending rehearsedEnding(const Itinerary& itinerary, const Sampling& sampling,
                                     const Progress& progress) {
    const Outlook outlook = outlookOf(itinerary, sampling, std::nullopt, progress);
    return {pepa::distributionOf(outlook.finishes).mean(), outlook.finish};
}

std::string placeOfRecord(const Record& record) {
    const std::string* partition = record.label(queueLabel);
    return partition != nullptr ? *partition : record.machine;
}

// An archive's log of a queue does not tell why a job ended.
std::map<std::string, std::vector<const Record*>> recordsByPlace(const RecordSets& sets) {
    std::map<std::string, std::vector<const Record*>> places;
    for (const auto& set : sets) {
        for (const Record& record : set->records) {
            if (set->tellsOfTasks() && record.time) {
                places[placeOfRecord(record)].push_back(&record);
            }
        }
    }
    return places;
}

} // namespace

std::optional<FailureStudy::Ending>
FailureStudy::Modelled::endingOf(const pepa::Course& course) const {
    if (!course.finish.time) {
        return std::nullopt;
    }
    const auto [median, p05, p95, isAssumed] = *course.finish.range;
    return Ending{others + course.finish.time->mean(),
                  {others + median, others + p05, others + p95, isAssumed}};
}

FailureStudy failureStudyOf(const Forecast& forecast, const Sampling& sampling,
                            const std::string& kind, const Progress& progress) {
    const Problem& problem = forecast.problem;
    if (!forecast.finish) {
        throw InputError({},
                         "the time of some tasks is unknown, and so is what failures do to them",
                         "give each step a time or a model");
    }
    Itinerary itinerary = itineraryOf(problem, forecast.plan, orderOf(problem, forecast.plan));
    FailureStudy study{.with = rehearsedEnding(itinerary, sampling, progress.part(0, 0.2))};
    try {
        Farm farm = farmOf({itinerary, problem.graph().dag, problem.pool(), problem.graph().kinds,
                            sampling.assumedSpread},
                           kind);
        study.modelled = {farm, courseOf(farm, Failing::With, progress.part(0.2, 0.5)),
                          courseOf(farm, Failing::Without, progress.part(0.5, 0.8)),
                          forecast.plan.end() - farm.planned.length()};
    } catch (const InputError& error) {
        study.whyNoModel = error.diagnostic();
    }
    for (Itinerary::Leg& leg : itinerary.legs) {
        if (const Hazard hazard = std::exchange(leg.hazard, {}); hazard.rate > 0) {
            study.expectedFailures += hazard.meanSeconds(leg.time, sampling.assumedSpread) /
                                      ((1 / hazard.rate) + hazard.repair);
        }
    }
    study.without = rehearsedEnding(itinerary, sampling, progress.part(0.8, 1));
    return study;
}

std::map<std::string, FailureCount> failureCountsOf(const RecordSets& sets) {
    std::map<std::string, FailureCount> counts;
    for (const auto& [place, records] : recordsByPlace(sets)) {
        counts[place] = countFailures(records);
    }
    return counts;
}

std::map<std::string, FailureCount> failureCountsOf(const Pool& pool, const RecordSets& sets,
                                                    const Progress& progress) {
    const auto places = recordsByPlace(sets);
    std::map<std::string, FailureCount> counts;
    for (const Cluster& cluster : pool.clusters) {
        progress.check();
        std::vector<std::string> names = split(cluster.slurm ? cluster.slurm->partition : "", ',');
        names.push_back(cluster.name);
        names.emplace_back();
        std::vector<const Record*> own;
        for (const auto& [place, records] : places) {
            if (std::ranges::count(names, place) > 0) {
                own.insert(own.end(), records.begin(), records.end());
            }
        }
        counts[cluster.name] = countFailures(own);
    }
    return counts;
}

} // namespace forerun
