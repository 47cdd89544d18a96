#include "core/execution/trial/trial_file.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/execution/benchmark/own_cluster.h"
#include "core/execution/trial/trial_cells.h"
#include "core/formats/text/csv.h"
#include "core/formats/text/table_rows.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace forerun {
namespace {

std::string asReadBack(std::string_view text) {
    return RowScanner(textCell(text), ',').next().cells.front();
}

/// Reads the cells of a row by heading.
class TrialRow {
public:
    TrialRow(const TableRow& row, const std::vector<std::string>& headings, std::string file)
        : row_(row), headings_(headings), file_(std::move(file)) {}

    const std::string& text(std::string_view heading) const {
        return row_.cells[std::ranges::find(headings_, heading) - headings_.begin()];
    }

    std::optional<double> amount(std::string_view heading) const {
        const auto value = parseNumber(text(heading));
        if (!text(heading).empty() && value.value_or(-1) < 0) {
            refuse(heading);
        }
        return value;
    }

    std::optional<int> whole(std::string_view heading) const {
        const auto value = amount(heading);
        if (value && (*value > mostTrialRuns || *value != std::floor(*value))) {
            refuse(heading);
        }
        return value ? std::optional(static_cast<int>(*value)) : std::nullopt;
    }

    template <class Value>
    Value required(std::string_view heading, const std::optional<Value>& value) const {
        if (!value) {
            refuse(heading);
        }
        return *value;
    }

    TrialRun run(std::size_t parameters) const {
        const auto first = row_.cells.begin() + 1;
        return {.point = {first, first + static_cast<std::ptrdiff_t>(parameters)},
                .repeat = required("repeat", whole("repeat")),
                .figures = {.outcome = required("outcome", outcomeNamed(text("outcome"))),
                            .exitCode = whole("exit_code"),
                            .time = required("time_s", amount("time_s")),
                            .cpuTime = amount("cpu_time_s"),
                            .peakMemory = amount("peak_memory_bytes"),
                            .readBytes = amount("read_bytes"),
                            .writtenBytes = amount("written_bytes"),
                            .disturbed = lowerCase(text("disturbed")) == "true"},
                .inputBytes = amount("input_bytes"),
                .outputBytes = amount("output_bytes"),
                .started = text("started")};
    }

private:
    [[noreturn]] void refuse(std::string_view heading) const {
        throw InputError({file_, row_.line},
                         fmt::format("'{}' is {}", heading, inQuotes(text(heading))),
                         "mend the row, or delete it to have it measured again");
    }

    const TableRow& row_;
    const std::vector<std::string>& headings_;
    std::string file_;
};

} // namespace

std::vector<std::string> trialHeadings(const std::vector<TrialScan>& scans) {
    std::vector<std::string> headings{"kind"};
    for (const TrialScan& scan : scans) {
        headings.push_back(scan.name);
    }
    headings.insert(headings.end(),
                    {"repeat", "time_s", "cpu_time_s", "peak_memory_bytes", "read_bytes",
                     "written_bytes", "input_bytes", "output_bytes", "outcome", "exit_code",
                     "disturbed", "machine", "started", "command"});
    return headings;
}

TrialFile::TrialFile(const Trial& trial)
    : path_(trial.file), headings_(trialHeadings(trial.scans)), parameters_(trial.scans.size()),
      kind_(trial.kind.empty() ? trial.programName() : trial.kind),
      machine_(trial.machine.empty() ? shortHostName() : trial.machine),
      command_(trial.commandText()) {
    open();
    const std::string text = readFile(path_);
    const std::size_t wholeLines = text.rfind('\n') + 1;
    headed_ = wholeLines > 0;
    if (headed_ || !csvRow(headings_).starts_with(text)) {
        read(text);
    }
    if (wholeLines < text.size() &&
        ::ftruncate(file_.number(), static_cast<off_t>(wholeLines)) != 0) {
        throw cannotWrite();
    }
}

TrialFile::~TrialFile() {
    if (created_ && !headed_) {
        ::unlink(path_.c_str());
    }
}

