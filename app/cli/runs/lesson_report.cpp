#include "app/cli/runs/lesson_report.h"

#include "app/cli/output.h"

#include <fmt/format.h>

namespace forerun::cli {
namespace {

std::string shiftText(std::optional<double> before, std::optional<double> after,
                      std::string (*format)(double)) {
    const std::string old = formatOrUnknown(before, format);
    const std::string now = formatOrUnknown(after, format);
    return old == now ? now : fmt::format("{} -> {}", old, now);
}

} // namespace

std::string changesTable(const std::vector<ModelChange>& changes) {
    Table table({"Kind", ">New records", "Mean time", "Memory", "Model"});
    for (const ModelChange& change : changes) {
        const bool kept =
            change.summaryBefore == change.summaryAfter && change.timeBefore == change.timeAfter;
        table.add({change.kind, std::to_string(change.newRecords),
                   shiftText(change.timeBefore, change.timeAfter, formatDuration),
                   shiftText(change.memoryBefore, change.memoryAfter, formatMemory),
                   kept ? "unchanged" : change.summaryAfter});
    }
    return table.text();
}

Tree changesTree(const std::vector<ModelChange>& changes) {
    const auto textOrNull = [](const std::string& text) {
        return text.empty() ? Tree() : Tree::text(text);
    };
    Tree list = Tree::list();
    for (const ModelChange& change : changes) {
        Tree& entry = list.children.emplace_back(Tree::map());
        entry.set("name", Tree::text(change.kind));
        entry.set("new_records", countTree(change.newRecords));
        entry.set("formula_before", textOrNull(change.summaryBefore));
        entry.set("formula", textOrNull(change.summaryAfter));
        entry.set("time_before_s", numberTree(change.timeBefore));
        entry.set("time_s", numberTree(change.timeAfter));
        entry.set("memory_before_bytes", numberTree(change.memoryBefore));
        entry.set("memory_bytes", numberTree(change.memoryAfter));
    }
    return list;
}

} // namespace forerun::cli
