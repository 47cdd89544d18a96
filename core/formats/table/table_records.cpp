#include "core/formats/table/table_records.h"

#include "core/base/text.h"
#include "core/formats/table/outcomes.h"
#include "core/formats/text/table_cells.h"
#include "core/records/node_failures.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <unordered_map>

namespace forerun {
namespace {

constexpr auto valuesOfRoles = std::to_array<std::pair<Role, std::string_view>>(
    {{Role::Cores, "cores"}, {Role::Nodes, "nodes"}, {Role::InputBytes, "input_bytes"}});

class RowReader {
public:
    RowReader(const Table& table, const ColumnMapping& mapping)
        : table_(table), mapping_(mapping), cells_(table, mapping.sizes) {}

    Record read(const TableRow& row, std::optional<std::size_t> timeColumn) const {
        Record record{.name = text(row, Role::Name),
                      .kind = text(row, Role::Kind),
                      .machine = text(row, Role::Machine),
                      .host = text(row, Role::Host)};
        record.line = row.line;
        record.time = cells_.seconds(row, timeColumn, mapping_.worth(timeColumn));
        readClocks(row, record);
        record.cpuTime = cpuTime(row, record.time);
        record.peakMemory = positive(amount(row, Role::PeakMemory)); // 0 was never sampled.
        record.outputBytes = amount(row, Role::OutputBytes);
        record.readBytes = amount(row, Role::ReadBytes);
        record.writtenBytes = amount(row, Role::WrittenBytes);
        record.timeLimit = positive(amount(row, Role::TimeLimit));
        record.memoryRequest = positive(amount(row, Role::MemoryRequest));
        record.outcome = outcome(row, record);
        noteNodeFailure(record, row.cell(mapping_.find(Role::Outcome)));
        record.disturbed = truth(row, Role::Disturbed).value_or(false);
        record.attempt =
            static_cast<int>(std::clamp(amount(row, Role::Attempt).value_or(1), 1.0, 1e6));
        keepColumns(row, record);
        for (const auto& [role, name] : valuesOfRoles) {
            if (const auto value = amount(row, role)) {
                record.values.set(name, value);
            }
        }
        return record;
    }

private:
    static std::optional<double> positive(std::optional<double> value) {
        return value > 0.0 ? value : std::nullopt;
    }
    static std::optional<double> between(std::optional<double> from, std::optional<double> to) {
        return from && to && *to >= *from ? std::optional(*to - *from) : std::nullopt;
    }

    // Unlike a number, a name may well be "none" or "NA".
    static std::string wordsIn(const TableRow& row, std::optional<std::size_t> column) {
        return std::string(row.cell(column) == "-" ? "" : row.cell(column));
    }

    std::string text(const TableRow& row, Role role) const {
        return wordsIn(row, mapping_.find(role));
    }

    std::optional<double> amount(const TableRow& row, Role role) const {
        const auto column = mapping_.find(role);
        if (infoOf(role).cells == CellType::Time) {
            return cells_.seconds(row, column, mapping_.worth(column));
        }
        if (infoOf(role).cells == CellType::Size) {
            return cells_.bytes(row, column, mapping_.worth(column));
        }
        const auto number = cells_.number(row, column);
        return number >= 0.0 ? number : std::nullopt;
    }

    std::optional<double> date(const TableRow& row, Role role) const {
        return cells_.date(row, mapping_.find(role), mapping_.worth(mapping_.find(role)));
    }

    std::optional<bool> truth(const TableRow& row, Role role) const {
        const std::string_view cell = row.cell(mapping_.find(role));
        const auto value = truthOfWord(cell);
        if (!value && !isUnknownCell(cell)) {
            throw cells_.error(row, mapping_.find(role), "is not true or false",
                               "write true or false");
        }
        return value;
    }

