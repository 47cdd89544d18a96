// A dry run and the log of a real one print the same paragraph for each job. They print no edges,
// so files make them.
#include "core/base/text.h"
#include "core/formats/imported/text_scan.h"
#include "core/formats/snakemake/job_facts.h"
#include "core/formats/snakemake/jobs.h"
#include "core/formats/snakemake/paragraphs.h"
#include "core/formats/snakemake/run_log.h"
#include "core/formats/snakemake/snakemake.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace forerun {
namespace {

using snakemake::assignmentsIn;
using snakemake::listedIn;
using snakemake::Paragraph;
using snakemake::paragraphsOf;
using snakemake::withoutRemark;

/// What no job makes is as large as it is on disk. The rest may come out otherwise next time.
class SourceFiles {
public:
    SourceFiles(const Source& source, std::vector<Paragraph>& paragraphs)
        : folder_(snakemake::workingFolderOf(source.folder())) {
        for (Paragraph& paragraph : paragraphs) {
            for (const std::string& path : listedIn(paragraph.values["output"])) {
                made_.insert(withoutRemark(path));
            }
        }
    }

    std::optional<double> bytesOf(const std::string& path) const {
        return made_.contains(path) ? std::nullopt : snakemake::bytesOnDisk(folder_, {path});
    }

private:
    std::filesystem::path folder_;
    std::set<std::string> made_;
};

void addPrintedJob(WorkflowBuilder& builder, Paragraph& paragraph, const SourceFiles& sources) {
    auto& values = paragraph.values;
    const Location where = builder.at(paragraph.line);
    const StepId step = snakemake::addJob(
        builder, {.number = values["jobid"],
                  .rule = paragraph.rule,
                  .wildcards = assignmentsIn(values["wildcards"]),
                  .costsNothing = paragraph.rule == "all" && values["output"].empty(),
                  .line = paragraph.line});
    for (const bool isOutput : {false, true}) {
        for (const std::string& path : listedIn(values[isOutput ? "output" : "input"])) {
            if (path == "<TBD>") {
                builder.warn(where,
                             "a job's files wait for a checkpoint, so jobs and edges are missing",
                             "repeat the dry run with --forceall once the checkpoint has run");
            } else {
                const std::string file = withoutRemark(path);
                builder.addFile(step, isOutput, file, sources.bytesOf(file));
            }
        }
    }
    builder.setCores(step, builder.amount(values["threads"], "threads", where));
    const std::string megabytes = assignmentsIn(values["resources"])["mem_mb"];
    if (const auto count = builder.amount(megabytes == "<TBD>" ? "" : megabytes, "mem_mb", where)) {
        builder.setMemory(step, *count * 1e6);
    }
}

void compareWithTotal(WorkflowBuilder& builder, const std::vector<NumberedLine>& lines,
                      std::size_t jobs) {
    const auto total = std::ranges::find_if(
        lines, [](const NumberedLine& line) { return trim(line.text).starts_with("total "); });
    if (total == lines.end()) {
        return;
    }
    const std::string announced = blankSeparated(total->text)[1];
    if (parseNumber(announced) > static_cast<double>(jobs)) {
        builder.warn(
            builder.at(total->number),
            fmt::format("Snakemake counts {} jobs, but describes only {}", announced, jobs),
            "use --dag, which also shows the rules that have a 'message'");
    }
}

} // namespace

bool isDryRun(const Source& source) {
    const std::vector<NumberedLine> lines = contentLines(source.text(), longestPreamble);
    const bool announced = std::ranges::any_of(lines, [](const NumberedLine& line) {
        return line.text == "Job stats:" || line.text == "Job counts:" ||
               line.text.starts_with("Nothing to be done");
    });
    return (announced || !paragraphsOf(lines).empty()) && !hasNativeKey(source.text());
}

Contents readDryRun(const Source& source, Warnings& warnings) {
    const std::vector<NumberedLine> lines = contentLines(source.text());
    WorkflowBuilder builder(source, warnings);
    std::set<std::string> seen; // The log of a real run prints a job again for each retry.
    std::vector<Paragraph> paragraphs = paragraphsOf(lines);
    const SourceFiles sources(source, paragraphs);
    for (Paragraph& paragraph : paragraphs) {
        if (seen.insert(paragraph.values["jobid"]).second) {
            addPrintedJob(builder, paragraph, sources);
        }
    }
    if (seen.empty()) {
        throw InputError(builder.at(1), "this output of Snakemake describes no job",
                         "run 'snakemake --dry-run --forceall' without --quiet, or use --dag");
    }
    compareWithTotal(builder, lines, seen.size());
    builder.linkByFiles();
    Contents contents = builder.finish("snakemake-dry-run");
    if (auto records = snakemake::recordsOfRun(source, lines, warnings)) {
        contents.format = records->format;
        contents.records = std::move(records);
        contents.chieflyRecords = true;
    }
    return contents;
}

} // namespace forerun
