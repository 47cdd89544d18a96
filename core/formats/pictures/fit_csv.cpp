#include "core/formats/pictures/fit_csv.h"

#include "core/base/text.h"
#include "core/formats/text/csv.h"
#include "core/models/scaling/fit.h"

#include <algorithm>

namespace forerun {
namespace {

std::vector<std::string> fittedCells(const MetricFit& fit, const Sample& sample) {
    if (!fit.law) {
        return {"", "", ""};
    }
    const Range range = fit.law->estimate(scaling::positionOf(sample)).range();
    return {exactNumber(range.median), exactNumber(range.p05), exactNumber(range.p95)};
}

} // namespace

std::string toCsv(std::span<const MetricFit* const> fits) {
    std::vector<std::string> parameters;
    std::vector<std::string> headings{"kind", "name", "metric"};
    for (const MetricFit* fit : fits) {
        for (const std::string& name : fit->observations.parameters) {
            if (addOnce(parameters, name)) {
                headings.push_back(csvText(name));
            }
        }
    }
    headings.insert(headings.end(), {"value", "censored", "use", "median", "p05", "p95"});
    std::string text = csvRow(headings);
    for (const MetricFit* fit : fits) {
        for (const auto& [record, sample, use] : fit->observations.all) {
            std::vector<std::string> cells{csvText(record->kind), csvText(record->name),
                                           csvText(fit->observations.metric.name)};
            for (const std::string& name : parameters) {
                const auto value = record->values.find(name);
                cells.push_back(value ? exactNumber(*value) : "");
            }
            cells.insert(cells.end(),
                         {exactNumber(sample.value), sample.censored ? "true" : "false",
                          std::string(nameOf(use))});
            std::ranges::move(fittedCells(*fit, sample), std::back_inserter(cells));
            text += csvRow(cells);
        }
    }
    return text;
}

} // namespace forerun
