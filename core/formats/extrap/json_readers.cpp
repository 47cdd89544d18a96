#include "core/base/text.h"
#include "core/formats/extrap/experiment.h"
#include "core/formats/extrap/extrap.h"
#include "core/formats/measured/json_lines.h"

#include <fmt/format.h>

#include <algorithm>

namespace forerun {
namespace {

using extrap::Coordinate;
using extrap::Experiment;

double measuredNumber(const Experiment& experiment, const Field& field) {
    return experiment.number(field.text(), field.tree().line);
}

void addValuesOf(Experiment& experiment, const extrap::Series& series, const Coordinate& point,
                 const Field& values) {
    for (const Field& value : values.items()) {
        experiment.addValue(series, point, measuredNumber(experiment, value), value.tree().line);
    }
}

Coordinate coordinateOf(const Experiment& experiment, const std::map<std::string, double>& settings,
                        const Field& point) {
    Coordinate coordinate;
    for (const std::string& name : experiment.parameters()) {
        if (const auto found = settings.find(name); found != settings.end()) {
            coordinate.push_back(found->second);
        }
    }
    if (settings.empty() || coordinate.size() != settings.size() ||
        coordinate.size() != experiment.parameters().size()) {
        point.fail("this point does not have the file's parameters",
                   experiment.parameters().empty()
                       ? "give it at least one"
                       : fmt::format("give it exactly {}", listOf(experiment.parameters())));
    }
    return coordinate;
}

void readNestedLayout(const Field& root, Experiment& experiment) {
    for (const Field& parameter : root.require("parameters").items()) {
        experiment.addParameter(parameter.name(), parameter.tree().line);
    }
    for (const Field& region : root.entriesOf("measurements")) {
        for (const Field& metric : region.entries()) {
            for (const Field& measurement : metric.items()) {
                Coordinate point;
                for (const Field& value : measurement.require("point").items()) {
                    point.push_back(measuredNumber(experiment, value));
                }
                experiment.addPoint(point, measurement.tree().line);
                addValuesOf(experiment, {region.key(), metric.key()}, point,
                            measurement.require("values"));
            }
        }
    }
}

/// One of the lists whose entries the older layout refers to by id.
template <class Value>
class ListById {
public:
    template <class Read>
    ListById(const Field& list, Read read) : name_(list.key()) {
        for (const Field& item : list.items()) {
            if (!values_.emplace(item.require("id").text(), read(item)).second) {
                item.fail(fmt::format("an id is used twice in '{}'", name_),
                          "give each entry its own");
            }
        }
    }

    const Value& at(const Field& reference) const {
        const auto found = values_.find(reference.text());
        if (found == values_.end()) {
            reference.fail(
                fmt::format("no entry of '{}' has the id {}", name_, inQuotes(reference.text())),
                "add that entry, or correct the id");
        }
        return found->second;
    }

private:
    std::string name_;
    std::map<std::string, Value> values_;
};

void readLayoutWithIds(const Field& root, Experiment& experiment) {
    const auto nameIn = [](const Field& item) { return item.require("name").text(); };
    const ListById<std::string> regions(root.require("callpaths"), nameIn);
    const ListById<std::string> metrics(root.require("metrics"), nameIn);
    const ListById<std::string> parameters(root.require("parameters"), [&](const Field& item) {
        experiment.addParameter(item.require("name").name(), item.tree().line);
        return nameIn(item);
    });
    const ListById<Coordinate> points(root.require("coordinates"), [&](const Field& item) {
        std::map<std::string, double> settings;
        for (const Field& pair : item.require("parameter_value_pairs").items()) {
            settings[parameters.at(pair.require("parameter_id"))] =
                measuredNumber(experiment, pair.require("parameter_value"));
        }
        Coordinate point = coordinateOf(experiment, settings, item);
        experiment.addPoint(point, item.tree().line);
        return point;
    });
    for (const Field& item : root.itemsOf("measurements")) {
        addValuesOf(
            experiment,
            {regions.at(item.require("callpath_id")), metrics.at(item.require("metric_id"))},
            points.at(item.require("coordinate_id")), item.require("value"));
    }
}

// A semicolon inside a name stays.
std::string talpasAsJson(std::string_view line) {
    std::string json(line);
    bool quoted = false;
    for (std::size_t i = 0; i < json.size(); ++i) {
        if (json[i] == '\\') {
            ++i;
        } else if (json[i] == '"') {
            quoted = !quoted;
        } else if (json[i] == ';' && !quoted) {
            json[i] = ',';
        }
    }
    return json;
}

bool isTalpas(const Source& source) {
    return isObjectWith(talpasAsJson(firstObjectLine(source.text())),
                        {"parameters", "callpath", "value"});
}

} // namespace

bool isExtrapJson(const Source& source) {
    const Tree& root = source.root().tree();
    return root.find("measurements") != nullptr && root.find("payload") == nullptr &&
           (root.find("parameters") != nullptr || root.find("callpaths") != nullptr);
}

Contents readExtrapJson(const Source& source, Warnings& /*warnings*/) {
    const Field root = source.root();
    Experiment experiment(source);
    if (root.require("measurements").tree().isMap()) {
        readNestedLayout(root, experiment);
    } else {
        readLayoutWithIds(root, experiment);
    }
    return experiment.finish("extrap-json");
}

bool isExtrapLines(const Source& source) {
    return isObjectWith(firstObjectLine(source.text()), {"params", "value"}) || isTalpas(source);
}

Contents readExtrapLines(const Source& source, Warnings& /*warnings*/) {
    const bool talpas = isTalpas(source);
    Experiment experiment(source);
    for (const NumberedLine& line : contentLines(source.text())) {
        const Tree tree = parseJsonLine({talpasAsJson(line.text), line.number}, source.file());
        const Field row(tree, source.file());
        const Field point = row.require(talpas ? "parameters" : "params");
        const bool isFirst = experiment.parameters().empty();
        std::map<std::string, double> settings;
        for (const Field& setting : point.entries()) {
            if (isFirst) {
                experiment.addParameter(setting.key(), line.number);
            }
            settings[setting.key()] = measuredNumber(experiment, setting);
        }
        addValuesOf(experiment, {row.textOf("callpath"), row.textOf("metric")},
                    coordinateOf(experiment, settings, point), row.require("value"));
    }
    return experiment.finish(talpas ? "talpas" : "extrap-jsonl");
}

} // namespace forerun
