// What failures do to a plan, by its rehearsals and by the PEPA model of its like jobs.
#pragma once

#include "core/formats/pepa/farm_model.h"
#include "core/project/forecast.h"
#include "core/records/groups.h"
#include "core/records/node_failures.h"

namespace forerun {

struct FailureStudy {
    /// Of the whole plan.
    struct Ending {
        double mean = 0;
        Range range;
    };
    /// The model of the jobs. The tasks before and after them count as planned.
    struct Modelled {
        Farm farm;
        pepa::Course with;
        pepa::Course without;
        double others = 0; ///< The seconds of those tasks.

        std::optional<Ending> endingOf(const pepa::Course& course) const;
    };

    double expectedFailures = 0;
    Ending with;
    Ending without;
    std::optional<Modelled> modelled;
    std::optional<Diagnostic> whyNoModel;
};

/// `kind` is as for `farmOf`. Throws `InputError` if some time is unknown.
FailureStudy failureStudyOf(const Forecast& forecast, const Sampling& sampling,
                            const std::string& kind = {}, const Progress& progress = {});

/// By partition, or else by type of machine, or else under no name.
std::map<std::string, FailureCount> failureCountsOf(const RecordSets& sets);

/// By cluster: of the records of its partitions or name, and of those that name none.
std::map<std::string, FailureCount> failureCountsOf(const Pool& pool, const RecordSets& sets,
                                                    const Progress& progress);

} // namespace forerun
