#include "core/formats/slurm/sacct_rows.h"

#include "core/base/amount_limits.h"
#include "core/base/text.h"
#include "core/formats/table/outcomes.h"
#include "core/records/node_failures.h"

#include <algorithm>

namespace forerun::slurm {
namespace {

// Also a value that was cut off at the column's width, which ends in '+'.
bool saysNothing(std::string_view cell) {
    if (isUnknownCell(cell) || cell.ends_with('+') || cell.ends_with('?')) {
        return true;
    }
    const std::string word = isDigit(cell.front()) ? "" : lowerCase(cell);
    return word == "unlimited" || word == "infinite" || word == "partition_limit" ||
           word == "invalid" || word == "none assigned";
}

std::optional<double> aboveZero(std::optional<double> value) {
    return value > 0.0 && value < largestAmount ? value : std::nullopt;
}

// The two dates are in local time, so a change of the clock puts them an hour out. The time that
// the job was eligible and `planned` is a span, and shows that.
std::optional<double> waitBetween(double submit, double start, std::optional<double> planned) {
    constexpr double hour = 3600;
    if (planned && std::abs(start - submit - *planned) == hour) {
        return planned;
    }
    return start >= submit ? std::optional(start - submit) : std::nullopt;
}

// As with SLURM_TIME_FORMAT=relative: "12:00:03", "Ystday 12:00", "Mon 09:15", "3 Dec 09:15" or "3
// Dec 2023". They count from when sacct ran, which is unknown.
bool isRelativeDate(std::string_view cell) {
    const std::vector<std::string> words = split(trim(cell), ' ');
    const auto isClock = [](const std::string& word) {
        return (word.size() == 5 || word.size() == 8) && word[2] == ':';
    };
    const auto isWord = [](const std::string& word) {
        return !word.empty() && std::ranges::all_of(word, isLetter);
    };
    return words.size() == 3 ? isWord(words[1]) && !isWord(words[0]) &&
                                   (isClock(words[2]) || words[2].size() == 4)
                             : !words.empty() && words.size() < 3 && isClock(words.back()) &&
                                   (words.size() == 1 || isWord(words[0]));
}

} // namespace

SacctRows::SacctRows(const Table& table) : table_(table), cells_(table, SizeBase::Binary) {}

TableCells::Column SacctRows::columnNamed(std::string_view field) const {
    const auto known = columns_.find(field);
    return known != columns_.end() ? known->second
                                   : columns_.emplace(field, table_.find(field)).first->second;
}

TableCells::Column SacctRows::column(const TableRow& row, Fields fields) const {
    for (const std::string_view field : fields) {
        if (const auto found = columnNamed(field); !saysNothing(row.cell(found))) {
            return found;
        }
    }
    return std::nullopt;
}

std::string SacctRows::text(const TableRow& row, std::string_view field) const {
    return std::string(row.cell(columnNamed(field)));
}

std::optional<double> SacctRows::date(const TableRow& row, std::string_view field) const {
    const auto found = column(row, {field});
    return isRelativeDate(row.cell(found)) ? std::nullopt : cells_.date(row, found);
}

// From a list such as "cpu=8,mem=24000M,node=1".
std::optional<double> SacctRows::resource(const TableRow& row, std::string_view name) const {
    for (const std::string& entry : split(row.cell(column(row, {"AllocTRES", "ReqTRES"})), ',')) {
        if (entry.starts_with(name) && entry.find('=') == name.size()) {
            const auto amount = cellAmount(entry.substr(name.size() + 1), DecimalMark::Point);
            return aboveZero(amount ? amount->value : 0);
        }
    }
    return std::nullopt;
}

// Large counts are printed as sizes are: "1.50K".
std::optional<double> SacctRows::count(const TableRow& row, Fields fields,
                                       std::string_view resourceName) const {
    const auto value = cells_.bytes(row, column(row, fields));
    return value >= 1.0 ? value : resource(row, resourceName);
}

std::optional<double> SacctRows::traffic(const TableRow& row, std::string_view mean,
                                         std::string_view most) const {
    const auto each = cells_.bytes(row, column(row, {mean}));
    const auto tasks = count(row, {"NTasks"}, "tasks");
    return each && tasks ? *each * *tasks : cells_.bytes(row, column(row, {most}));
}

// Before Slurm 21.08 it ends in 'c' for each CPU or 'n' for each node. Since, it is the total.
std::optional<double> SacctRows::memoryRequest(const TableRow& row, std::optional<double> cpus,
                                               double nodes) const {
    constexpr double mebibyte = 0x1p20;
    const auto field = column(row, {"ReqMem"});
    std::string_view cell = row.cell(field);
    bool perCpu = cell.ends_with('c');
    const bool perNode = cell.ends_with('n');
    cell.remove_suffix(perCpu || perNode ? 1 : 0);
    const auto amount =
        cellAmount(cell, table_.hints.decimal.value_or(DecimalMark::Point), SizeBase::Binary);
    if (field && (!amount || amount->dimension == dimension::time)) {
        throw cells_.error(row, field, "is not an amount of memory",
                           "write it like 4G, 2000Mc or 4Gn");
    }
    double bytes =
        amount ? amount->value * (amount->dimension == dimension::none ? mebibyte : 1) : 0;
    // Some versions print the top bit, by which Slurm marks a request for each CPU, as part of it.
    if (constexpr double flag = 0x1p31 * mebibyte; perNode && bytes >= flag) {
        bytes -= flag;
        perCpu = true;
    }
    const double shares = perCpu ? cpus.value_or(0) : (perNode ? nodes : 1);
    const auto total = aboveZero(bytes * shares);
    return total ? total : resource(row, "mem");
}

Outcome SacctRows::outcome(const TableRow& row) const {
    const auto state = columnNamed("State");
    const auto told = outcomeOfWord(row.cell(state));
    if (!told && !row.cell(state).empty()) {
        throw cells_.error(row, state, "is not a job's state",
                           "check that the row is whole, and that the header fits it");
    }
    if (told && told != Outcome::Failed) {
        return *told;
    }
    const std::vector<std::string> codeAndSignal = split(text(row, "ExitCode"), ':');
    const double signal = codeAndSignal.size() > 1 ? parseNumber(codeAndSignal[1]).value_or(0) : 0;
    const Outcome byCode =
        outcomeOfExitCode(signal > 0 ? 128 + signal : parseNumber(codeAndSignal[0]).value_or(0));
    return byCode == Outcome::Succeeded ? told.value_or(byCode) : byCode;
}

void SacctRows::readTimes(const TableRow& row, Record& record) const {
    const auto submit = date(row, "Submit");
    const auto end = date(row, "End");
    record.start = date(row, "Start");
    record.time = cells_.seconds(row, column(row, {"ElapsedRaw", "Elapsed"}));
    record.timeLimit =
        aboveZero(cells_.seconds(row, column(row, {"TimelimitRaw", "Timelimit"}), 60));
    if (!record.time && record.start && end >= record.start) {
        record.time = *end - *record.start;
    }
    if (submit && record.start) {
        record.wait = waitBetween(*submit, *record.start,
                                  cells_.seconds(row, column(row, {"Planned", "Reserved"})));
    }
    if (record.outcome == Outcome::TimedOut &&
        record.time == 0.0) { // Its deadline was too near to start it.
        record.outcome = Outcome::Cancelled;
    }
    const bool stoppedEarly =
        record.outcome == Outcome::Cancelled || record.outcome == Outcome::Unfinished;
    if (stoppedEarly && record.time == 0.0) { // It never left the queue.
        record.time = record.start = record.wait = std::nullopt;
    }
    if (!record.wait) {
        record.values.set(submitTimeName, submit);
    }
    // CPUTime is only cores times elapsed time. A TotalCPU of 0 was not gathered.
    record.cpuTime = aboveZero(cells_.seconds(row, column(row, {"TotalCPU"})));
    if (!record.cpuTime) {
        record.cpuTime = aboveZero(cells_.seconds(row, column(row, {"UserCPU"})).value_or(0) +
                                   cells_.seconds(row, column(row, {"SystemCPU"})).value_or(0));
    }
}

Record SacctRows::record(const TableRow& row) const {
    Record record{.host = std::string(row.cell(column(row, {"NodeList"})))};
    record.line = row.line;
    record.outcome = outcome(row);
    noteNodeFailure(record, text(row, "State"));
    readTimes(row, record);
    const auto cpus = count(row, {"AllocCPUS", "NCPUS", "ReqCPUS"}, "cpu");
    const auto nodes = count(row, {"NNodes", "AllocNodes"}, "node");
    record.values.set("cores", cpus ? std::optional(*cpus / nodes.value_or(1)) : std::nullopt);
    record.values.set("nodes", nodes);
    record.values.set("tasks", count(row, {"NTasks"}, "tasks"));
    record.values.set("gpus", resource(row, "gres/gpu"));
    record.memoryRequest = memoryRequest(row, cpus, nodes.value_or(1));
    record.peakMemory = aboveZero(cells_.bytes(row, column(row, {"MaxRSS"})));
    record.readBytes = traffic(row, "AveDiskRead", "MaxDiskRead");
    record.writtenBytes = traffic(row, "AveDiskWrite", "MaxDiskWrite");
    for (const std::string_view field : {"User", "Account", "Partition", "QOS", "Cluster"}) {
        if (std::string value = text(row, field); !value.empty()) {
            record.labels.push_back({lowerCase(field), std::move(value)});
        }
    }
    return record;
}

} // namespace forerun::slurm