    void readClocks(const TableRow& row, Record& record) const {
        const auto submit = date(row, Role::Submit);
        const auto end = date(row, Role::End);
        record.start = date(row, Role::Start);
        record.wait = amount(row, Role::Wait);
        if (!mapping_.find(Role::Time)) {
            record.time = between(record.start, end);
        }
        if (!record.start) {
            record.start =
                submit && record.wait ? *submit + *record.wait : between(record.time, end);
        }
        record.wait = record.wait ? record.wait : between(submit, record.start);
    }

    std::optional<double> cpuTime(const TableRow& row, std::optional<double> time) const {
        if (const auto total = amount(row, Role::CpuTime)) {
            return total;
        }
        if (const auto user = amount(row, Role::UserTime)) {
            return *user + amount(row, Role::SystemTime).value_or(0);
        }
        const auto percent = amount(row, Role::CpuPercent);
        return percent && time ? std::optional(*time * *percent / 100) : std::nullopt;
    }

    Outcome outcome(const TableRow& row, const Record& record) const {
        const auto column = mapping_.find(Role::Outcome);
        const auto told = outcomeOfWord(row.cell(column));
        if (!told && !isUnknownCell(row.cell(column))) {
            throw cells_.error(row, column, "is not an outcome",
                               "write succeeded, failed, killed, timed-out, out-of-memory, "
                               "cancelled or unfinished");
        }
        const auto code = cells_.number(row, mapping_.find(Role::ExitCode));
        const Outcome byCode = outcomeOfExitCode(code.value_or(0));
        Outcome result = told.value_or(byCode);
        if (result == Outcome::Succeeded && truth(row, Role::Succeeded) == false) {
            result = Outcome::Failed;
        }
        // Many tools call every bad end a failure, and only the exit code tells of a kill.
        if (result == Outcome::Failed && byCode != Outcome::Succeeded) {
            result = byCode;
        }
        const bool byItself = result == Outcome::Succeeded || result == Outcome::Failed;
        if (byItself && truth(row, Role::Censored) == true) {
            result = Outcome::Killed;
        }
        const bool atLimit = record.timeLimit && record.time >= record.timeLimit;
        return atLimit && (result == Outcome::Failed || result == Outcome::Killed)
                   ? Outcome::TimedOut
                   : result;
    }

    // In the column's own unit.
    std::optional<double> raw(const TableRow& row, std::size_t column) const {
        const auto value = cells_.quantity(row, column);
        const CellType type = infoOf(mapping_.columns[column].role).cells;
        if (!value || (value->value < 0 && (type == CellType::Time || type == CellType::Size))) {
            return std::nullopt;
        }
        return value->value / (value->dimension == dimension::none ? 1 : mapping_.worth(column));
    }

    void keepColumns(const TableRow& row, Record& record) const {
        for (std::size_t column = 0; column < table_.headings.size(); ++column) {
            const std::string& heading = table_.headings[column].text;
            if (heading.empty() || record.values.find(heading)) {
                continue;
            }
            if (mapping_.columns[column].numeric) {
                record.values.set(heading, raw(row, column));
            } else if (std::string words = wordsIn(row, column); !words.empty()) {
                record.labels.push_back({heading, std::move(words)});
            }
        }
    }

