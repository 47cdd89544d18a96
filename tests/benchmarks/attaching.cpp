// Follows real runs of Snakemake and GNU parallel, and holds each estimate of the time left against
// the time that was left. The jobs sleep, so that all runs of a round can go at once.
#include "core/execution/attach/attachment.h"
#include "core/execution/attach/log_place.h"
#include "core/execution/attach/time_left.h"
#include "core/execution/host.h"
#include "core/execution/outlook/remaining.h"
#include "core/project/open.h"
#include "core/project/runs/project_expectations.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/support/files.h"

#include <QProcess>
#include <QStandardPaths>
#include <QThread>

#include <fmt/format.h>

#include <list>
#include <random>

namespace forerun::benchmark {
namespace {

struct EngineStage {
    std::string rule;
    int jobs = 1;
    double seconds = 1;
    int threads = 1;
};

struct EngineCase {
    std::string name;
    bool isSnakemake = true;
    int cores = 4;
    std::vector<EngineStage> stages;
    double sizeSpread = 0.3; ///< Between samples, and the same in each round.
    bool growing = false;    ///< The samples come in order of size.
};

const std::vector<EngineCase> engineCases{
    {"Snakemake, 3 rules on 10 samples and a merge",
     true,
     4,
     {{"trim", 10, 2}, {"align", 10, 4, 2}, {"tally", 10, 1}, {"merge", 1, 3}}},
    {"Snakemake, 40 jobs of one rule", true, 4, {{"fit", 40, 3}}, 0.5},
    {"Snakemake, an index, 18 jobs and a report",
     true,
     6,
     {{"index", 1, 6}, {"search", 18, 5}, {"report", 1, 2}}},
    {"parallel, 80 jobs", false, 4, {{"job", 80, 1.5}}, 0.4},
    {"parallel, 24 jobs of very unlike sizes", false, 6, {{"job", 24, 4}}, 0.8},
    {"parallel, 40 jobs in order of size", false, 3, {{"job", 40, 2}}, 0.5, true}};

std::vector<double> timesOfStage(const EngineCase& run, const EngineStage& stage, int round) {
    constexpr double noise = 0.1;
    std::mt19937 ofSizes(static_cast<unsigned>(stage.jobs + (100 * run.cores)));
    std::mt19937 ofNoise(static_cast<unsigned>((round * 1'000) + (stage.seconds * 10)));
    std::vector<double> times(stage.jobs);
    for (double& time : times) {
        time = stage.seconds * std::lognormal_distribution(0.0, run.sizeSpread)(ofSizes);
    }
    if (run.growing) {
        std::ranges::sort(times);
    }
    for (double& time : times) {
        time *= std::lognormal_distribution(0.0, noise)(ofNoise);
    }
    return times;
}

std::string snakefileOf(const EngineCase& run) {
    const auto allOf = [](const EngineStage& stage) {
        return fmt::format("expand('{}/{{i}}', i=range({}))", stage.rule, stage.jobs);
    };
    std::string text = fmt::format("rule all:\n    input: {}\n", allOf(run.stages.back()));
    for (const EngineStage& stage : run.stages) {
        text += fmt::format("rule {}:\n", stage.rule);
        if (&stage != run.stages.data()) {
            const EngineStage& before = *(&stage - 1);
            text += fmt::format("    input: {}\n", before.jobs == stage.jobs
                                                       ? fmt::format("'{}/{{i}}'", before.rule)
                                                       : allOf(before));
        }
        text += fmt::format("    output: touch('{0}/{{i}}')\n    threads: {1}\n"
                            "    shell: 'sleep $(cat {0}.{{wildcards.i}})'\n",
                            stage.rule, stage.threads);
    }
    return text;
}

struct EstimateScore {
    std::vector<double> errors; ///< Of the median, over the time that was left.
    std::vector<double> naiveErrors;
    std::size_t looks = 0;
    std::size_t covered = 0;
    std::size_t jobs = 0;
    std::size_t alarms = 0;

    void add(const Range& range, double naive, double left) {
        covered += range.p05 <= left && left <= range.p95 ? 1 : 0;
        errors.push_back(std::abs(range.median - left) / left);
        naiveErrors.push_back(std::abs(naive - left) / left);
    }
};

/// One run of a case, watched without and with the log of the round before.
class WatchedEngine {
public:
    WatchedEngine(const EngineCase& run, int round, const WatchedEngine* earlier)
        : place_(folder_.path(run.isSnakemake ? "" : "jobs.log")) {
        std::string jobs;
        for (const EngineStage& stage : run.stages) {
            for (int job = 0; const double time : timesOfStage(run, stage, round)) {
                jobs += fmt::format("job.{}\n", job);
                folder_.write(fmt::format("{}.{}", stage.rule, job++), fmt::format("{:.2f}", time));
            }
        }
        folder_.write("jobs", jobs);
        folder_.write("Snakefile", snakefileOf(run));
        options_[0].total = options_[1].total = run.stages.front().jobs;
        if (Warnings ignored; earlier != nullptr) {
            const Project project = openFile(logAt(earlier->place_), ignored).project;
            options_[1].expectations = expectationsOf({.records = project.records}, {}, ignored);
        }
        const QString cores = QString::number(run.cores);
        engine_.setWorkingDirectory(folder_.path().c_str());
        engine_.start(run.isSnakemake ? "snakemake" : "parallel",
                      run.isSnakemake ? QStringList{"--cores", cores}
                                      : QStringList{"-j", cores, "--joblog", "jobs.log", "-a",
                                                    "jobs", "sleep $(cat {})"});
    }

    /// Returns whether the engine is still at work.
    bool look() {
        if (engine_.state() == QProcess::NotRunning || engine_.waitForFinished(0)) {
            return false;
        }
        for (std::size_t i = 0; i < runs_.size() && isLogPlace(place_); ++i) {
            Run& run = runs_[i] ? *runs_[i] : runs_[i].emplace(attachTo(place_, options_[i]));
            refresh(run);
            if (run.state == RunState::Running && !run.history.attempts().empty()) {
                const auto outlook = remainingOf(run);
                const auto done = static_cast<double>(run.count(TaskState::Finished));
                const auto all = static_cast<double>(run.plan->tasks.size());
                looks_[i].push_back({unixTime(),
                                     outlook ? std::optional(outlook->finish) : std::nullopt,
                                     run.now * (all - done) / std::max(done, 1.0)});
            }
        }
        return true;
    }

    void addTo(EstimateScore& score, std::size_t watcher) const {
        const Run run = attachTo(place_, options_[watcher]);
        const double end = run.attachment->file.modified();
        score.jobs += run.plan->tasks.size();
        score.alarms += run.history.violations().size();
        for (const Look& look : looks_[watcher]) {
            const double left = end - look.time;
            score.looks += left > 0 ? 1 : 0;
            if (look.range && left > 0) {
                score.add(*look.range, look.naive, left);
            }
        }
    }

private:
    struct Look {
        double time = 0;
        std::optional<Range> range;
        double naive = 0; ///< As if the rest went at the pace of the jobs so far.
    };

    test::Scratch folder_;
    std::filesystem::path place_;
    QProcess engine_;
    std::array<AttachOptions, 2> options_;
    std::array<std::optional<Run>, 2> runs_;
    std::array<std::vector<Look>, 2> looks_;
};

double coverageOf(const EstimateScore& score) {
    return static_cast<double>(score.covered) / static_cast<double>(score.errors.size());
}

void printEstimateRow(const std::string& name, std::size_t watcher, const EstimateScore& score) {
    fmt::print("| {} | {} | {} of {} | {:.0f}% | {:.0f}% | {:.0f}% | {} of {} |\n", name,
               watcher == 0 ? "no" : "yes", score.errors.size(), score.looks,
               100 * coverageOf(score), 100 * rangeOf(score.errors).median,
               100 * rangeOf(score.naiveErrors).median, score.alarms, score.jobs);
}

// A recorded trace is asked at 50 even steps of its time, with the rows that it had by then.
EstimateScore replayedTrace(const std::filesystem::path& file) {
    constexpr int steps = 50;
    const Run run = attachTo(file, {});
    const EngineLog& whole = *run.attachment->log;
    EstimateScore score{.jobs = run.plan->tasks.size(), .alarms = run.history.violations().size()};
    for (int step = 1; step < steps; ++step, ++score.looks) {
        const double passed = run.now * step / steps;
        const double left = run.now - passed;
        EngineLog log = whole;
        std::erase_if(log.jobs,
                      [&](const LoggedJob& job) { return job.end() > run.plan->began + passed; });
        const JobRoll roll = rollOf(log, {}, score.jobs + whole.cached);
        if (const auto range = timeLeft(log, roll, run.plan->began + passed)) {
            const auto toCome = static_cast<double>(roll.toCome);
            const double naive = passed * toCome / (static_cast<double>(score.jobs) - toCome);
            score.add(*range, naive, left);
        }
    }
    return score;
}

} // namespace

bool attaching() {
    constexpr int scoredRounds = 2;
    if (QStandardPaths::findExecutable("snakemake").isEmpty() ||
        QStandardPaths::findExecutable("parallel").isEmpty()) {
        fmt::print("Install snakemake and parallel.\n");
        return false;
    }
    std::vector<std::list<WatchedEngine>> runs(engineCases.size());
    for (int round = 0; round <= scoredRounds; ++round) {
        for (std::size_t i = 0; i < runs.size(); ++i) {
            runs[i].emplace_back(engineCases[i], round, round > 0 ? &runs[i].back() : nullptr);
        }
        while (std::ranges::count_if(runs, [](auto& all) { return all.back().look(); }) > 0) {
            QThread::msleep(1'000);
        }
    }
    fmt::print("| Run | Earlier log | Looks with a range | Covered | Median error | By the count "
               "of jobs | Jobs alerted |\n|---|---|--:|--:|--:|--:|--:|\n");
    bool met = true;
    for (const std::size_t watcher : {0, 1}) {
        EstimateScore all;
        for (std::size_t i = 0; i < runs.size(); ++i) {
            EstimateScore score;
            for (auto run = std::next(runs[i].begin()); run != runs[i].end(); ++run) {
                run->addTo(score, watcher);
                run->addTo(all, watcher);
            }
            printEstimateRow(engineCases[i].name, watcher, score);
        }
        printEstimateRow("**All**", watcher, all);
        constexpr double leastCoverage = 0.7;
        met = met && coverageOf(all) >= leastCoverage;
    }
    for (const std::string name : {"chipseq", "rnaseq-RTvsS1"}) {
        printEstimateRow(
            "Nextflow, replay of " + name, 0,
            replayedTrace(test::dataPath("records/nextflow/" + name + "-execution_trace.txt")));
    }
    return met;
}

} // namespace forerun::benchmark
