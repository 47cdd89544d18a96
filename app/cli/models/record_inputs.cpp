#include "app/cli/models/record_inputs.h"

#include "app/cli/inputs.h"
#include "core/base/text.h"
#include "core/formats/text/cell_values.h"
#include "core/project/known_machines.h"

#include <fmt/format.h>

#include <algorithm>

namespace forerun::cli {
namespace {

Corrections withExclusions(const Project& project, const std::vector<std::string>& wanted) {
    Corrections corrections = *project.corrections;
    for (const std::string& word : wanted) {
        bool found = false;
        for (const auto& set : project.records.values()) {
            for (const Record& record : set->records) {
                if (record.name == word || std::to_string(record.line) == word) {
                    corrections.excluded.insert(record.key);
                    found = true;
                }
            }
        }
        if (!found) {
            throw InputError({}, fmt::format("--exclude {} names no record", inQuotes(word)),
                             "give the line of a record in its file, or the name of its job");
        }
    }
    return corrections;
}

Machine clusterOfFile(const std::string& file, const std::string& name, Warnings& warnings) {
    const auto pool = chosenPool(openFile(file, warnings), file, {});
    if (name.empty() && pool->clusters.size() == 1) {
        return pool->machineOf(ClusterId(0));
    }
    if (const auto id = pool->find(name)) {
        return pool->machineOf(*id);
    }
    throw InputError(
        {file},
        name.empty() ? "this pool has several clusters"
                     : fmt::format("this pool has no cluster {}", inQuotes(name)),
        fmt::format("write --machine FILE:CLUSTER with one of {}", listOf(pool->clusterNames())));
}

} // namespace

Project projectOfRecords(const RecordChoice& choice, Warnings& warnings) {
    Project project;
    for (const std::string& file : choice.files) {
        OpenedFile opened = openFile(file, warnings, {}, choice.hints);
        // The workflow that a run's own file tells of would only narrow the choice of parameters.
        if (opened.kind != FileKind::Project && !opened.project.records.entries.empty()) {
            opened.project.workflows = {};
        }
        project = merged(std::move(project), opened.project);
    }
    if (project.records.entries.empty()) {
        throw InputError(
            {choice.files.front()}, "there are no records here",
            "name a trace, a log, a table of measurements, or a project that has some");
    }
    project.corrections =
        std::make_shared<const Corrections>(withExclusions(project, choice.excluded));
    return project;
}

std::vector<GroupFit> fitsOf(const Project& project, const RecordChoice& choice,
                             FitOptions options) {
    if (!choice.parameters.empty()) {
        options.parameters = choice.parameters;
    }
    std::vector<GroupFit> fits =
        choice.by.empty() ? studyOf(project, options).fits
                          : fitGroups(groupRecordsBy(project.records.values(), choice.by), options);
    std::vector<std::string> known;
    known.reserve(fits.size());
    for (const GroupFit& fit : fits) {
        known.push_back(fit.group.name);
    }
    std::set<std::string> wanted;
    for (const std::string& kind : choice.kinds) {
        wanted.insert(spelledAsIn(kind, known, "kind"));
    }
    std::erase_if(fits, [&](const GroupFit& fit) {
        return !wanted.empty() && !wanted.contains(fit.group.name);
    });
    return fits;
}

Scope parsePoint(const std::string& text) {
    Scope point;
    for (const std::string& part : split(text, ',')) {
        const std::size_t equals = part.rfind('=');
        const std::string name(trim(part.substr(0, equals)));
        const std::string value = equals == std::string::npos ? "" : part.substr(equals + 1);
        const auto native = parseQuantity(value);
        const auto quantity =
            native ? native : cellAmount(trim(value), DecimalMark::Point); // "16M"
        const auto number = quantity ? quantity->value : parseNumber(trim(value));
        if (name.empty() || !number || point.find(name)) {
            throw InputError({}, fmt::format("--at has {}", inQuotes(part)),
                             "write each name once, with a number: --at n=500,input_bytes=2GB");
        }
        point.set(name, number);
    }
    return point;
}

std::vector<Scope> pointsOf(const std::vector<std::string>& texts, const Project& project) {
    const std::vector<std::string> known =
        valueNamesOf(groupRecords(project.records.values(), &Record::kind));
    std::vector<Scope> points;
    for (const std::string& text : texts) {
        const Scope given = parsePoint(text);
        Scope& point = points.emplace_back();
        for (const auto& [name, value] : given.entries()) {
            point.set(spelledAsIn(name, known, "parameter"), value);
        }
    }
    return points;
}

std::string pointText(const Scope& point) {
    std::vector<std::string> parts;
    for (const auto& [name, value] : point.entries()) {
        parts.push_back(fmt::format("{}={}", printable(name),
                                    name == builtin::inputBytes ? formatBytes(value)
                                                                : fmt::format("{:.8g}", value)));
    }
    return join(parts, ", ");
}

Machine chosenMachine(const std::string& text, const Project& project,
                      std::vector<std::string> knownNames, Warnings& warnings) {
    const std::vector<Machine> clusters = fitOptionsOf(project).machines;
    if (const auto found = std::ranges::find(clusters, text, &Machine::name);
        found != clusters.end()) {
        return *found;
    }
    if (std::ranges::find(knownNames, text) != knownNames.end()) {
        return {text};
    }
    std::error_code ignored;
    if (std::filesystem::exists(text, ignored)) {
        return clusterOfFile(text, "", warnings);
    }
    if (const std::size_t colon = text.rfind(':'); colon != std::string::npos) {
        return clusterOfFile(text.substr(0, colon), text.substr(colon + 1), warnings);
    }
    for (const Machine& cluster : clusters) {
        addOnce(knownNames, cluster.name);
    }
    for (const Machine& known : knownMachines()) {
        if (known.name == text) {
            return known;
        }
        addOnce(knownNames, known.name);
    }
    const std::string otherwise = "name a pool file, such as `forerun benchmark -o` writes";
    throw InputError({}, fmt::format("nothing is known of the machine {}", inQuotes(text)),
                     knownNames.empty() ? otherwise
                                        : suggestion(text, knownNames) + "; or " + otherwise);
}

} // namespace forerun::cli
