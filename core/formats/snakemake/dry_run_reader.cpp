// A dry run prints a paragraph for each job: "rule NAME:", then indented "key: value" lines. It
// prints no edges, so files make them.
#include "core/base/text.h"
#include "core/formats/imported/text_scan.h"
#include "core/formats/snakemake/jobs.h"
#include "core/formats/snakemake/snakemake.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace forerun {
namespace {

struct Paragraph {
    std::string rule;
    int line = 0;
    std::map<std::string, std::string> values;
};

std::optional<std::string> ruleOpenedBy(std::string_view line) {
    if (!trim(line).ends_with(':')) {
        return std::nullopt;
    }
    const std::vector<std::string> words = blankSeparated(line);
    const bool opens =
        words.size() == 2 && (words[0] == "rule" || words[0] == "localrule" ||
                              words[0] == "checkpoint" || words[0] == "localcheckpoint");
    return opens ? std::optional(words[1].substr(0, words[1].size() - 1)) : std::nullopt;
}

std::vector<Paragraph> paragraphsOf(const std::vector<NumberedLine>& lines) {
    std::vector<Paragraph> paragraphs;
    int next = 0; // The line that would continue the last paragraph.
    for (const NumberedLine& line : lines) {
        const std::size_t colon = line.text.find(':');
        if (const auto rule = ruleOpenedBy(line.text)) {
            paragraphs.push_back({*rule, line.number});
            next = line.number + 1;
        } else if (line.number == next && isSpace(line.text.front()) &&
                   colon != std::string::npos) {
            paragraphs.back().values.emplace(trim(line.text.substr(0, colon)),
                                             trim(line.text.substr(colon + 1)));
            ++next;
        }
    }
    std::erase_if(paragraphs, [](const Paragraph& one) { return !one.values.contains("jobid"); });
    return paragraphs;
}

// A comma without a blank after it is part of a name.
std::vector<std::string> listedIn(std::string_view text) {
    std::vector<std::string> items;
    while (!text.empty()) {
        items.emplace_back(text.substr(0, text.find(", ")));
        text.remove_prefix(std::min(items.back().size() + 2, text.size()));
    }
    return items;
}

std::map<std::string, std::string> assignmentsIn(std::string_view text) {
    std::map<std::string, std::string> values;
    for (const std::string& item : listedIn(text)) {
        if (const std::size_t equals = item.find('='); equals != std::string::npos) {
            values.emplace(item.substr(0, equals), item.substr(equals + 1));
        }
    }
    return values;
}

// Drops remarks such as " (send to storage)", in which a file's producer and reader differ.
std::string withoutRemark(std::string path) {
    for (const std::string_view ending : {"storage)", "(pipe)", "(service)", "(cached)"}) {
        if (path.ends_with(ending)) {
            return path.substr(0, path.rfind(" ("));
        }
    }
    return path;
}

void addPrintedJob(WorkflowBuilder& builder, Paragraph& paragraph) {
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
                builder.addFile(step, isOutput, withoutRemark(path));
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
    for (Paragraph& paragraph : paragraphsOf(lines)) {
        if (seen.insert(paragraph.values["jobid"]).second) {
            addPrintedJob(builder, paragraph);
        }
    }
    if (seen.empty()) {
        throw InputError(builder.at(1), "this output of Snakemake describes no job",
                         "run 'snakemake --dry-run --forceall' without --quiet, or use --dag");
    }
    compareWithTotal(builder, lines, seen.size());
    builder.linkByFiles();
    return builder.finish("snakemake-dry-run");
}

} // namespace forerun
