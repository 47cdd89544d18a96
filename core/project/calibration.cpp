#include "core/project/calibration.h"

#include "core/base/rounding.h"
#include "core/base/text.h"
#include "core/models/formula/formula_model.h"

#include <fmt/format.h>

#include <cmath>
#include <set>

namespace forerun {
namespace {

/// The least ratio of a parameter's largest value to its smallest that can show a trend.
constexpr double tellingRatio = 1.5;
/// So much of a time may be the start of a shell and a program, which no size changes.
constexpr double startUpSeconds = 0.05;
constexpr std::size_t samplesForSpread = 5;

/// Every shape of law passes through two points.
constexpr std::size_t valuesForShape = 3;

struct TimePair {
    double measured = 0;
    double written = 0;
};

std::vector<const Record*> timedRecords(const GroupFit& fit) {
    std::vector<const Record*> records;
    for (const MetricFit& part : fit.metrics) {
        for (const auto& [record, sample, use] : part.observations.all) {
            if (part.observations.metric.field == &Record::time && use == Use::Counted &&
                !sample.censored) {
                records.push_back(record);
            }
        }
    }
    return records;
}

std::optional<double> writtenTimeOf(const Model& model, const Record& record,
                                    const Machine& machine) {
    const auto countOf = [&](std::string_view name) {
        return static_cast<int>(std::clamp<double>(record.values.find(name).value_or(1), 1, 1e9));
    };
    try {
        const auto time =
            model
                .predict(record.values, {machine, countOf(builtin::nodes), countOf(builtin::cores)})
                .time;
        return time ? std::optional(time->mean()) : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt; // The formula was not written for that record's values.
    }
}

std::vector<std::string> namesOfLaw(const TimeLaw& law) {
    std::vector<std::string> names =
        law.atSpeedOne ? law.atSpeedOne->names() : std::vector<std::string>();
    for (const NamedFormula& entry : law.byCluster) {
        for (const std::string& name : entry.formula.names()) {
            addOnce(names, name);
        }
    }
    return names;
}

struct Adjustment {
    double offset = 0;
    double factor = 1;

    // Scaling by what a tiny run took beyond its formula would multiply its start-up.
    explicit Adjustment(const TimePair& mean)
        : offset(std::clamp(mean.measured - mean.written, 0.0, startUpSeconds)),
          factor((mean.measured - offset) / mean.written) {}

    Expression appliedTo(Expression formula) const {
        const auto rounded = [](double value) { return Expression::number(toDigits(value, 3)); };
        if (rounded(factor).literal() != 1) {
            formula = Expression::apply(Operation::Multiply, {rounded(factor), formula});
        }
        return offset > 0 ? Expression::apply(Operation::Add, {rounded(offset), formula}) : formula;
    }

    /// The standard deviation of the measured times over the adjusted ones.
    double spreadOf(const std::vector<TimePair>& pairs) const {
        double squares = 0;
        for (const auto& [measured, written] : pairs) {
            squares += std::pow((measured / (offset + (factor * written))) - 1, 2);
        }
        return std::sqrt(squares / std::max(1.0, static_cast<double>(pairs.size()) - 1));
    }
};

} // namespace

std::string Calibration::basis() const {
    return fmt::format("the written time, scaled to {} that varied {} too little",
                       counted(samples, "run"), listOf(unvaried));
}

std::vector<std::string> unvariedAmong(const std::vector<std::string>& names, const GroupFit& fit,
                                       std::size_t fewestValues) {
    const std::vector<const Record*> records = timedRecords(fit);
    std::vector<std::string> unvaried;
    for (const std::string& name : names) {
        std::set<double> values;
        for (const Record* record : records) {
            if (const auto value = record->values.find(name)) {
                values.insert(*value);
            }
        }
        if (values.empty()) {
            continue;
        }
        const auto [least, most] = std::ranges::minmax(values);
        if (values.size() < fewestValues || (least > 0 && most < tellingRatio * least)) {
            unvaried.push_back(name);
        }
    }
    return unvaried;
}

std::optional<Calibration> calibrated(const Timing& written, const GroupFit& fit) {
    const std::vector<std::string> names = namesOfLaw(written.time);
    const std::vector<std::string> unvaried = unvariedAmong(names, fit, valuesForShape);
    if (unvaried.empty()) {
        return std::nullopt;
    }
    const FormulaModel model(FormulaModel::Laws{written.time});
    std::vector<TimePair> pairs;
    TimePair sum;
    for (const Record* record : timedRecords(fit)) {
        if (const double time = writtenTimeOf(model, *record, fit.transfer.home).value_or(0);
            time > 0) {
            sum.measured += pairs.emplace_back(record->time.value_or(0), time).measured;
            sum.written += time;
        }
    }
    if (sum.measured == 0) {
        return std::nullopt;
    }
    const auto count = static_cast<double>(pairs.size());
    const Adjustment adjustment({sum.measured / count, sum.written / count});
    const double spread = adjustment.spreadOf(pairs);
    const bool knowsSpread = pairs.size() >= samplesForSpread;
    const double noiseOfFit = fit.lawOf(&Record::time)->regimes.back().candidates.front().noise;
    const bool canContradict = knowsSpread || unvariedAmong(names, fit).empty();
    if (canContradict && spread > defaultSpread + (2 * noiseOfFit)) {
        return std::nullopt;
    }
    FormulaModel::Laws laws{written.time,
                            knowsSpread ? std::min(spread, largestSpread) : written.spread};
    if (laws.time.atSpeedOne) {
        laws.time.atSpeedOne = adjustment.appliedTo(*laws.time.atSpeedOne);
    }
    for (NamedFormula& entry : laws.time.byCluster) {
        entry.formula = adjustment.appliedTo(entry.formula);
    }
    return Calibration{std::make_shared<FormulaModel>(std::move(laws)), pairs.size(), unvaried};
}

} // namespace forerun
