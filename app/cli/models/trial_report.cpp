#include "app/cli/models/trial_report.h"

#include "app/cli/output.h"
#include "core/base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace forerun::cli {
namespace {

double middleOf(std::vector<double> values) {
    std::ranges::sort(values);
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

/// The cells after a point's values.
std::vector<std::string> summaryCells(const std::vector<RunFigures>& runs) {
    std::vector<double> times;
    std::vector<double> cpuTimes;
    std::optional<double> memory;
    std::map<std::string_view, int> remarks;
    for (const RunFigures& run : runs) {
        if (run.disturbed) {
            ++remarks["disturbed"];
        }
        if (run.outcome != Outcome::Succeeded) {
            ++remarks[nameOf(run.outcome)];
            continue;
        }
        times.push_back(run.time);
        if (run.cpuTime) {
            cpuTimes.push_back(*run.cpuTime);
        }
        memory = std::max(memory, run.peakMemory);
    }
    std::vector<std::string> notes;
    for (const auto& [remark, count] : remarks) {
        notes.push_back(fmt::format("{} {}", count, remark));
    }
    return {std::to_string(runs.size()),
            times.empty() ? "-" : formatDuration(middleOf(times)),
            times.size() < 2
                ? "-"
                : formatDurationRange(std::ranges::min(times), std::ranges::max(times)),
            cpuTimes.empty() ? "-" : formatDuration(middleOf(cpuTimes)),
            memory ? formatMemory(*memory) : "-",
            join(notes, ", ")};
}

} // namespace

std::string summaryTable(const Trial& trial, const std::vector<TrialRun>& runs) {
    std::map<TrialPoint, std::vector<RunFigures>> byPoint;
    for (const TrialRun& run : runs) {
        byPoint[run.point].push_back(run.figures);
    }
    std::vector<std::string> headings;
    for (const TrialScan& scan : trial.scans) {
        headings.push_back('>' + scan.name);
    }
    headings.insert(headings.end(),
                    {">Runs", ">Median time", ">Range", ">CPU time", ">Peak memory", ""});
    Table table(headings);
    for (TrialPoint cells : trial.points()) {
        if (const auto found = byPoint.find(cells); found != byPoint.end()) {
            std::ranges::move(summaryCells(found->second), std::back_inserter(cells));
            table.add(std::move(cells));
        }
    }
    return runs.empty() ? "" : table.text() + '\n';
}

std::string outputsOfFailures(const std::vector<StepFailure>& failures) {
    std::string text;
    for (const auto& [task, output] : failures) {
        text += output.empty() ? "" : fmt::format("\nThe output of {} ends:\n", inQuotes(task));
        for (const std::string& line : output) {
            text += fmt::format("  {}\n", printable(line));
        }
    }
    return text;
}

Tree measurementTree(const Trial& trial, const TrialRun& run) {
    Tree parameters = Tree::map();
    for (std::size_t i = 0; i < trial.scans.size(); ++i) {
        parameters.set(trial.scans[i].name, Tree::numberOrText(run.point[i]));
    }
    Tree map = Tree::map();
    map.set("parameters", std::move(parameters));
    map.set("repeat", Tree::number(run.repeat));
    map.set("time_s", Tree::number(run.figures.time));
    map.set("cpu_time_s", numberTree(run.figures.cpuTime));
    map.set("peak_memory_bytes", numberTree(run.figures.peakMemory));
    map.set("read_bytes", numberTree(run.figures.readBytes));
    map.set("written_bytes", numberTree(run.figures.writtenBytes));
    map.set("input_bytes", numberTree(run.inputBytes));
    map.set("output_bytes", numberTree(run.outputBytes));
    map.set("outcome", Tree::text(std::string(nameOf(run.figures.outcome))));
    map.set("exit_code", numberTree(run.figures.exitCode));
    map.set("disturbed", Tree::truth(run.figures.disturbed));
    map.set("started", Tree::text(run.started));
    return map;
}

} // namespace forerun::cli