void TrialFile::open() {
    std::error_code ignored;
    if (std::filesystem::is_other(path_, ignored)) {
        throw InputError({path_.string()}, "this is not a regular file",
                         "name a file that the trial can read back");
    }
    created_ = !std::filesystem::exists(std::filesystem::symlink_status(path_, ignored));
    file_ = FileDescriptor(::open(path_.c_str(), O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0666));
    if (!file_.isOpen()) {
        throw cannotWrite();
    }
    // Some network file systems have no locks, which is no reason not to measure.
    if (::flock(file_.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        throw InputError({path_.string()}, "another trial is writing to this file",
                         "wait for it to end, or choose another file");
    }
}

void TrialFile::read(std::string text) {
    std::erase(text, '\r');
    RowScanner scanner(text, ',');
    if (scanner.next().cells != headings_) {
        throw InputError({path_.string(), 1}, "this file has other columns than this trial writes",
                         "scan the same parameters in the same order, or choose another file");
    }
    const auto wholeLines = std::ranges::count(text, '\n');
    while (!scanner.atEnd()) {
        const TableRow row = scanner.next();
        if (row.line > wholeLines) {
            checkCutRow(row);
        } else if (row.filled() > 0) {
            readRow(row);
        }
    }
}

void TrialFile::readRow(const TableRow& row) {
    if (row.cells.size() != headings_.size()) {
        throw InputError({path_.string(), row.line},
                         fmt::format("this row has {} for {}", counted(row.cells.size(), "cell"),
                                     counted(headings_.size(), "heading")),
                         "mend the row, or delete it to have it measured again");
    }
    const TrialRow cells(row, headings_, path_.string());
    if (cells.text("command") != asReadBack(command_)) {
        throw otherCommand(row);
    }
    const TrialRun run = cells.run(parameters_);
    if (cells.text("kind") == asReadBack(kind_) && cells.text("machine") == asReadBack(machine_)) {
        earlier_[{run.point, run.repeat}] = run;
    }
}

// It is about to be dropped, so it must not be another command's row that merely lacks its line
// end.
void TrialFile::checkCutRow(const TableRow& row) const {
    const std::string_view start = row.cell(headings_.size() - 1);
    const bool cutInQuotes = start.starts_with('"') || start.starts_with('\'');
    if (!cutInQuotes && !asReadBack(command_).starts_with(start)) {
        throw otherCommand(row);
    }
}

InputError TrialFile::otherCommand(const TableRow& row) const {
    return {{path_.string(), row.line},
            fmt::format("this file holds runs of another command, {}",
                        inQuotes(row.cell(headings_.size() - 1))),
            "choose another file"};
}

InputError TrialFile::cannotWrite() const {
    const int cause = errno;
    return {{path_.string()},
            "cannot write it: " + systemMessage(cause),
            "choose a file in a folder that exists, is writable and has space"};
}

std::optional<TrialRun> TrialFile::earlier(const TrialPoint& point, int repeat) const {
    TrialPoint cells(point.size());
    std::ranges::transform(point, cells.begin(), asReadBack);
    const auto found = earlier_.find({cells, repeat});
    if (found == earlier_.end()) {
        return std::nullopt;
    }
    TrialRun run = found->second;
    run.point = point;
    return run;
}

void TrialFile::append(const TrialRun& run) {
    constexpr int microseconds = 6;
    const RunFigures& figures = run.figures;
    std::vector<std::string> cells{textCell(kind_)};
    std::ranges::transform(run.point, std::back_inserter(cells), textCell);
    cells.insert(cells.end(), {std::to_string(run.repeat), amountCell(figures.time, microseconds),
                               amountCell(figures.cpuTime, microseconds),
                               amountCell(figures.peakMemory), amountCell(figures.readBytes),
                               amountCell(figures.writtenBytes), amountCell(run.inputBytes),
                               amountCell(run.outputBytes), std::string(nameOf(figures.outcome)),
                               amountCell(figures.exitCode), figures.disturbed ? "true" : "false",
                               textCell(machine_), run.started, textCell(command_)});
    if (!file_.writeAll((headed_ ? "" : csvRow(headings_)) + csvRow(cells)) ||
        ::fdatasync(file_.number()) != 0) {
        throw cannotWrite();
    }
    headed_ = true;
}

} // namespace forerun
