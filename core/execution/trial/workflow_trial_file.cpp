#include "core/execution/trial/workflow_trial_file.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/execution/benchmark/own_cluster.h"
#include "core/execution/file_descriptor.h"
#include "core/execution/trial/trial_cells.h"
#include "core/formats/registry.h"
#include "core/formats/text/csv.h"

#include <fmt/format.h>

#include <array>
#include <set>

#include <unistd.h>

namespace forerun {
namespace {

constexpr std::array resultHeadings{
    "repeat",        "time_s",        "cpu_time_s",   "peak_memory_bytes", "read_bytes",
    "written_bytes", "input_bytes",   "output_bytes", "outcome",           "disturbed",
    "machine",       "started",       "task_name",    "attempt",           "trial_point",
    "trial_state",   "trial_workflow"};
constexpr std::string_view wholeRun = "complete";

bool isScanned(const Trial& grid, const std::string& name) {
    return std::ranges::count(grid.scans, name, &TrialScan::name) > 0;
}

std::vector<std::string> unscannedNames(const Trial& grid, const Workflow& workflow) {
    std::set<std::string> taken(resultHeadings.begin(), resultHeadings.end());
    taken.insert("kind");
    for (const TrialScan& scan : grid.scans) {
        if (!taken.insert(lowerCase(scan.name)).second) {
            throw InputError({}, fmt::format("{} is a column of the results", inQuotes(scan.name)),
                             "give the parameter another name");
        }
    }
    std::vector<std::string> names;
    const auto offer = [&](std::string_view name) {
        if (taken.insert(lowerCase(name)).second) {
            names.emplace_back(name);
        }
    };
    for (const Parameter& parameter : workflow.parameters) {
        if (!parameter.isList && parseQuantity(parameter.values.front())) {
            offer(parameter.name);
        }
    }
    for (const Step& step : workflow.steps) {
        for (const Loop& loop : step.loops) {
            offer(loop.variable);
        }
    }
    offer(builtin::cores);
    return names;
}

// What decides the work. Times and models do not, so that a trial can go on after they are fitted.
std::string identityOf(const Trial& grid, const Workflow& workflow) {
    std::string digest;
    for (const Parameter& parameter : workflow.parameters) {
        if (!isScanned(grid, parameter.name)) {
            digest = digestOf({digest, parameter.name, join(parameter.values, "\n")});
        }
    }
    for (const Step& step : workflow.steps) {
        digest = digestOf({digest, step.id, step.kindName(), step.command});
    }
    return "id-" + digest; // Never to be read as a number.
}

std::string pointCell(const Trial& grid, const TrialPoint& point) {
    return point.empty() ? "as written" : grid.describe(point);
}

std::string labelOr(const Record& record, std::string_view name) {
    const std::string* text = record.label(name);
    return text != nullptr ? *text : "";
}

} // namespace

TrialRun summaryOfRun(const std::vector<Record>& records, TrialRun run) {
    RunFigures& figures = run.figures;
    std::optional<double> first;
    for (const Record& record : records) {
        first = !first || (record.start && record.start < first) ? record.start : first;
    }
    for (const Record& record : records) {
        if (record.start && record.time && first) {
            figures.time = std::max(figures.time, *record.start - *first + *record.time);
        }
        if (record.cpuTime) {
            figures.cpuTime = figures.cpuTime.value_or(0) + *record.cpuTime;
        }
        figures.peakMemory = std::max(figures.peakMemory, record.peakMemory);
        figures.disturbed = figures.disturbed || record.disturbed;
    }
    run.started = first ? timeStampOf(*first) : "";
    return run;
}

WorkflowTrialFile::WorkflowTrialFile(const Trial& grid, const Workflow& workflow)
    : grid_(grid), others_(unscannedNames(grid, workflow)), identity_(identityOf(grid, workflow)) {
    grid_.machine = grid.machine.empty() ? shortHostName() : grid.machine;
    if (::access(absolutePath(grid.file).parent_path().c_str(), W_OK) != 0) {
        throw InputError({grid.file.string()}, "cannot write it: " + systemMessage(errno),
                         "choose a file in a folder that exists and is writable");
    }
    if (const std::string text = textSoFar(); std::ranges::count(text, '\n') > 1) {
        read(text);
    }
}

std::vector<std::string> WorkflowTrialFile::headings() const {
    std::vector<std::string> all{"kind"};
    std::ranges::transform(grid_.scans, std::back_inserter(all), &TrialScan::name);
    all.insert(all.end(), others_.begin(), others_.end());
    all.insert(all.end(), resultHeadings.begin(), resultHeadings.end());
    return all;
}

std::string WorkflowTrialFile::textSoFar() const {
    const std::filesystem::path& file = grid_.file;
    std::error_code absent;
    if (std::filesystem::is_other(file, absent)) {
        throw InputError({file.string()}, "this is not a regular file",
                         "name a file that the trial can read back");
    }
    const std::string heading = csvRow(headings());
    const std::string text = std::filesystem::exists(file, absent) ? readFile(file) : "";
    if (!text.empty() && trim(text.substr(0, text.find('\n'))) != trim(heading)) {
        throw InputError({file.string(), 1}, "this file has other columns than this trial writes",
                         "scan the same parameters in the same order, or choose another file");
    }
    return text.empty() ? heading : text + (text.ends_with('\n') ? "" : "\n");
}

void WorkflowTrialFile::read(const std::string& text) {
    Warnings toldByTheFit;
    const Contents contents = readContents(Source(grid_.file, text), toldByTheFit);
    for (const Record& record :
         contents.records ? contents.records->records : std::vector<Record>()) {
        if (labelOr(record, "trial_state") != wholeRun) {
            continue;
        }
        if (labelOr(record, "trial_workflow") != identity_) {
            throw InputError({grid_.file.string(), record.line},
                             "this file holds runs with other commands or parameter values",
                             "choose another file, or delete this one");
        }
        const double repeat =
            std::min<double>(record.values.find("repeat").value_or(0), mostTrialRuns);
        if (record.machine == printable(grid_.machine) && repeat >= 1) {
            earlier_[{labelOr(record, "trial_point"), static_cast<int>(repeat)}].push_back(record);
        }
    }
}

std::optional<TrialRun> WorkflowTrialFile::earlier(const TrialPoint& point, int repeat) const {
    const auto found = earlier_.find({pointCell(grid_, point), repeat});
    if (found == earlier_.end()) {
        return std::nullopt;
    }
    return summaryOfRun(found->second, {point, repeat, {.outcome = Outcome::Succeeded}});
}

void WorkflowTrialFile::append(const TrialRun& run, const std::vector<Record>& records,
                               const TaskGraph& graph) const {
    constexpr int microseconds = 6;
    std::string text = textSoFar();
    for (const Record& record : records) {
        std::vector<std::string> cells{textCell(record.kind)};
        for (std::size_t i = 0; i < grid_.scans.size(); ++i) {
            // As the task saw it: "2MB" is a number there, and a `foreach` may hide the name.
            const auto value = record.values.find(grid_.scans[i].name);
            cells.push_back(value ? exactNumber(*value) : textCell(run.point[i]));
        }
        for (const std::string& name : others_) {
            const auto value = record.values.find(name);
            const auto texts = graph.bindingsOf(graph.taskByName.at(record.name)).find(name);
            const bool isText = texts && texts->size() == 1;
            cells.push_back(value ? exactNumber(*value) : textCell(isText ? texts->front() : ""));
        }
        cells.insert(
            cells.end(),
            {std::to_string(run.repeat), amountCell(record.time, microseconds),
             amountCell(record.cpuTime, microseconds), amountCell(record.peakMemory),
             amountCell(record.readBytes), amountCell(record.writtenBytes),
             amountCell(record.values.find(builtin::inputBytes)), amountCell(record.outputBytes),
             std::string(nameOf(record.outcome)), record.disturbed ? "true" : "false",
             textCell(grid_.machine), record.start ? timeStampOf(*record.start) : "",
             textCell(record.name), std::to_string(record.attempt),
             textCell(pointCell(grid_, run.point)),
             std::string(run.figures.outcome == Outcome::Succeeded ? wholeRun : "incomplete"),
             identity_});
        text += csvRow(cells);
    }
    if (!records.empty()) {
        writeFile(grid_.file, text);
    }
}

} // namespace forerun
