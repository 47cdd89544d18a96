#include "app/cli/commands.h"
#include "core/base/text.h"
#include "core/execution/slurm/sbatch_export.h"
#include "core/formats/registry.h"
#include "core/models/binding.h"

#include <fmt/format.h>

namespace forerun::cli {
namespace {

Contents chosenModel(const Project& project, const ExportOptions& options) {
    std::vector<std::string> known;
    for (const auto& [name, stored] : *project.models) {
        if (name == options.model || (options.model.empty() && project.models->size() == 1)) {
            return {.models = {{name, stored}}};
        }
        known.push_back(name);
    }
    throw InputError({options.file},
                     options.model.empty()
                         ? "it is not clear what to export"
                         : fmt::format("there is no model {}", inQuotes(options.model)),
                     known.empty() ? "import something first"
                                   : fmt::format("give --model one of {}", listOf(known)));
}

// The workflow, unless a pool or a model is named or there is no workflow.
Contents chosenContents(const ExportOptions& options, const Writer& writer, Warnings& warnings) {
    const OpenedFile opened = openFile(options.file, warnings);
    const Project& project = opened.project;
    const bool noWorkflow = project.workflows.entries.empty() && options.choice.workflow.empty();
    if (!options.model.empty() || writer.holds == Writer::Holds::Model ||
        (noWorkflow && project.pools.entries.empty())) {
        return chosenModel(project, options);
    }
    if (!options.choice.pool.empty() || !options.choice.clusterKeys.empty() || noWorkflow) {
        return {.pool = chosenPool(opened, options.file, options.choice)};
    }
    Contents contents = project.contentsOf(chosenWorkflow(opened, options.file, options.choice));
    workloadOf(contents.workflow, contents.models, warnings); // Refuses a faulty one.
    return contents;
}

Answer answerFor(std::string_view format, const std::string& output,
                 std::span<const std::filesystem::path> companions) {
    Answer answer{fmt::format("Wrote {}\n", printable(output))};
    answer.json.set("format", Tree::text(std::string(format)));
    answer.json.set("output", Tree::text(output));
    if (!companions.empty()) {
        answer.text += fmt::format("Wrote {} in {}\n", counted(companions.size(), "file"),
                                   printable(companions.front().parent_path().string()));
        answer.json.set("companions", Tree::listOfText(std::vector<std::string>(companions.begin(),
                                                                                companions.end())));
    }
    return answer;
}

Answer exportPlan(const ExportOptions& options, Warnings& warnings) {
    if (options.output == "-") {
        throw InputError({}, "an export to sbatch is several files",
                         "give --output a folder, or the name of the script that submits them");
    }
    requireDistinct(options.output, {options.file, options.poolFile});
    const OpenedFile opened = openFile(options.file, warnings);
    const auto paths =
        exportSbatch(chosenWorkflow(opened, options.file, options.choice), *opened.project.models,
                     poolFor(opened, options.file, options.poolFile, options.choice, warnings),
                     {.algorithm = opened.project.algorithm}, options.output, warnings);
    return answerFor(sbatchFormat, paths.front(), std::span(paths).subspan(1));
}

} // namespace

Answer runExport(const ExportOptions& options, Invocation& invocation) {
    if (lowerCase(options.format) == sbatchFormat) {
        return exportPlan(options, invocation.warnings);
    }
    if (!options.poolFile.empty()) {
        throw InputError({}, "only an export to sbatch takes --pool", "leave it out");
    }
    const Writer& writer = findWriter(options.format);
    const Contents contents = chosenContents(options, writer, invocation.warnings);
    if (options.output == "-") {
        Answer answer;
        answer.json.set("format", Tree::text(std::string(writer.name)));
        answer.text = writer.write(contents, "forerun", invocation.warnings);
        answer.json.set("text", Tree::text(answer.text));
        if (writer.companions != nullptr) {
            invocation.warnings.push_back(warning({options.file},
                                                  "the files that this text names are not written",
                                                  "give --output a file to get them"));
        }
        return answer;
    }
    requireDistinct(options.output, {options.file});
    return answerFor(writer.name, options.output,
                     saveExport(writer, contents, options.output, invocation.warnings));
}

} // namespace forerun::cli
