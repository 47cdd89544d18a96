// From groups of records to models: which parameters, which machine, which laws.
#pragma once

#include "core/base/cancellation.h"
#include "core/models/scaling/scaling_model.h"
#include "core/records/observations.h"

namespace forerun {

struct FitOptions {
    /// If given, exactly these. Otherwise the telling ones of each group.
    std::optional<std::vector<std::string>> parameters;
    /// Where two parameters tell the same, these are chosen.
    std::vector<std::string> preferred;
    /// Empty means time, memory, output size, and whatever else the records offer.
    std::string metric;
    /// The machine to fit times for, if it has enough records. Otherwise it is the one with most.
    std::string machine;
    std::vector<Machine> machines; ///< What is known of the machines that records may name.
    std::set<std::string> excluded;
};

/// What `points` give values to, each once: the parameters that a question is about.
std::vector<std::string> namesIn(const std::vector<Scope>& points);

struct MetricFit {
    Observations observations;
    std::optional<scaling::Law> law; ///< Absent if no observation counts.

    /// Whether most of the runs that count were slowed by other load, for want of better ones.
    bool restsOnDisturbedRuns() const;
    /// The label that explains most of what the law takes for noise, or empty.
    std::string hiddenCause() const;
};

/// It points into the sets of its group.
struct GroupFit {
    RecordGroup group;
    std::vector<MetricFit> metrics; ///< Those that some record knows, the time first.
    scaling::Transfer transfer;

    /// Null if there is no law for that field of the records.
    const scaling::Law* lawOf(std::optional<double> Record::* field) const;
    /// Null without a law for the time.
    std::shared_ptr<const ScalingModel> model() const;
};

/// One for each group, in order. They are fitted together because each tells of the machines.
/// Throws `InputError` for a parameter or a metric that no record has.
std::vector<GroupFit> fitGroups(std::vector<RecordGroup> groups, const FitOptions& options,
                                const Progress& progress = {});

} // namespace forerun
