#include "core/models/scaling/record_fit.h"

#include "core/base/text.h"
#include "core/models/scaling/fit.h"
#include "core/models/scaling/slowdowns.h"

#include <fmt/format.h>

#include <algorithm>

namespace forerun {
namespace {

// A column is answered in its own unit. Where that is a field's, it is the field, which knows its
// dimension. A field wins over a column of its name: Nextflow's `memory` is a request.
Metric metricOf(const RecordGroup& group, const std::string& name) {
    const auto isTwin = [&](const Metric& field) {
        return std::ranges::all_of(group.records, [&](const Record* record) {
            const auto column = record->values.find(name);
            return !column || *column < 0 || column == field.of(*record);
        });
    };
    const bool hasColumn = std::ranges::any_of(
        group.records, [&](const Record* record) { return record->values.find(name).has_value(); });
    const Metric builtIn = Metric::named(name);
    const bool hasField =
        builtIn.field != nullptr && std::ranges::any_of(group.records, [&](const Record* record) {
            return builtIn.of(*record).has_value();
        });
    if (hasField || !hasColumn) {
        return Metric::named(name);
    }
    for (const std::string& fieldName : Metric::fieldNames()) {
        if (Metric field = Metric::named(fieldName); isTwin(field)) {
            return {name, field.field, field.dimension};
        }
    }
    return {name};
}

std::vector<Metric> metricsOf(const RecordGroup& group, const std::string& wanted) {
    if (!wanted.empty()) {
        return {metricOf(group, wanted)};
    }
    std::vector<Metric> metrics{Metric::named(metric::time), Metric::named(metric::memory),
                                Metric::named(metric::outputSize)};
    for (const std::string& name : group.metrics) {
        const Metric more = metricOf(group, name);
        const auto same = std::ranges::find(metrics, more.field, &Metric::field);
        if (more.field != nullptr && same != metrics.end()) {
            *same = more;
        } else {
            metrics.push_back(more);
        }
    }
    return metrics;
}

std::vector<std::string> parametersOf(const RecordGroup& group, const FitOptions& options) {
    if (options.parameters) {
        return *options.parameters;
    }
    std::vector<std::string> wanted = options.preferred;
    for (const std::string& name : group.parameters) {
        addOnce(wanted, name);
    }
    std::erase(wanted, options.metric);
    // A run records every parameter of its workflow. The fixed ones must not crowd out the rest.
    std::ranges::stable_partition(wanted, [&](const std::string& name) {
        std::set<std::optional<double>> values{std::nullopt};
        return std::ranges::any_of(group.records, [&](const Record* record) {
            values.insert(record->values.find(name));
            return values.size() > 2;
        });
    });
    std::vector<std::string> names = tellingParameters(group, wanted);
    names.resize(std::min(names.size(), scaling::mostParameters));
    return names;
}

std::string homeOf(const RecordGroup& group, const std::vector<std::string>& parameters,
                   const std::string& wanted) {
    std::map<std::string, std::size_t> counts;
    std::string home;
    for (const Record* record : group.records) {
        const bool isPlaced = std::ranges::all_of(parameters, [&](const std::string& name) {
            return record->values.find(name).has_value();
        });
        if (isPlaced && ++counts[record->machine] > counts[home]) {
            home = record->machine;
        }
    }
    return !wanted.empty() && 2 * counts[wanted] >= counts[home] ? wanted : home;
}

MetricFit fitMetric(Observations observations) {
    const Series series = observations.series();
    if (series.samples.empty()) {
        return {std::move(observations)};
    }
    scaling::Fit fit = scaling::fitSeries(series);
    std::ranges::sort(fit.outliers);
    std::size_t place = 0;
    for (Observation& observation : observations.all) {
        if (observation.use == Use::Counted && std::ranges::binary_search(fit.outliers, place++)) {
            observation.use = Use::Outlier;
        }
    }
    return {std::move(observations), std::move(fit.law)};
}

GroupFit fitGroup(RecordGroup group, const FitOptions& options) {
    const std::vector<std::string> parameters = parametersOf(group, options);
    const std::string home = homeOf(group, parameters, options.machine);
    const auto known = std::ranges::find(options.machines, home, &Machine::name);
    GroupFit fit{.transfer = {known == options.machines.end() ? Machine{home} : *known,
                              scaling::dependenceOf(group)}};
    for (const Metric& metric : metricsOf(group, options.metric)) {
        MetricFit part = fitMetric(observe(group, metric, parameters, home, options.excluded));
        if (!part.observations.all.empty()) {
            fit.metrics.push_back(std::move(part));
        }
    }
    fit.group = std::move(group);
    return fit;
}

FitOptions withNamesChecked(FitOptions options, const std::vector<RecordGroup>& groups) {
    if (!options.parameters && options.metric.empty()) {
        return options;
    }
    std::vector<std::string> known = valueNamesOf(groups);
    if (options.parameters) {
        std::vector<std::string>& names = *options.parameters;
        for (std::string& name : names) {
            name = spelledAsIn(name, known, "parameter");
        }
        if (std::set(names.begin(), names.end()).size() != names.size() ||
            names.size() > scaling::mostParameters) {
            throw InputError({}, fmt::format("the parameters are {}", listOf(names)),
                             "name up to four different ones");
        }
    }
    if (!options.metric.empty()) {
        std::ranges::copy(Metric::fieldNames(), std::back_inserter(known));
        options.metric = spelledAsIn(options.metric, known, "metric");
    }
    return options;
}

} // namespace

std::vector<std::string> namesIn(const std::vector<Scope>& points) {
    std::vector<std::string> names;
    for (const Scope& point : points) {
        for (const auto& [name, value] : point.entries()) {
            addOnce(names, name);
        }
    }
    return names;
}

bool MetricFit::restsOnDisturbedRuns() const {
    int balance = 0;
    for (const Observation& observation : observations.all) {
        balance += observation.use != Use::Counted ? 0 : observation.record->disturbed ? 1 : -1;
    }
    return balance > 0;
}

std::string MetricFit::hiddenCause() const {
    if (!law) {
        return {};
    }
    return splittingLabel(observations, [&fitted = *law](const Sample& sample) {
        const scaling::Position at = scaling::positionOf(sample);
        return fitted.regimeAt(at).candidates.front().valueAt(at);
    });
}

const scaling::Law* GroupFit::lawOf(std::optional<double> Record::* field) const {
    for (const MetricFit& part : metrics) {
        if (part.observations.metric.field == field && part.law) {
            return &*part.law;
        }
    }
    return nullptr;
}

std::shared_ptr<const ScalingModel> GroupFit::model() const {
    const auto copyOf = [&](std::optional<double> Record::* field) {
        const scaling::Law* law = lawOf(field);
        return law != nullptr ? std::optional(*law) : std::nullopt;
    };
    auto time = copyOf(&Record::time);
    return time ? std::make_shared<const ScalingModel>(
                      ScalingModel::Laws{std::move(*time), copyOf(&Record::peakMemory),
                                         copyOf(&Record::outputBytes), transfer})
                : nullptr;
}

std::vector<GroupFit> fitGroups(std::vector<RecordGroup> groups, const FitOptions& options,
                                const Progress& progress) {
    const FitOptions checked = withNamesChecked(options, groups);
    std::vector<GroupFit> fits;
    fits.reserve(groups.size());
    for (RecordGroup& group : groups) {
        progress.advance(fits.size(), groups.size());
        fits.push_back(fitGroup(std::move(group), checked));
    }
    scaling::measureSlowdowns(fits, checked.excluded);
    return fits;
}

} // namespace forerun
