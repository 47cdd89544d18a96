#include "core/analysis/analysis.h"

#include "core/analysis/counting/formulas.h"
#include "core/analysis/flow/walker.h"
#include "core/analysis/frequencies.h"
#include "core/analysis/outlining.h"
#include "core/analysis/source/flags.h"
#include "core/analysis/source/reader.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/text/decode.h"
#include "core/models/demand/outline_format.h"
#include "core/workflow/workflow.h"
#include <fmt/format.h>

namespace forerun::analysis {
namespace {

Program programOf(const Request& request, Warnings& warnings, const Progress& progress) {
    if (request.files.empty()) {
        throw InputError({}, "there is no source to analyze", "name a C file");
    }
    std::vector<SourceFile> files;
    for (const std::string& file : request.files) {
        files.push_back({file, flagsFor(file, request.database, warnings)});
        std::ranges::move(harmlessFlags(request.flags, "."),
                          std::back_inserter(files.back().flags));
    }
    return readProgram(files, progress);
}

const Function& functionOf(const Program& program, const Request& request) {
    std::set<std::size_t> called;
    std::vector<std::string> names;
    for (const Function& function : program.functions) {
        if (function.body) {
            names.push_back(function.name);
            function.body->forEach([&](const Node& node) {
                if (node.form == Form::FunctionName && &program.functions[node.id()] != &function) {
                    called.insert(node.id());
                }
            });
        }
    }
    std::vector<const Function*> found;
    for (std::size_t at = 0; const Function& function : program.functions) {
        const bool isCalled = called.contains(at++);
        if (function.body &&
            (request.function.empty() ? !isCalled : function.name == request.function)) {
            found.push_back(&function);
        }
    }
    if (found.size() == 1 || (!found.empty() && !request.function.empty())) {
        return *found.front();
    }
    const Location place{request.files.front()};
    if (names.empty()) {
        throw InputError(place, "no function is defined here", "name the file that has its body");
    }
    if (request.function.empty()) {
        throw InputError(place, "there are several functions",
                         fmt::format("name one of {}", listOf(names)));
    }
    throw InputError(place, fmt::format("there is no function {}", inQuotes(request.function)),
                     suggestion(request.function, names));
}

void applySetting(const std::string& setting, Findings& findings) {
    const std::size_t equals = setting.find('=');
    if (equals == std::string::npos) {
        throw InputError({}, fmt::format("{} sets nothing", inQuotes(setting)),
                         "write NAME=FORMULA, as in trips_12=n/2");
    }
    const std::string name(trim(setting.substr(0, equals)));
    const auto found = std::ranges::find(findings.unknowns, name, &Unknown::name);
    if (found == findings.unknowns.end()) {
        std::vector<std::string> names;
        std::ranges::transform(findings.unknowns, std::back_inserter(names), &Unknown::name);
        throw InputError({}, fmt::format("there is no unknown {}", inQuotes(name)),
                         std::ranges::count(findings.arguments, name) > 0
                             ? "it is an argument, so give it when you ask the model"
                         : names.empty() ? "leave it out, since there are none"
                                         : suggestion(name, names));
    }
    found->value = demand::parseClaim(setting.substr(equals + 1), {}).formula;
    found->filledBy = "user";
    const double number = evaluate(*found->value, {}).value_or(0);
    const bool isShare = found->kind == Unknown::Kind::Share;
    if (!std::isfinite(number) || (number < 0 && found->kind != Unknown::Kind::Amount) ||
        (isShare && number > 1)) {
        throw InputError(found->place,
                         fmt::format("{} cannot be {}", found->meaning, formatNumber(number)),
                         isShare ? "give a number from 0 to 1" : "give a number of 0 or more");
    }
}

void refuseChainedSettings(const Findings& findings) {
    for (const Unknown& unknown : findings.unknowns) {
        for (const std::string& name :
             unknown.value ? unknown.value->names() : std::vector<std::string>()) {
            const auto used = std::ranges::find(findings.unknowns, name, &Unknown::name);
            if (used != findings.unknowns.end() && used->value && &*used >= &unknown) {
                throw InputError(unknown.place,
                                 fmt::format("{} uses {}, which is not known before it",
                                             inQuotes(unknown.name), inQuotes(name)),
                                 "write its value out");
            }
        }
    }
}

void fillFromProfiles(const Request& request, const Program& program, const Function& function,
                      Findings& findings) {
    Coverage coverage;
    for (const std::filesystem::path& profile : request.profiles) {
        coverage.read(profile);
    }
    if (!coverage.covers(function.place.file)) {
        throw InputError({request.profiles.front()},
                         fmt::format("it has no counts for {}", inQuotes(function.place.file)),
                         "give gcov's profile of that file");
    }
    for (const std::string& file : request.files) {
        coverage.checkAgainst(file, readFile(file));
    }
    const Frequencies frequencies(program, coverage);
    for (Unknown& unknown : findings.unknowns) {
        const bool isCounted =
            unknown.kind == Unknown::Kind::Trips || unknown.kind == Unknown::Kind::Share;
        if (const auto mean = isCounted && !unknown.value
                                  ? frequencies.meanOf(*findings.nodeOfUnknown.at(unknown.name))
                                  : std::nullopt) {
            unknown.value = Expression::number(*mean);
            unknown.filledBy = "gcov";
        }
    }
}

void fillUnknowns(const Request& request, const Program& program, const Function& function,
                  Findings& findings) {
    for (const std::string& setting : request.settings) {
        applySetting(setting, findings);
    }
    if (!request.profiles.empty()) {
        fillFromProfiles(request, program, function, findings);
    }
    for (Unknown& unknown : findings.unknowns) {
        if (unknown.kind == Unknown::Kind::Rank && !unknown.value) {
            unknown.value = formulaOf(floorOf(Polynomial::name(findings.ranks), 2));
            unknown.filledBy = "default";
        }
    }
    refuseChainedSettings(findings);
}

void warnOfInputs(const Request& request, const Analysis& analysis, Warnings& warnings) {
    for (const Unknown& unknown : analysis.unknowns) {
        if (!unknown.value && !request.profiles.empty() && unknown.kind != Unknown::Kind::Amount) {
            warnings.push_back(warning(unknown.place,
                                       fmt::format("the profile does not tell {}", unknown.name),
                                       "set it, or profile a run that gets here, with each "
                                       "decision on a line of its own"));
        }
    }
    for (const std::string& input : analysis.outline.inputs) {
        if (input == builtin::cores || input == builtin::nodes) {
            warnings.push_back(
                warning(analysis.outline.blocks.front().place,
                        fmt::format("in a plan, {} is what the task is given", inQuotes(input)),
                        "rename it, if it means something else"));
        }
    }
}

} // namespace

Analysis analyze(const Request& request, Warnings& warnings, const Progress& progress) {
    const Program program = programOf(request, warnings, progress);
    const Function& function = functionOf(program, request);
    Findings findings = Walker::walk(program, function, progress);
    fillUnknowns(request, program, function, findings);
    Analysis analysis;
    try {
        analysis.outline = outlineOf(findings);
    } catch (const NoClosedForm&) {
        throw InputError(function.place, "its counts are too large to add up",
                         "analyze a smaller function");
    }
    analysis.outline.checkNames();
    analysis.unknowns = std::move(findings.unknowns);
    std::ranges::copy_if(findings.arguments, std::back_inserter(analysis.idleArguments),
                         [&](const std::string& name) {
                             return std::ranges::count(analysis.outline.inputs, name) == 0;
                         });
    for (const demand::Block& block : analysis.outline.blocks) {
        if (const std::string& file = block.place.file; !analysis.sources.contains(file)) {
            analysis.sources[file] = decodeText(readFile(file), file);
        }
    }
    std::ranges::move(findings.warnings, std::back_inserter(warnings));
    warnOfInputs(request, analysis, warnings);
    return analysis;
}

StoredModel symbolicModelOf(const Analysis& analysis) {
    const demand::Block& program = analysis.outline.blocks.front();
    Tree provenance = Tree::map();
    provenance.set("source", Tree::text(fmt::format("an analysis of {} in {}", program.name,
                                                    program.place.file)));
    Tree meanings = Tree::map();
    for (const Unknown& unknown : analysis.unknowns) {
        meanings.set(unknown.name,
                     Tree::text(fmt::format(
                         "{}:{}: {}{}", unknown.place.file, unknown.place.line, unknown.meaning,
                         unknown.value ? "; filled by " + unknown.filledBy : "")));
    }
    provenance.setIfAny("unknowns", std::move(meanings));
    return {
        std::make_shared<SymbolicModel>(analysis.outline, symbolic::Validation(), analysis.sources),
        std::move(provenance)};
}

} // namespace forerun::analysis
