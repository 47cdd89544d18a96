// Nextflow's traces and Slurm's accounting. The public cases' values are those of EXPECTED.md.
#include "core/base/files.h"
#include "core/formats/registry.h"
#include "core/formats/table/record_table.h"
#include "tests/support/builders.h"
#include "tests/support/checks.h"
#include "tests/support/files.h"

#include <algorithm>
#include <cmath>
#include <random>
#include <set>

namespace forerun::test {
namespace {

const std::string smallTrace =
    "task_id\thash\tname\tstatus\texit\tsubmit\tduration\trealtime\tpeak_rss\n"
    "1\t0a/000001\tCUT (a)\tFAILED\t143\t2024-02-01 08:00:00.000\t1m 5s\t1m\t-\n"
    "2\t0a/000002\tCUT (a)\tCOMPLETED\t0\t2024-02-01 08:02:00.000\t2,5s\t1,5s\t1,5 KB\n";
const std::string smallSacct =
    "JobID|JobName|State|Submit|Start|Elapsed|NCPUS|NNodes|ReqMem|MaxRSS|\n"
    "7_1|a|b|TIMEOUT|2024-02-01T08:00:00|2024-02-01T08:01:00|01:00:00|8|2|1Gn||\n"
    "7_1.batch|batch|CANCELLED|2024-02-01T08:01:00|2024-02-01T08:01:00|01:00:01|4|1||2K|\n"
    "7_[2-4:2]|c|COMPLETED|2024-02-01T08:00:00|2024-02-01T08:00:00|00:00:05|1|1|1Mc||\n"
    "7_[5-999%4]|c|PENDING|2024-02-01T08:00:00|Unknown|00:00:00|1|1|1Mc||\n";
const std::string smallFixedSacct = "JobID           JobName    Elapsed     MaxRSS      State \n"
                                    "------------ ---------- ---------- ---------- ---------- \n"
                                    "12345678_123  two words   00:01:00            OUT_OF_ME+ \n"
                                    "12345678_12+      batch   00:01:00         1K OUT_OF_ME+ \n"
                                    "12345678_12+      other   00:00:02             COMPLETED \n";
const std::string smallJsonSacct = jsonText(
    "{'jobs': [{'job_id': 9, 'name': 'a|b', 'state': {'current': ['TIMEOUT']},"
    "'array': {'job_id': 7, 'task_id': {'set': true, 'number': 1}},"
    "'time': {'submission': 1706774400, 'start': 1706774460, 'elapsed': 3600, 'limit': 60},"
    "'steps': [{'tres': {'requested': {'max': [{'type': 'mem', 'count': 2048}]}}}]}]}");

std::vector<Record> jobsFrom(const std::string& text, const TableHints& hints = {}) {
    Warnings warnings;
    const Contents contents = readContents(Source("log", text, {}, hints), warnings);
    return contents.records ? contents.records->records : std::vector<Record>();
}

std::vector<Record> jobsIn(std::string_view file, const TableHints& hints = {}) {
    return jobsFrom(readFile(dataPath(file)), hints);
}

// "name, kind, attempt, outcome, wait, time, peak memory"
Texts summaryOf(const std::vector<Record>& records) {
    const auto rounded = [](std::optional<double> value) {
        return value ? fmt::format("{:.10g}", *value) : "?";
    };
    Texts lines;
    for (const Record& r : records) {
        lines.push_back(fmt::format("{}, {}, {}, {}, {}, {}, {}", r.name, r.kind, r.attempt,
                                    nameOf(r.outcome), rounded(r.wait), rounded(r.time),
                                    rounded(r.peakMemory)));
    }
    return lines;
}

bool isSound(const std::vector<Record>& records) {
    std::set<std::string> keys;
    return std::ranges::all_of(records, [&](const Record& r) {
        const std::vector amounts{r.start,      r.wait,      r.time,         r.cpuTime,
                                  r.peakMemory, r.timeLimit, r.memoryRequest};
        return keys.insert(r.key).second && std::ranges::all_of(amounts, [](auto amount) {
                   return !amount || (std::isfinite(*amount) && *amount >= 0);
               });
    });
}

} // namespace

class JobLogsTest : public QObject {
    Q_OBJECT

private slots:
    void aTraceShowsItsRetries() {
        CHECK_EQUAL(
            summaryOf(jobsFrom(smallTrace)),
            Texts{"CUT (a), CUT, 1, killed, 5, 60, ?", "CUT (a), CUT, 2, succeeded, 1, 1.5, 1536"});
        CHECK_EQUAL(jobsFrom(smallTrace + smallTrace).size(), 2U);
        const auto resumed =
            jobsFrom("hash,process,tag,status,realtime\n0a/000002,CUT,a,CACHED,1500\n");
        QVERIFY(resumed[0].cached);
        CHECK_EQUAL(resumed[0].key, jobsFrom(smallTrace)[1].key);
    }

