#include "core/formats/extrap/experiment.h"

#include "core/base/amount_limits.h"
#include "core/base/text.h"
#include "core/formats/measured/record_list.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace forerun::extrap {

Experiment::Experiment(const Source& source)
    : source_(source), digest_(digestOf({trim(source.text())})) {}

void Experiment::addParameter(const std::string& name, int line) {
    constexpr std::size_t mostParameters = 100;
    const Location where{source_.file(), line};
    if (!points_.empty()) {
        throw InputError(where, fmt::format("the parameter {} follows the points", inQuotes(name)),
                         "name every parameter before the first point");
    }
    if (std::ranges::find(parameters(), name) != parameters().end()) {
        throw InputError(where, fmt::format("the parameter {} is named twice", inQuotes(name)),
                         "keep one of the two");
    }
    if (parameters().size() == mostParameters) {
        throw InputError(where, "there are more than " + counted(mostParameters, "parameter"),
                         "keep those that vary");
    }
    set_.parameters.push_back(name);
}

void Experiment::addPoint(const Coordinate& point, int line) {
    if (parameters().empty()) {
        throw InputError({source_.file(), line}, "there are points, but no parameter",
                         "name the parameters first, as in 'PARAMETER n'");
    }
    if (point.size() != parameters().size()) {
        throw InputError({source_.file(), line},
                         fmt::format("a point has {} for {}", counted(point.size(), "value"),
                                     counted(parameters().size(), "parameter")),
                         fmt::format("give each point its {} in brackets", listOf(parameters())));
    }
    points_.insert(point);
}

void Experiment::addValue(Series series, const Coordinate& point, double value, int line) {
    source_.progress().check();
    addPoint(point, line);
    if (series.region.empty() || series.region == "<root>") {
        series.region = "<root>";
    }
    if (series.metric.empty() || series.metric == "<default>") {
        series.metric = "time";
    }
    if (std::ranges::find(parameters(), series.metric) != parameters().end()) {
        throw InputError(
            {source_.file(), line},
            fmt::format("{} is both a parameter and a metric", inQuotes(series.metric)),
            "rename one of the two");
    }
    Record record{.key = digestOf({digest_, std::to_string(set_.records.size())}),
                  .name = series.region,
                  .kind = series.region,
                  .line = line};
    for (std::size_t i = 0; i < point.size(); ++i) {
        record.values.set(parameters()[i], point[i]);
    }
    record.values.set(series.metric, value);
    if (lowerCase(series.metric) == "time") {
        record.time = measuredAmount(value);
    }
    set_.records.push_back(std::move(record));
    addOnce(set_.metrics, series.metric);
    Coverage& coverage = coverage_[series];
    coverage.line = line;
    coverage.points.insert(point);
}

double Experiment::number(std::string_view text, int line) const {
    const auto value = parseNumber(text);
    if (!value || std::abs(*value) > largestAmount) {
        throw InputError({source_.file(), line},
                         fmt::format("{} is not a usable number", inQuotes(text)),
                         "write it as in 1.5 or 2e-3, with a decimal point and no unit");
    }
    return *value;
}

void Experiment::requireEveryPoint(const Series& series, const Coverage& coverage) const {
    const auto missing = std::ranges::find_if(
        points_, [&](const Coordinate& point) { return !coverage.points.contains(point); });
    if (missing == points_.end()) {
        return;
    }
    std::vector<std::string> settings;
    for (std::size_t i = 0; i < missing->size(); ++i) {
        settings.push_back(fmt::format("{}={}", parameters()[i], exactNumber((*missing)[i])));
    }
    throw InputError({source_.file(), coverage.line},
                     fmt::format("{} of {} has values at {} of the {}", inQuotes(series.metric),
                                 inQuotes(series.region), coverage.points.size(),
                                 counted(points_.size(), "point")),
                     fmt::format("add the value at {}, or remove that point everywhere",
                                 inQuotes(join(settings, ", "))));
}

Contents Experiment::finish(std::string format) {
    for (const auto& [series, coverage] : coverage_) {
        requireEveryPoint(series, coverage);
    }
    return contentsOfRecords(source_, std::move(format), std::move(set_));
}

} // namespace forerun::extrap
