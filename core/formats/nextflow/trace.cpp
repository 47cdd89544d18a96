#include "core/formats/nextflow/trace.h"

#include "core/base/text.h"
#include "core/formats/imported/text_scan.h"
#include "core/formats/table/table_records.h"
#include "core/formats/text/table_cells.h"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

namespace forerun {
namespace {

// Users choose a trace's fields, so no heading is always there. Other tables rarely have these
// sets.
std::vector<std::string> tellingHeadings(const Source& source) {
    const std::vector<std::vector<std::string>> sets{{"task_id", "hash"},
                                                     {"task_id", "realtime"},
                                                     {"hash", "realtime"},
                                                     {"native_id", "status"},
                                                     {"name", "status", "realtime"},
                                                     {"process", "status", "realtime"},
                                                     {"name", "realtime", "%cpu"},
                                                     {"name", "realtime", "peak_rss"}};
    const auto found =
        std::ranges::find_if(sets, [&](const auto& set) { return hasColumns(source, set); });
    return found == sets.end() ? std::vector<std::string>() : *found;
}

// What only a trace says, on top of what any table does.
class TraceRows {
public:
    TraceRows(const Table& table, const ColumnMapping& mapping)
        : mapping_(mapping), cells_(table, SizeBase::Binary), tag_(table.find("tag")),
          hash_(table.find("hash")), duration_(table.find("duration")) {}

    void complete(Record& record, const TableRow& row) const {
        completeNames(record, row);
        completeTimes(record, row);
        const std::string status = lowerCase(row.cell(mapping_.find(Role::Outcome)));
        record.cached = status == "cached";
        // A task that was ended from outside has not written its exit code.
        constexpr double noCode = 2'147'483'647;
        const auto exit = mapping_.find(Role::ExitCode);
        if (record.outcome == Outcome::Failed && exit &&
            cells_.number(row, exit).value_or(noCode) == noCode) {
            record.outcome = Outcome::Killed;
        }
        // A trace has only the signal, which pipelines take for memory when they try again.
        constexpr double killCode = 137;
        const bool isNearTimeLimit = record.timeLimit && record.time >= 0.95 * *record.timeLimit;
        if (record.outcome == Outcome::Killed && cells_.number(row, exit) == killCode &&
            record.memoryRequest && !isNearTimeLimit) {
            record.outcome = Outcome::OutOfMemory;
        }
    }

    /// Empty without a hash. A trace prints only 32 bits of it, so the name is added.
    std::string keyOf(const Record& record, const TableRow& row) const {
        const std::string hash = TableCells::text(row, hash_);
        return hash.empty() ? "" : fmt::format("nextflow:{}:{}", hash, digestOf({record.name}));
    }

private:
    // A task's name is "PROCESS (tag)".
    void completeNames(Record& record, const TableRow& row) const {
        std::string tag = TableCells::text(row, tag_);
        const std::size_t open = record.name.find(" (");
        if (!mapping_.find(Role::Name)) {
            record.name += tag.empty() ? "" : fmt::format(" ({})", tag);
        } else if (!mapping_.find(Role::Kind)) {
            record.kind = record.name.substr(0, open);
        }
        if (tag.empty() && open != std::string::npos && record.name.ends_with(')')) {
            tag = record.name.substr(open + 2, record.name.size() - open - 3);
        }
        if (!tag.empty() && record.label("tag") == nullptr) {
            record.labels.push_back({"tag", tag});
        }
    }

    // `duration` runs from submission to the end. What it has beyond the run time counts as
    // waiting.
    void completeTimes(Record& record, const TableRow& row) const {
        const auto duration = cells_.seconds(row, duration_, mapping_.worth(duration_));
        if (!mapping_.find(Role::Time) && !record.time) {
            record.time = duration;
        } else if (!record.wait && duration && record.time) {
            record.wait = std::max(0.0, *duration - *record.time);
        }
        if (!record.start) {
            const auto submit = cells_.date(row, mapping_.find(Role::Submit));
            record.start = submit ? std::optional(*submit + record.wait.value_or(0)) : std::nullopt;
        }
    }

    const ColumnMapping& mapping_;
    TableCells cells_;
    TableCells::Column tag_;
    TableCells::Column hash_;
    TableCells::Column duration_;
};

// One field of several lines can be put together again, but not two, nor one that ends the row.
void requireWholeRows(const Table& table) {
    const auto broken = std::ranges::find_if(
        table.rows, [&](const TableRow& row) { return row.cells.size() < table.headings.size(); });
    const auto script = table.find("script");
    const bool lastWraps = script && *script + 1 == table.headings.size() &&
                           std::ranges::any_of(table.rows, [&](const TableRow& row) {
                               return row.cell(script).empty();
                           });
    if (lastWraps || (table.find("env") && broken != table.rows.end())) {
        throw InputError({table.file, table.headerLine},
                         "this trace's rows are broken over several lines",
                         "remove script/env from trace.fields");
    }
}

std::vector<Record> tasksOf(std::vector<Record> records, const Table& table,
                            const ColumnMapping& mapping) {
    const TraceRows rows(table, mapping);
    std::vector<Record> tasks;
    std::unordered_map<std::string, std::optional<double>> timeOfKey;
    for (Record& record : records) {
        const TableRow& row =
            *std::ranges::lower_bound(table.rows, record.line, {}, &TableRow::line);
        rows.complete(record, row);
        if (const std::string key = rows.keyOf(record, row); !key.empty()) {
            const auto [known, isNew] = timeOfKey.emplace(key, record.time);
            if (!isNew && known->second == record.time) {
                continue; // The traces of a run and of its resumption were joined.
            }
            record.key = isNew ? key : record.key;
        }
        tasks.push_back(std::move(record));
    }
    return tasks;
}

} // namespace

bool isNextflowTrace(const Source& source) {
    return !tellingHeadings(source).empty() && !hasNativeKey(source.text());
}

Contents readNextflowTrace(const Source& source, Warnings& warnings) {
    const Table table = readTable(source, warnings, {tellingHeadings(source), "script", true});
    requireWholeRows(table);
    const ColumnMapping mapping = mapColumns(table, Dialect::Nextflow, warnings);
    RecordSet set = recordsOfTable(table, mapping, source.stem(), warnings, source.progress());
    set.records = tasksOf(std::move(set.records), table, mapping);
    if (!table.find({"realtime", "duration", "complete"})) {
        warnings.push_back(warning({table.file, table.headerLine}, "the trace has no run times",
                                   "add realtime to trace.fields"));
    }
    set.metrics.clear();
    set.format = "nextflow";
    return {.format = "nextflow", .records = std::make_shared<const RecordSet>(std::move(set))};
}

} // namespace forerun
