#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/cli/terminal.h"
#include "core/base/text.h"
#include "core/execution/trial/trial_runner.h"

#include <fmt/format.h>

#include <algorithm>

namespace forerun::cli {
namespace {

Trial trialOf(const TrialOptions& options) {
    Trial trial = options.trial;
    if (trial.command.empty()) {
        throw InputError({}, "there is no command", "give it after --, as in -- ./simulate {n}");
    }
    trial.file = options.output;
    std::ranges::transform(options.scans, std::back_inserter(trial.scans), parseTrialScan);
    if (options.timeLimit) {
        trial.timeLimit = parseTimeLimit(*options.timeLimit);
    }
    return trial;
}

bool runSucceeded(const TrialRun& run) {
    return run.figures.outcome == Outcome::Succeeded;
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

std::string closingLine(const TrialRunner& runner, std::size_t earlier, const std::string& file) {
    const std::size_t done = runner.runs().size();
    if (!runner.finished()) {
        return fmt::format("Stopped after {} of {}. The same command continues {}.\n", done,
                           counted(runner.total(), "run"), printable(file));
    }
    if (done == earlier) {
        return fmt::format("{} already holds every run.\n", printable(file));
    }
    return fmt::format("Saved {} in {}{}.\n", counted(done - earlier, "run"), printable(file),
                       earlier > 0 ? fmt::format(", besides {} from before", earlier) : "");
}

} // namespace

Answer runTrial(const TrialOptions& options, Invocation& invocation) {
    const Trial trial = trialOf(options);
    TrialRunner runner(trial, invocation.warnings);
    const std::size_t earlier = runner.runs().size();
    Answer answer;
    const Interruption interruption;
    try {
        const ProgressBar bar;
        while (!runner.finished()) {
            bar.show(runner.runs().size(), runner.total(), trial.describe(runner.nextPoint()));
            runner.runNext(Progress(interruption.token()));
        }
        answer.status = std::ranges::any_of(runner.runs(), runSucceeded) ? 0 : 1;
    } catch (const Cancelled&) {
        answer.status = interruption.exitStatus();
    }
    answer.text = summaryTable(trial, runner.runs()) + closingLine(runner, earlier, options.output);
    Tree measurements = Tree::list();
    for (const TrialRun& run : runner.runs()) {
        measurements.children.push_back(measurementTree(trial, run));
    }
    answer.json.set("file", Tree::text(options.output));
    answer.json.set("new_runs", countTree(runner.runs().size() - earlier));
    answer.json.set("missing_runs", countTree(runner.total() - runner.runs().size()));
    answer.json.set("measurements", std::move(measurements));
    return answer;
}

} // namespace forerun::cli