    void sacctFoldsStepsAndListsArrays() {
        const auto jobs = jobsFrom(smallSacct);
        CHECK_EQUAL(summaryOf(jobs),
                    Texts{"7_1, a|b, 1, timed-out, 60, 3600, 2048", "7_2, c, 1, succeeded, 0, 5, ?",
                          "7_4, c, 1, succeeded, 0, 5, ?",
                          "7_[5-999%4], c, 1, unfinished, ?, ?, ?"});
        CHECK_EQUAL(jobs[0].memoryRequest, 0x1p31);
        CHECK_EQUAL(jobs[0].values.find("cores"), 4.0);
        CHECK_EQUAL(summaryOf(jobsFrom(smallJsonSacct)), summaryOf({jobs[0]}));
        CHECK_EQUAL(jobsFrom(smallJsonSacct)[0].key, jobs[0].key);
        CHECK_EQUAL(summaryOf(jobsFrom(smallFixedSacct)),
                    Texts{"12345678_123, two words, 1, out-of-memory, ?, 60, 1024",
                          "12345678_12+, other, 1, succeeded, ?, 2, ?"});
        CHECK_EQUAL(
            summaryOf(jobsFrom(
                "JobID|JobName|State|Elapsed|SubmitLine\n1|a|COMPLETED|00:00:02|srun a | b\n")),
            Texts{"1, a, 1, succeeded, ?, 2, ?"});
    }

    void nextflowsCases() {
        SKIP_WITHOUT_DATA();
        CHECK_EQUAL(summaryOf(jobsIn("cases/01-nextflow-human.txt")),
                    Texts{"LAB:PREP:INDEX, LAB:PREP:INDEX, 1, succeeded, 30, 90, 536870912",
                          "LAB:MAP (pond (north)), LAB:MAP, 1, killed, 10, 715, ?",
                          "LAB:STAMP (1), LAB:STAMP, 1, succeeded, 4.65, 0.25, ?",
                          "LAB:MAP (lake), LAB:MAP, 1, succeeded, 1680, 3723, 1288490189",
                          "LAB:MAP (pond (north)), LAB:MAP, 2, succeeded, 5, 93600, 6442450944",
                          "LAB:REPORT, LAB:REPORT, 1, cancelled, ?, ?, ?"});
        const auto raw = jobsIn("cases/02-nextflow-raw.csv");
        CHECK_EQUAL(summaryOf(raw), Texts{"MAP (lake), MAP, 1, timed-out, 60, 3600, ?",
                                          "MAP (lake), MAP, 2, succeeded, 300, 4500, 3221225472",
                                          "STAMP, STAMP, 1, succeeded, 1, 0, ?"});
        QVERIFY(raw[1].timeLimit == 7200.0 && raw[1].memoryRequest == 17179869184.0);
        CHECK_EQUAL(summaryOf(jobsIn("cases/04-nextflow-multiline-script.txt")),
                    Texts{"COUNT (a), COUNT, 1, succeeded, ?, 3, ?",
                          "COUNT (b), COUNT, 1, succeeded, ?, 5, ?"});
    }

    void sacctsCases() {
        SKIP_WITHOUT_DATA();
        const auto jobs = jobsIn("cases/09-sacct-steps.psv");
        CHECK_EQUAL(summaryOf(jobs), Texts{"500, solve, 1, succeeded, 600, 93784, 1610612736",
                                           "501, plot, 1, timed-out, 5, 1820, 734003200",
                                           "502, merge, 1, out-of-memory, 60, 120, 3221225472"});
        QVERIFY(jobs[0].values.find("tasks") == 8.0 && jobs[0].memoryRequest == 34359738368.0);
        QVERIFY(jobs[1].cpuTime == 1798.25 && jobs[1].memoryRequest == 4000 * 0x1p20);
        QVERIFY(jobs[1].timeLimit == 1800.0 && !jobs[2].timeLimit);
        Warnings warnings;
        const Contents timeless =
            contentsFrom(readFile(dataPath("cases/11-sacct-default.txt")), warnings);
        CHECK_EQUAL(summaryOf(timeless.records->records),
                    Texts{"700, assemble_+, 1, cancelled, ?, ?, ?",
                          "70000001_12, two words, 1, out-of-memory, ?, ?, ?"});
        CHECK_CONTAINS(textOf(warnings), "run sacct --parsable2");
    }

    void aLogWithoutAHeaderIsOfferedOne() {
        SKIP_WITHOUT_DATA();
        const std::string log = readFile(dataPath("records/sacct/phillips.log"));
        CHECK_REFUSED(jobsFrom(log), "--header JobID,JobIDRaw,Cluster");
        const auto jobs =
            jobsFrom(log, {.header = previewTable(Source("log", log)).suggestedHeader});
        CHECK_EQUAL(jobs.size(), 4285U);
        QVERIFY(isSound(jobs));
        CHECK_EQUAL(jobs[2].memoryRequest, 24000 * 0x1p20); // As its ReqTRES says.
    }

    void damageIsRefusedOrReadSoundly() {
        const std::string table = "kind;n;time (ms);start;status\n"
                                  "cut;1;1,5;13/02/2024 08:00;ok\n"
                                  "fit;2;3 s;01/02/2024;failed\n";
        const Texts samples{smallTrace, smallSacct, smallFixedSacct, smallJsonSacct, table};
        const Texts splinters{"",  "|", "\t", ";", ",", "\"", "\n",   "-",
                              ":", ".", "+",  "[", "(", " ",  "1e99", "9999999999"};
        for (unsigned seed = 0; seed < 500; ++seed) {
            std::mt19937 random(seed);
            std::string text = samples[seed % samples.size()];
            for (unsigned cuts = 1 + (random() % 3); cuts > 0; --cuts) {
                const std::size_t at = random() % text.size();
                const std::size_t length = random() % 4;
                text.replace(at, length, splinters[random() % splinters.size()]);
            }
            const Trace trace(text);
            bool sound = true;
            refusalOf([&] { sound = isSound(jobsFrom(text)); });
            QVERIFY(sound);
        }
    }
};

FORERUN_SUITE(JobLogsTest)

} // namespace forerun::test

#include "job_logs_test.moc"
