// Past runs as charts: waits, retries, hosts, and what is left out.
#include "core/formats/pictures/gantt_export.h"
#include "core/project/open.h"
#include "core/project/runs/recorded_run.h"
#include "tests/support/checks.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <algorithm>
#include <random>

namespace forerun::test {
namespace {

Project projectOf(const std::filesystem::path& file) {
    Warnings warnings;
    return openFile(file, warnings).project;
}

RecordedRun runIn(const Project& project) {
    return recordedRunOf(project.records.entries.front().value, project);
}

RecordedRun runOf(RecordSet set) {
    return recordedRunOf(std::make_shared<const RecordSet>(std::move(set)), {});
}

RecordSet randomRecords(unsigned seed, int count) {
    std::mt19937 random(seed);
    const auto below = [&](unsigned limit) { return static_cast<double>(random() % limit); };
    RecordSet set{.name = "random"};
    for (int i = 0; i < count; ++i) {
        Record record{.name = fmt::format("job #{}", below(count)),
                      .kind = fmt::format("kind{}", below(3)),
                      .host = below(4) == 0 ? "" : fmt::format("n[{}-{}]", below(3), below(9)),
                      .outcome = static_cast<Outcome>(random() % 7),
                      .start = 1.7e9 + below(2'000'000),
                      .wait = below(5'000),
                      .time = below(50'000)};
        record.values.set("cores", below(seed % 2 == 0 ? 8 : 100'000));
        set.records.push_back(std::move(record));
    }
    return set;
}

} // namespace

class RecordedRunTest : public QObject {
    Q_OBJECT

private slots:
    // The figures are those of cases/EXPECTED.md.
    void aTraceHasItsWaitsAndItsRetry() {
        SKIP_WITHOUT_DATA();
        const RecordedRun run = runIn(projectOf(dataPath("cases/01-nextflow-human.txt")));
        const GanttChart& chart = *run.chart;
        QCOMPARE(chart.timeline.end, 94331.75);
        QCOMPARE(run.cached, 1U);
        QCOMPARE(run.undated, 1U);
        QCOMPARE(run.retries, 1U);
        const auto attemptsOf = [&](const std::string& name) {
            std::vector<Attempt> attempts = chart.timeline.attempts;
            std::erase_if(attempts, [&](const Attempt& attempt) {
                return chart.graph->tasks[attempt.task].name != name;
            });
            return attempts;
        };
        QCOMPARE(attemptsOf("LAB:MAP (lake)").at(0).wait, 1680);
        const std::vector<Attempt> pond = attemptsOf("LAB:MAP (pond (north))");
        QCOMPARE(pond.size(), 2U);
        QVERIFY(pond[0].ending == Ending::Stopped && pond[1].ending == Ending::Done);
        QCOMPARE(pond[0].time.length(), 715);
        QCOMPARE(pond[1].time.length(), 93600);
    }

    void partitionsAndHostListsBecomeRows() {
        const Scratch scratch;
        const RecordedRun run = runIn(projectOf(scratch.write(
            "jobs.psv",
            "JobID|JobName|Partition|State|Submit|Start|Elapsed|AllocCPUS|NNodes|NodeList\n"
            "1|mpi|big|TIMEOUT|2025-01-01T00:00:00|2025-01-01T00:01:00|00:10:00|8|2|n[9-10]\n"
            "2|one|small|FAILED|2025-01-01T00:00:30|2025-01-01T00:00:30|00:00:05|1|1|m1\n"
            "3|one|small|PENDING|2025-01-01T00:00:40|Unknown|00:00:00|1|1|None assigned\n")));
        QCOMPARE(run.undated, 1U);
        CHECK_EQUAL(toCsv(*run.chart),
                    "type,task,kind,cluster,nodes,cores,start_s,end_s,from_task\n"
                    "failed,2,one,small,m1,1,30,35,\n"
                    "stopped,1,mpi,big,n9 n10,4,60,660,\n"
                    "wait,1,mpi,big,,,0,60,\n");
    }

    void namesakesThatOverlapOrSucceedAreNoRetries() {
        const RecordedRun run =
            runOf({.records = {{.name = "a", .outcome = Outcome::Failed, .start = 0, .time = 100},
                               {.name = "a", .start = 10, .time = 5},
                               {.name = "a", .start = 200, .time = 5}}});
        QCOMPARE(run.retries, 0U);
        CHECK_EQUAL(run.chart->graph->tasks[TaskId(2)].name, "a #3");
    }

    void aKindKeepsItsIdInTheWorkflow() {
        const Scratch scratch;
        const Project project = merged(
            projectOf(scratch.write("w.yaml", "tasks: [{id: index}, {id: align}]")),
            projectOf(scratch.write("t.csv", "kind,start,time\nP:ALIGN,2025-01-01 10:00,5\n")));
        QVERIFY(runIn(project).chart->graph->tasks[TaskId(0)].kind == KindId(1));
    }

    void recordsWithoutStartsAreRefused() {
        QVERIFY_THROWS_EXCEPTION(InputError, runOf({.records = {{.name = "a", .time = 5}}}));
    }

    void everyAttemptIsDrawnAndNoBarsOverlap() {
        for (unsigned seed = 0; seed < 12; ++seed) {
            const int count = seed == 0 ? 6'000 : 40;
            const RecordedRun run = runOf(randomRecords(seed, count));
            const GanttChart& chart = *run.chart;
            QCOMPARE(std::ssize(chart.timeline.attempts), count);
            QCOMPARE(chart.graph->taskByName.size(), chart.graph->tasks.size());
            for (const std::vector<Bar>& lane : chart.lanes) {
                double free = 0;
                for (const Bar& bar : lane) {
                    const Record& record = *run.records[bar.attempt];
                    QVERIFY(record.time == bar.time.length());
                    QVERIFY(bar.time.start - (chart.roomForWaits ? record.wait.value_or(0) : 0) >=
                            free);
                    free = bar.time.end;
                }
            }
        }
    }
};

FORERUN_SUITE(RecordedRunTest)

} // namespace forerun::test

#include "recorded_run_test.moc"
