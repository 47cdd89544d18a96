#include "app/cli/commands.h"
#include "app/cli/models/fit_report.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/pictures/fit_csv.h"
#include "core/formats/text/tree_syntax.h"
#include "core/models/registry.h"
#include "core/models/scaling/formula.h"
#include "core/project/learning.h"

#include <fmt/format.h>

#include <algorithm>

namespace forerun::cli {
namespace {

std::vector<std::string> machinesOf(const Project& project) {
    std::set<std::string> names;
    for (const auto& set : project.records.values()) {
        for (const Record& record : set->records) {
            names.insert(record.machine);
        }
    }
    names.erase("");
    return {names.begin(), names.end()};
}

Questions questionsOf(const FitCommandOptions& options, const Project& project,
                      Warnings& warnings) {
    Questions questions{.assumedSpread = options.assumedSpread};
    questions.points = pointsOf(options.points, project);
    if (!options.machine.empty()) {
        questions.machine = chosenMachine(options.machine, project, machinesOf(project), warnings);
    }
    return questions;
}

bool hasLaw(const GroupFit& fit) {
    return std::ranges::any_of(fit.metrics,
                               [](const MetricFit& part) { return part.law.has_value(); });
}

void dropLawless(std::vector<GroupFit>& fits, const FitCommandOptions& options,
                 Warnings& warnings) {
    std::vector<std::string> lawless;
    for (const GroupFit& fit : fits) {
        if (!hasLaw(fit)) {
            lawless.push_back(fit.group.name);
        }
    }
    std::erase_if(fits, std::not_fn(hasLaw));
    Diagnostic problem =
        warning({options.records.files.front()},
                fmt::format("no record of {} has a usable {}", listOf(lawless, 4),
                            options.metric.empty() ? "time" : inQuotes(options.metric)),
                "choose a column with --metric, or see the records with `forerun inspect`");
    if (fits.empty()) {
        throw InputError(problem.location, problem.problem, problem.remedy);
    }
    if (!lawless.empty()) {
        warnings.push_back(std::move(problem));
    }
}

void warnOfHiddenCauses(const std::vector<GroupFit>& fits, Warnings& warnings) {
    std::map<std::string, std::vector<std::string>> kindsByCause;
    std::vector<std::string> disturbed;
    for (const GroupFit& fit : fits) {
        kindsByCause[fit.metrics.front().hiddenCause()].push_back(fit.group.name);
        if (fit.metrics.front().restsOnDisturbedRuns()) {
            disturbed.push_back(fit.group.name);
        }
    }
    if (!disturbed.empty()) {
        warnings.push_back(warning(
            {}, fmt::format("other load slowed most of the runs of {}", listOf(disturbed, 4)),
            "measure again on an idle machine, or fit --metric cpu_time"));
    }
    kindsByCause.erase("");
    for (const auto& [cause, kinds] : kindsByCause) {
        warnings.push_back(
            warning({},
                    fmt::format("the runs of {} differ much by {}, which the law takes for noise",
                                listOf(kinds, 4), inQuotes(cause)),
                    fmt::format("fit each apart with --by {}", inQuotes(cause))));
    }
}

void checkAnswers(const std::vector<GroupFit>& fits, const Questions& questions,
                  Warnings& warnings) {
    std::vector<std::string> unsure;
    for (const GroupFit& fit : fits) {
        if (const auto& law = fit.metrics.front().law; law && !law->knowsSpread()) {
            unsure.push_back(fit.group.name);
        }
    }
    if (!unsure.empty()) {
        warnings.push_back(warning({},
                                   fmt::format("the model of {} is a constant with unknown spread, "
                                               "for want of two runs that ended",
                                               listOf(unsure, 4)),
                                   fmt::format("measure more; ranges assume a spread of {}",
                                               formatNumber(questions.assumedSpread))));
    }
    for (const Scope& point : questions.points) {
        std::vector<std::string> lacking;
        const auto answers = [&](const MetricFit& part) {
            for (const std::string& name :
                 part.law ? part.law->parameters() : std::vector<std::string>()) {
                if (!point.find(name)) {
                    addOnce(lacking, name);
                }
            }
            return part.law && part.law->positionOf(point);
        };
        if (std::ranges::none_of(fits, [&](const GroupFit& fit) {
                return std::ranges::any_of(fit.metrics, answers);
            })) {
            throw InputError({}, fmt::format("--at {} lacks {}", pointText(point), listOf(lacking)),
                             "add a value, or choose the parameters with --parameters");
        }
    }
}

std::string modelText(const GroupFit& fit, Warnings& warnings) {
    ModelPointer model = fit.model();
    if (const MetricFit& first = fit.metrics.front();
        !model && first.law && first.observations.metric.field == nullptr) {
        model = std::make_shared<ScalingModel>(
            ScalingModel::Laws{.time = *first.law, .transfer = fit.transfer});
        warnings.push_back(warning({},
                                   fmt::format("the saved model takes {} for a time in seconds",
                                               inQuotes(first.observations.metric.name)),
                                   "if it is not, name the time with --column time=HEADING:UNIT"));
    }
    if (!model) {
        throw InputError(
            {}, fmt::format("a model needs a time, and {} has none", inQuotes(fit.group.name)),
            "leave out -o, or name the time with --column time=HEADING");
    }
    return toYaml(toTree(StoredModel{model, provenanceOf(fit)}));
}

std::string fileNameOf(const std::string& kind) {
    std::string name = shortened(kind, 50);
    std::ranges::replace_if(name, [](char c) { return !isNameCharacter(c) && c != '-'; }, '_');
    return name.empty() ? "model" : name;
}

std::vector<std::string> saveModels(const std::vector<GroupFit>& fits,
                                    const FitCommandOptions& options, Warnings& warnings) {
    if (options.output.ends_with(".forerun")) {
        throw InputError({options.output}, "this is a project's name, and `fit` writes model files",
                         "make a project with `forerun import`, or end the name in .model");
    }
    std::error_code toldOnWriting;
    const bool isFolder = options.output.ends_with('/') ||
                          std::filesystem::is_directory(options.output, toldOnWriting);
    if (!isFolder && fits.size() > 1) {
        throw InputError({options.output},
                         fmt::format("a file holds one model, and there are {}", fits.size()),
                         "choose one with --kind, or name a folder by ending it in '/'");
    }
    std::map<std::string, std::string> texts;
    for (const GroupFit& fit : fits) {
        const auto pathOf = [&](const std::string& name) {
            return isFolder ? (std::filesystem::path(options.output) / (name + ".model")).string()
                            : options.output;
        };
        const std::string path =
            pathOf(usableName(fileNameOf(fit.group.name), [&](const std::string& name) {
                return !texts.contains(pathOf(name));
            }));
        requireDistinct(path, options.records.files);
        texts[path] = modelText(fit, warnings);
    }
    if (isFolder) {
        std::filesystem::create_directories(options.output, toldOnWriting);
    }
    std::vector<std::string> paths;
    for (const auto& [path, text] : texts) {
        writeFile(paths.emplace_back(path), text);
    }
    return paths;
}

void savePoints(const std::vector<GroupFit>& fits, const FitCommandOptions& options) {
    std::vector<const MetricFit*> parts;
    for (const GroupFit& fit : fits) {
        for (const MetricFit& part : fit.metrics) {
            parts.push_back(&part);
        }
    }
    requireDistinct(options.csvFile, options.records.files);
    writeFile(options.csvFile, toCsv(parts));
}

} // namespace

Answer runFit(const FitCommandOptions& options, Invocation& invocation) {
    Warnings& warnings = invocation.warnings;
    const Project project = projectOfRecords(options.records, warnings);
    const Questions questions = questionsOf(options, project, warnings);
    FitOptions fitting = fitOptionsOf(project);
    fitting.machine = questions.machine ? questions.machine->name : "";
    fitting.preferred = namesIn(questions.points);
    const auto fitTo = [&](const std::string& metric) {
        fitting.metric = metric;
        return fitsOf(project, options.records, fitting);
    };
    std::vector<GroupFit> fits = fitTo(options.metric);
    dropLawless(fits, options, warnings);
    checkAnswers(fits, questions, warnings);
    warnOfHiddenCauses(fits, warnings);

    Answer answer;
    Tree models = Tree::list();
    for (const GroupFit& fit : fits) {
        if (invocation.json) {
            appendFit(models, fit, questions);
        } else {
            answer.text += (answer.text.empty() ? "" : "\n") + fitText(fit, questions);
        }
    }
    answer.json.set("models", std::move(models));
    if (!options.csvFile.empty()) {
        savePoints(fits, options);
    }
    if (!options.output.empty()) {
        // A model is in seconds and bytes and has all three laws, whichever metric was asked about.
        std::vector<GroupFit> whole = options.metric.empty() ? fits : fitTo("");
        std::erase_if(whole, [](const GroupFit& fit) { return !fit.model(); });
        const std::vector<std::string> saved =
            saveModels(whole.empty() ? fits : whole, options, warnings);
        answer.text += fmt::format("\nSaved {}\n", listOf(saved, 4));
        answer.json.set("saved", Tree::listOfText(saved));
    }
    return answer;
}

} // namespace forerun::cli
