#include "app/cli/records_report.h"

#include "app/cli/output.h"
#include "core/base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace forerun::cli {
namespace {

struct KindTally {
    std::size_t records = 0;
    std::size_t censored = 0;
    std::size_t failed = 0;
    std::vector<double> times;
    std::optional<double> mostMemory;

    void add(const Record& record) {
        ++records;
        censored += record.censored() ? 1 : 0;
        failed += record.outcome == Outcome::Failed ? 1 : 0;
        if (record.outcome == Outcome::Succeeded && record.time) {
            times.push_back(*record.time);
        }
        mostMemory = std::max(mostMemory, record.peakMemory);
    }
};

Tree textOrNull(const std::string& text) {
    return text.empty() ? Tree() : Tree::text(text);
}

} // namespace

std::string recordsText(const RecordSet& set) {
    std::map<std::string, KindTally> kinds;
    for (const Record& record : set.records) {
        kinds[record.kind].add(record);
    }
    std::string text =
        fmt::format("Records {} ({}): {} of {}\n", printable(set.name), set.format,
                    counted(set.records.size(), "record"), counted(kinds.size(), "kind"));
    if (!set.parameters.empty()) {
        text += fmt::format("  Parameters: {}\n", printable(join(set.parameters, ", ")));
    }
    if (!set.metrics.empty()) {
        text += fmt::format("  Metrics: {}\n", printable(join(set.metrics, ", ")));
    }
    constexpr std::size_t mostRows = 60;
    Table table({"Kind", ">Records", ">Cut short", ">Failed", ">Time", ">Most memory"});
    std::size_t rows = 0;
    for (const auto& [kind, tally] : kinds) {
        if (rows++ == mostRows) {
            return fmt::format("{}\n{}and {} more, which --json lists\n", text, table.text(),
                               counted(kinds.size() - mostRows, "kind"));
        }
        table.add({shortened(kind, 60), std::to_string(tally.records),
                   std::to_string(tally.censored), std::to_string(tally.failed),
                   tally.times.empty() ? "unknown"
                                       : formatDurationRange(std::ranges::min(tally.times),
                                                             std::ranges::max(tally.times)),
                   formatOrUnknown(tally.mostMemory, formatMemory)});
    }
    return text + '\n' + table.text();
}

void appendRecords(Tree& list, const RecordSet& set) {
    for (const Record& record : set.records) {
        Tree& entry = list.children.emplace_back(Tree::map());
        entry.set("name", Tree::text(record.name));
        entry.set("kind", Tree::text(record.kind));
        entry.set("time_s", numberTree(record.time));
        entry.set("wait_s", numberTree(record.wait));
        entry.set("peak_memory_bytes", numberTree(record.peakMemory));
        entry.set("censored", Tree::truth(record.censored()));
        entry.set("outcome", Tree::text(std::string(nameOf(record.outcome))));
        entry.set("attempt", Tree::number(record.attempt));
        entry.set("cached", Tree::truth(record.cached));
        entry.set("disturbed", Tree::truth(record.disturbed));
        entry.set("start_s", numberTree(record.start));
        entry.set("cpu_time_s", numberTree(record.cpuTime));
        entry.set("output_bytes", numberTree(record.outputBytes));
        entry.set("read_bytes", numberTree(record.readBytes));
        entry.set("written_bytes", numberTree(record.writtenBytes));
        entry.set("time_limit_s", numberTree(record.timeLimit));
        entry.set("memory_request_bytes", numberTree(record.memoryRequest));
        entry.set("machine", textOrNull(record.machine));
        entry.set("host", textOrNull(record.host));
        entry.set("values", scopeTree(record.values));
        Tree labels = Tree::map();
        for (const Label& label : record.labels) {
            labels.set(label.name, Tree::text(label.text));
        }
        entry.set("labels", std::move(labels));
    }
}

} // namespace forerun::cli