    const Table& table_;
    const ColumnMapping& mapping_;
    TableCells cells_;
};

void listValues(RecordSet& set, const Table& table, const ColumnMapping& mapping) {
    const auto add = [&](std::vector<std::string>& list, std::string_view name) {
        const auto has = [&](const Record& record) { return record.values.find(name).has_value(); };
        if (std::ranges::find(list, name) == list.end() && std::ranges::any_of(set.records, has)) {
            list.emplace_back(name);
        }
    };
    for (std::size_t column = 0; column < mapping.columns.size(); ++column) {
        const Role role = mapping.columns[column].role;
        if (role == Role::Parameter || role == Role::Metric) {
            add(role == Role::Parameter ? set.parameters : set.metrics,
                table.headings[column].text);
        }
    }
    for (const auto& [role, name] : valuesOfRoles) {
        if (mapping.find(role)) {
            add(set.parameters, name);
        }
    }
}

std::vector<std::optional<std::size_t>> timeColumnsOf(const ColumnMapping& mapping) {
    std::vector<std::optional<std::size_t>> columns;
    for (std::size_t column = 0; column < mapping.columns.size(); ++column) {
        if (mapping.columns[column].role == Role::Time) {
            columns.emplace_back(column);
        }
    }
    columns.resize(std::max<std::size_t>(columns.size(), 1));
    return columns;
}

// The repeat in "Realtime2" is also the value "Realtime".
void nameRepeat(Record& record, const std::string& heading) {
    const std::string stem = heading.substr(0, heading.find_last_not_of("0123456789_ ") + 1);
    if (!stem.empty() && !record.values.find(stem)) {
        record.values.set(stem, record.values.find(heading));
    }
}

void warnOfNegativeTimes(const Table& table, std::optional<std::size_t> column,
                         Warnings& warnings) {
    const auto negative = std::ranges::find_if(table.rows, [&](const TableRow& row) {
        const auto time = cellAmount(row.cell(column), DecimalMark::Point);
        return time && time->value < 0;
    });
    if (negative != table.rows.end()) {
        warnings.push_back(
            warning({table.file, negative->line},
                    fmt::format("the time {} is negative", inQuotes(negative->cell(column))),
                    "negative amounts are taken as unknown"));
    }
}

// Bare numbers are bytes, and a request that rested on so few would get the job killed.
void warnOfTinyPeaks(const Table& table, const ColumnMapping& mapping, const RecordSet& set,
                     Warnings& warnings) {
    constexpr double smallestProcess = 100e3;
    const auto column = mapping.find(Role::PeakMemory);
    std::optional<double> most;
    for (const Record& record : set.records) {
        most = std::max(most, record.peakMemory);
    }
    if (column && most && *most < smallestProcess) {
        const std::string& heading = table.headings[*column].text;
        warnings.push_back(
            warning({table.file, table.headerLine},
                    fmt::format("the column {} is at most {}, which is less than any process needs",
                                inQuotes(heading), formatBytes(*most)),
                    fmt::format("name its unit, as in --column {}",
                                inQuotes("peak_memory=" + heading + ":MB"))));
    }
}

} // namespace

RecordSet recordsOfTable(const Table& table, const ColumnMapping& mapping, const std::string& name,
                         Warnings& warnings, const Progress& progress) {
    if (table.rows.empty()) {
        throw InputError({table.file, table.headerLine}, "the table has a header but no rows",
                         "read it again when a job has ended");
    }
    RecordSet set{.name = name};
    const RowReader reader(table, mapping);
    const auto timeColumns = timeColumnsOf(mapping);
    std::unordered_map<std::string, int> seen;
    for (const TableRow& row : table.rows) {
        progress.advance(&row - table.rows.data(), table.rows.size());
        const std::string text = join(row.cells, "\t");
        for (const auto column : timeColumns) {
            Record record = reader.read(row, column);
            if (column && timeColumns.size() > 1) {
                if (!record.time) {
                    continue;
                }
                nameRepeat(record, table.headings[*column].text);
            }
            record.kind = record.kind.empty() ? name : record.kind;
            const std::string content = digestOf({record.kind, trim(text)});
            record.key = digestOf({content, std::to_string(seen[content]++)});
            record.name = record.name.empty() ? record.kind : record.name;
            set.records.push_back(std::move(record));
        }
    }
    if (mapping.find(Role::Name) && !mapping.find(Role::Attempt) && !mapping.find(Role::Repeat)) {
        numberAttempts(set.records);
    }
    warnOfNegativeTimes(table, timeColumns.front(), warnings);
    warnOfTinyPeaks(table, mapping, set, warnings);
    listValues(set, table, mapping);
    return set;
}

} // namespace forerun
