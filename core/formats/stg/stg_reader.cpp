// A row is "number time count predecessor...". With communication costs, each predecessor has a
// line of its own, with its cost. Tasks 0 and the last are dummies of no length.
#include "core/base/text.h"
#include "core/formats/imported/text_scan.h"
#include "core/formats/imported/workflow_builder.h"
#include "core/formats/stg/stg.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>

namespace forerun {
namespace {

struct StgRow {
    StepId step;
    std::vector<std::string> predecessors;
};

bool isCount(std::string_view word) {
    return !word.empty() && word.size() < 10 && std::ranges::all_of(word, isDigit);
}

// The lines from the count on, or none.
std::span<const NumberedLine> stgBody(std::span<const NumberedLine> lines) {
    for (; lines.size() >= 2; lines = lines.subspan(1)) {
        if (!isDigit(trim(lines[0].text).front())) {
            continue;
        }
        const std::vector<std::string> head = blankSeparated(lines[0].text);
        const std::vector<std::string> row = blankSeparated(lines[1].text);
        if (head.size() <= 2 && std::ranges::all_of(head, isCount) && row.size() >= 3 &&
            row.size() <= 4 && (row[0] == "0" || row[0] == "1") && parseNumber(row[1]) &&
            row[2] == std::to_string(row.size() - 3)) {
            return lines;
        }
    }
    return {};
}

// Takes the row's lines off `lines`.
StgRow takeRow(WorkflowBuilder& builder, std::span<const NumberedLine>& lines) {
    const Location where = builder.at(lines.front().number);
    const std::vector<std::string> words = blankSeparated(lines.front().text);
    lines = lines.subspan(1);
    if (words.size() < 3 || !isCount(words[0]) || !isCount(words[2])) {
        throw InputError(where, "this is not the row of a task",
                         "write its number, its time, a count and that many predecessors");
    }
    StgRow row{builder.add(words[0], "task", where.line), {words.begin() + 3, words.end()}};
    builder.setTime(row.step, builder.amount(words[1], "time", where));
    const std::size_t count = std::stoul(words[2]);
    for (; words.size() == 3 && row.predecessors.size() < count && !lines.empty();
         lines = lines.subspan(1)) {
        const std::vector<std::string> pair = blankSeparated(lines.front().text);
        if (pair.size() != 2) {
            break;
        }
        row.predecessors.push_back(pair[0]);
        builder.warn(where, "communication costs are left out, since they are times and not sizes",
                     "export to YAML, and give the edges 'data'");
    }
    if (row.predecessors.size() != count) {
        throw InputError(where,
                         fmt::format("task {} should have {}, but has {}", words[0],
                                     counted(count, "predecessor"), row.predecessors.size()),
                         "correct the count; if the file is cut off, copy it again");
    }
    return row;
}

// The set's own files disagree on whether the count includes the two dummies.
void checkRowCount(WorkflowBuilder& builder, const NumberedLine& head, std::size_t rows) {
    const std::size_t declared = std::stoul(blankSeparated(head.text).front());
    const std::string problem =
        fmt::format("the file announces {}, but has {}", counted(declared, "task"), rows);
    if (rows < declared) {
        throw InputError(builder.at(head.number), problem, "if the file is cut off, copy it again");
    }
    if (rows > declared + 2) {
        builder.warn(builder.at(head.number), problem, "correct the count");
    }
    if (!builder.find("0")) {
        builder.warn(builder.at(head.number), "the entry task 0 is absent",
                     "nothing is lost, since it takes no time");
    }
}

} // namespace

bool isStg(const Source& source) {
    return !stgBody(contentLines(source.text(), longestPreamble)).empty() &&
           !hasNativeKey(source.text());
}

Contents readStg(const Source& source, Warnings& warnings) {
    WorkflowBuilder builder(source, warnings);
    const std::vector<NumberedLine> lines = contentLines(source.text());
    const std::span<const NumberedLine> body = stgBody(lines);
    std::vector<StgRow> rows;
    for (auto rest = body.subspan(1); !rest.empty();) {
        rows.push_back(takeRow(builder, rest));
    }
    checkRowCount(builder, body.front(), rows.size());
    for (const StgRow& row : rows) {
        const int line = builder[row.step].line;
        for (const std::string& predecessor : row.predecessors) {
            if (predecessor != "0" || builder.find("0")) {
                builder.link(builder.require(predecessor, line), row.step, line);
            }
        }
    }
    return builder.finish("stg");
}

} // namespace forerun
