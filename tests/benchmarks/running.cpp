// What running costs: for each task against Snakemake, for sampling, and for `status`.
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/execution/keeper/proc_files.h"
#include "core/execution/run/journal.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/support/runs.h"

#include <QProcess>

#include <fmt/format.h>

#include <thread>

namespace forerun::benchmark {
namespace {

const std::string forerunProgram = FORERUN_BIN_DIR "/forerun";

double secondsOfScript(const std::string& script, const test::Scratch& folder) {
    QProcess process;
    process.setWorkingDirectory(QString::fromStdString(folder.path()));
    process.setStandardOutputFile(QString::fromStdString(folder.path("out.txt")));
    process.setStandardErrorFile(QString::fromStdString(folder.path("err.txt")));
    const double seconds = secondsOf([&] {
        process.start(
            "bash", {"-c", QString::fromStdString(script), QString::fromStdString(forerunProgram)});
        process.waitForFinished(-1);
    });
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0) {
        throw std::runtime_error(script + ": " + readFile(folder.path("err.txt")).substr(0, 500));
    }
    return seconds;
}

/// Each way makes the same files with the same commands, on two cores.
void writeTouchers(const test::Scratch& folder, int tasks) {
    std::filesystem::create_directory(folder.path("o"));
    folder.write("pool.yaml", "clusters: [{name: here, nodes: 1, cores: 2, local: true}]");
    folder.write("w.yaml", fmt::format("tasks: [{{id: t, foreach: {{i: 1..{}}}, time: 2ms, "
                                       "command: 'touch o/{{i}}', outputs: ['o/{{i}}']}}]",
                                       tasks));
    folder.write("Snakefile",
                 fmt::format("rule all:\n  input: expand('o/{{i}}', i=range(1, {}))\n"
                             "rule t:\n  output: 'o/{{i}}'\n  shell: 'touch {{output}}'\n",
                             tasks + 1));
}

constexpr auto runScript = R"("$0" run w.yaml --pool pool.yaml --dir run)";

double medianSeconds(const std::string& script, int tasks, int repeats = 3) {
    std::vector<double> times;
    for (int repeat = 0; repeat < repeats; ++repeat) {
        const test::Scratch folder;
        writeTouchers(folder, tasks);
        times.push_back(secondsOfScript(script, folder));
    }
    return rangeOf(times).median;
}

bool overheadIsSmall() {
    const double bare = medianSeconds("seq 1000 | xargs -P2 -I{} bash -c 'touch o/{}'", 1'000);
    const double ours = medianSeconds(runScript, 1'000);
    const double theirs = medianSeconds("snakemake --cores 2 --quiet", 1'000, 1);
    const double tenfold = medianSeconds(runScript, 10'000, 1);
    const double ratio = (ours - bare) / (theirs - bare);
    fmt::print("| 1,000 tasks under `xargs` | {:.2f} s |\n", bare);
    fmt::print("| Under Snakemake | {:.2f} s |\n| Under Forerun | {:.2f} s |\n", theirs, ours);
    fmt::print("| Forerun's overhead over Snakemake's | {:.3f} |\n", ratio);
    fmt::print("| 10,000 tasks over 1,000 | {:.1f} |\n", tenfold / ours);
    return ratio <= 0.1 && tenfold <= 12 * ours;
}

double cpuSecondsOfThreads(pid_t process) {
    double seconds = 0;
    for (const pid_t thread : proc::threadIds(process)) {
        const std::string text =
            readFile(fmt::format("/proc/{}/task/{}/schedstat", process, thread));
        seconds += parseNumber(split(text, ' ').front()).value() / 1e9;
    }
    return seconds;
}

bool samplingIsCheap() {
    constexpr int seconds = 30;
    const test::RunSite site;
    const auto folder = site.launch("tasks: [{id: t, foreach: {i: 1..32}, command: "
                                    "'echo $PPID >> keepers; sleep 600 | cat'}]",
                                    "cores: 32");
    test::waitUntil([&] { return site.linesOf("keepers").size() == 32; });
    std::vector<std::string> watchers = site.linesOf("keepers");
    watchers.push_back(std::to_string(openRun(folder).runnerPid.value()));
    const auto spent = [&] {
        double sum = 0;
        for (const std::string& pid : watchers) {
            sum += cpuSecondsOfThreads(std::stoi(pid));
        }
        return sum;
    };
    const double before = spent();
    std::this_thread::sleep_for(std::chrono::seconds(seconds));
    const double share = (spent() - before) / seconds;
    fmt::print("| Share of a core for watching 32 pipelines | {:.2f}% |\n", 100 * share);
    return share < 0.01;
}

// Running them all would take minutes, so every task gets the entries of one real attempt.
void writeLargeRun(const test::Scratch& scratch) {
    const test::RunSite site;
    const auto tasks = [](int count) {
        return fmt::format("tasks: [{{id: t, foreach: {{i: 1..{}}}, time: 5ms, command: 'touch "
                           "o{{i}}', outputs: ['o{{i}}']}}]",
                           count);
    };
    const AttemptFacts real = test::awaitEnd(site.launch(tasks(1))).history.attempts().front();
    const PreparedRun run = site.prepare(tasks(100'000));
    const RunFolder folder{scratch.path("run")};
    writeRunFiles(folder, run);
    JournalWriter journal(folder.journal(), 0);
    for (const TaskId task : run.plan.itinerary.order) {
        const double start = run.plan.itinerary.legs[task].planned.start + real.started.value();
        AttemptEnded end = real.end.value();
        end.attempt = {task};
        end.time = start + end.figures.time;
        journal.add(AttemptQueued{start, {task}});
        journal.add(AttemptStarted{start, {task}, real.host});
        journal.add(end);
    }
    journal.flush();
}

bool statusIsQuick() {
    const test::Scratch folder;
    writeLargeRun(folder);
    const auto journal = folder.path("run/journal.jsonl");
    const auto whole = static_cast<double>(std::filesystem::file_size(journal));
    double slowest = 0;
    for (const double share : {1.0, 0.5, 0.01}) {
        std::filesystem::resize_file(journal, static_cast<std::size_t>(share * whole));
        std::vector<double> times(5);
        std::ranges::generate(times,
                              [&] { return secondsOfScript(R"("$0" status run --json)", folder); });
        fmt::print("| `status --json` on 100,000 tasks, {} done ({}) | {:.2f} s |\n",
                   formatPercent(share), formatBytes(share * whole), rangeOf(times).median);
        slowest = std::max(slowest, rangeOf(times).median);
    }
    return slowest < 1;
}

} // namespace

bool running() {
    fmt::print("| | Result |\n|---|---|\n");
    const bool overhead = overheadIsSmall();
    const bool sampling = samplingIsCheap();
    return statusIsQuick() && overhead && sampling;
}

} // namespace forerun::benchmark
