#include "core/base/text.h"
#include "core/formats/slurm/notation.h"
#include "core/formats/slurm/sacct.h"
#include "core/formats/slurm/sacct_shapes.h"
#include "core/formats/table/outcomes.h"
#include "core/formats/text/cell_values.h"

#include <algorithm>
#include <array>

namespace forerun {
namespace slurm {
namespace {

// A job's id is a column of many tables, so it takes more of sacct's fields to tell.
bool hasSacctFields(const std::vector<std::string>& headings, bool piped) {
    Table table;
    for (const std::string& text : headings) {
        table.headings.push_back(headingOf(text));
    }
    constexpr auto typical = std::to_array<std::string_view>(
        {"JobName", "MaxRSS", "ReqMem", "AllocCPUS", "NCPUS", "NNodes", "TotalCPU", "Timelimit",
         "Partition", "Account", "NodeList", "AllocTRES", "ElapsedRaw"});
    const auto count =
        std::ranges::count_if(typical, [&](auto name) { return table.find(name).has_value(); });
    return table.find({"JobID", "JobIDRaw"}) &&
           table.find({"State", "Elapsed", "ElapsedRaw", "End"}) && (piped || count >= 2);
}

std::optional<TableLayout> sacctLayout(const Source& source) {
    const auto layout = layoutWith(source.text(), {"JobID"});
    return layout ? layout : layoutWith(source.text(), {"JobIDRaw"});
}

// Surplus '|' were taken as part of the job's name. If that leaves no state where the state
// belongs, they were in the command line.
void moveSurplusToCommand(Table& table) {
    const auto name = table.find("JobName");
    const auto command = table.find({"SubmitLine", "Comment", "Constraints"});
    const auto state = table.find("State");
    if (!name || !command || !state) {
        return;
    }
    for (TableRow& row : table.rows) {
        const std::vector<std::string> parts = split(row.cell(name), table.separator);
        if (parts.size() == 1 || row.cells.size() != table.headings.size() ||
            outcomeOfWord(row.cell(state))) {
            continue;
        }
        const auto at = [&](std::size_t index) {
            return row.cells.begin() + static_cast<std::ptrdiff_t>(index);
        };
        row.cells.insert(row.cells.erase(at(*name)), parts.begin(), parts.end());
        row.cells.erase(at(*command + 1), at(*command + parts.size()));
    }
}

bool isRuler(std::string_view line) {
    return line.starts_with("--") && line.find_first_not_of("- ") == std::string_view::npos;
}

// The header and the line of dashes below it, which gives each column's place.
struct RuledHeader {
    std::string_view header;
    std::string_view ruler;
    int line = 0;
};

std::optional<RuledHeader> ruledHeaderOf(std::string_view text) {
    constexpr int mostTitleLines = 30;
    text = text.substr(0, 65'536);
    std::string_view above = takeLine(text);
    for (int line = 1; line < mostTitleLines && !text.empty(); ++line) {
        const std::string_view below = takeLine(text);
        if (isRuler(below) && trim(below).find(' ') != std::string_view::npos) {
            return RuledHeader{above, below, line};
        }
        above = below;
    }
    return std::nullopt;
}

// sacct pads by bytes, not by characters.
std::vector<std::string> cellsUnder(std::string_view ruler, std::string_view line) {
    std::vector<std::string> cells;
    for (std::size_t from = 0; from != std::string_view::npos;) {
        const std::size_t next = ruler.find('-', ruler.find(' ', from));
        cells.emplace_back(from < line.size() ? trim(line.substr(from, next - from)) : "");
        from = next;
    }
    return cells;
}

} // namespace

bool isParsableSacct(const Source& source) {
    if (source.isJson()) {
        return false;
    }
    const bool given = !source.hints().header.empty();
    const auto layout = given ? guessLayout(source.text()) : sacctLayout(source);
    return layout && hasSacctFields(given ? source.hints().header : layout->first.cells,
                                    layout->separator == '|');
}

Table parsableSacctTable(const Source& source, Warnings& warnings) {
    const std::string id = hasColumns(source, {"JobID"}) ? "JobID" : "JobIDRaw";
    Table table = readTable(source, warnings, {{id}, "JobName"});
    moveSurplusToCommand(table);
    return table;
}

bool isFixedWidthSacct(const Source& source) {
    const auto ruled = ruledHeaderOf(source.text());
    return ruled && std::ranges::any_of(
                        cellsUnder(ruled->ruler, ruled->header), [](const std::string& cell) {
                            return cell == "JobID" || cell == "JobIDRaw" || cell == "JobName";
                        });
}

Table fixedWidthSacctTable(const Source& source) {
    const RuledHeader ruled = ruledHeaderOf(source.text()).value_or(RuledHeader());
    Table table{
        .file = source.file(), .separator = ' ', .headerLine = ruled.line, .hints = source.hints()};
    for (const std::string& text : cellsUnder(ruled.ruler, ruled.header)) {
        table.headings.push_back(headingOf(text));
    }
    std::string_view text = source.text();
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line = takeLine(text);
        if (number > ruled.line && !trim(line).empty() && !isRuler(line) && line != ruled.header) {
            table.rows.push_back({number, cellsUnder(ruled.ruler, line)});
        }
    }
    return table;
}

} // namespace slurm

std::vector<std::string> sacctHeaderFor(const TableRow& row) {
    // The fields that Open XDMoD collects, with or without the QOS.
    std::vector<std::string> fields = split(
        "JobID,JobIDRaw,Cluster,Partition,QOS,Account,Group,GID,User,UID,Submit,Eligible,Start,End,"
        "Elapsed,ExitCode,State,NNodes,NCPUS,ReqCPUS,ReqMem,ReqTRES,AllocTRES,Timelimit,NodeList,"
        "JobName",
        ',');
    const auto fits = [&] {
        const auto cell = [&](std::string_view name) {
            return row.cell(std::ranges::find(fields, name) - fields.begin());
        };
        return row.cells.size() >= fields.size() && cellDate(cell("Submit"), DateOrder::DayFirst) &&
               outcomeOfWord(cell("State"));
    };
    if (!fits()) {
        std::erase(fields, "QOS");
    }
    return fits() ? fields : std::vector<std::string>();
}

} // namespace forerun
