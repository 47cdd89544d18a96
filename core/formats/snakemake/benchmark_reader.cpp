// A benchmark file has a row for each repeat of one job. Only the extended form says which job.
#include "core/base/text.h"
#include "core/formats/measured/json_lines.h"
#include "core/formats/measured/record_list.h"
#include "core/formats/snakemake/job_facts.h"
#include "core/formats/snakemake/jobs.h"
#include "core/formats/snakemake/python_dict.h"
#include "core/formats/snakemake/snakemake.h"
#include "core/formats/text/table_cells.h"

#include <cmath>

namespace forerun {
namespace {

using snakemake::Settings;

constexpr double benchmarkUnit = 0x1p20; // Its "MB".
const std::vector<std::string> benchmarkHeadings{"s", "h:m:s"};

struct BenchmarkRow {
    Record measured;
    std::string rule;
    std::optional<double> threads;
    Settings wildcards, params, resources, inputSizes;
};

std::vector<BenchmarkRow> benchmarkRowsOfTable(const Source& source, Warnings& warnings) {
    const Table table = readTable(source, warnings, {benchmarkHeadings});
    const TableCells cells(table, SizeBase::Binary);
    std::vector<BenchmarkRow> rows;
    for (const TableRow& row : table.rows) {
        const auto bytes = [&](std::string_view name) {
            return cells.bytes(row, table.find(name), benchmarkUnit);
        };
        const auto dict = [&](std::string_view name) {
            return snakemake::entriesOfPythonDict(row.cell(table.find(name)));
        };
        rows.push_back({.measured = {.time = cells.seconds(row, table.find("s")),
                                     .cpuTime = cells.seconds(row, table.find("cpu_time")),
                                     .peakMemory = bytes("max_rss"),
                                     .readBytes = bytes("io_in"),
                                     .writtenBytes = bytes("io_out"),
                                     .line = row.line},
                        .rule = TableCells::text(row, table.find("rule_name")),
                        .threads = cells.number(row, table.find("threads")),
                        .wildcards = dict("wildcards"),
                        .params = dict("params"),
                        .resources = dict("resources"),
                        .inputSizes = dict("input_size_mb")});
    }
    return rows;
}

std::vector<BenchmarkRow> benchmarkRowsOfJson(const Source& source) {
    std::vector<BenchmarkRow> rows;
    for (const NumberedLine& line : contentLines(source.text())) {
        const Tree tree = parseJsonLine(line, source.file());
        const Field row(tree, source.file());
        rows.push_back({.measured = {.time = row.require("s").amount(dimension::time),
                                     .cpuTime = measuredAmount(tree, "cpu_time"),
                                     .peakMemory = measuredAmount(tree, "max_rss", benchmarkUnit),
                                     .readBytes = measuredAmount(tree, "io_in", benchmarkUnit),
                                     .writtenBytes = measuredAmount(tree, "io_out", benchmarkUnit),
                                     .line = line.number},
                        .rule = row.textOf("rule_name"),
                        .threads = measuredAmount(tree, "threads"),
                        .wildcards = snakemake::settingsOf(tree.find("wildcards")),
                        .params = snakemake::settingsOf(tree.find("params")),
                        .resources = snakemake::settingsOf(tree.find("resources")),
                        .inputSizes = snakemake::settingsOf(tree.find("input_size_mb"))});
    }
    return rows;
}

// "benchmarks/fit/lake.tsv" is the job "fit(lake)", and "benchmarks/fit.tsv" is "fit".
void nameAfterPath(Record& record, const Source& source) {
    std::vector<std::string> parts;
    bool below = false;
    for (const std::filesystem::path& folder : source.folder()) {
        const std::string name = lowerCase(folder.string());
        if (name == "benchmark" || name == "benchmarks") {
            parts.clear();
            below = true;
        } else if (below) {
            parts.push_back(folder.string());
        }
    }
    std::string stem = source.stem();
    if (constexpr std::string_view ending = ".benchmark";
        stem.ends_with(ending) && stem != ending) {
        stem.resize(stem.size() - ending.size());
    }
    parts.push_back(stem);
    record.kind = parts.front();
    parts.erase(parts.begin());
    record.name = parts.empty() ? record.kind : record.kind + '(' + join(parts, "/") + ')';
}

std::optional<double> totalInput(const Settings& sizes) {
    double total = 0;
    for (const auto& [file, size] : sizes) {
        const auto bytes = measuredAmount(parseNumber(size), benchmarkUnit);
        if (!bytes) {
            return std::nullopt;
        }
        total += std::round(*bytes);
    }
    return sizes.empty() ? std::nullopt : measuredAmount(total);
}

Record recordOfBenchmarkRow(const BenchmarkRow& row, const Source& source) {
    Record record = row.measured;
    // Snakemake samples now and then, and prints 0 for a job that ended in between.
    for (std::optional<double>* sampled : {&record.cpuTime, &record.peakMemory}) {
        *sampled = *sampled > 0.0 ? measuredAmount(*sampled) : std::nullopt;
    }
    if (row.rule.empty()) {
        nameAfterPath(record, source);
    } else {
        record.kind = row.rule;
        record.name = snakemake::jobName(row.rule, row.wildcards);
    }
    snakemake::addSettings(record, row.params);
    snakemake::addSettings(record, row.wildcards);
    snakemake::addResources(record, row.resources);
    if (row.threads > 0.0) {
        record.values.set(builtin::cores, row.threads);
    }
    record.values.set(builtin::inputBytes, totalInput(row.inputSizes));
    return record;
}

bool isJsonBenchmark(const Source& source) {
    return isObjectWith(firstObjectLine(source.text()), {"s", "h:m:s"});
}

} // namespace

bool isBenchmark(const Source& source) {
    return isJsonBenchmark(source) || hasColumns(source, benchmarkHeadings);
}

Contents readBenchmark(const Source& source, Warnings& warnings) {
    std::vector<Record> records;
    RepeatCounter repeats;
    for (const BenchmarkRow& row : isJsonBenchmark(source)
                                       ? benchmarkRowsOfJson(source)
                                       : benchmarkRowsOfTable(source, warnings)) {
        Record record = recordOfBenchmarkRow(row, source);
        if (!record.time) {
            throw InputError({source.file(), record.line}, "this row has no time in the column 's'",
                             "give its seconds, or remove the row");
        }
        // Files of one name in the folders of two rules are of two jobs.
        const std::string folder = row.rule.empty() ? source.folder().filename().string() : "";
        record.key = repeats.keyFor(
            digestOf({"snakemake-benchmark", folder, record.name, exactNumber(*record.time),
                      exactNumber(record.peakMemory.value_or(0))}));
        records.push_back(std::move(record));
    }
    return contentsOfRecords(source, "snakemake-benchmark",
                             snakemake::setOfJobs(std::move(records)));
}

} // namespace forerun
