// What Slurm, Nextflow, Snakemake, WfFormat and SQLite document and seldom print.
#include "core/execution/slurm/verdict.h"
#include "core/project/storage/store.h"
#include "tests/support/builders.h"
#include "tests/support/checks.h"
#include "tests/support/files.h"

namespace forerun::test {
namespace {

std::vector<Record> recordsFromTool(const std::string& text) {
    return contentsFrom(text).records->records;
}

const std::string groupOfTwo =
    "Job stats:\n[Thu Dec 31 15:00:00 2026]\ngroup job g (jobs in lexicogr. order):\n\n"
    "    rule a:\n        jobid: 2\n\n    rule b:\n        jobid: 1\n\n";

} // namespace

class OtherToolsTest : public QObject {
    Q_OBJECT

private slots:
    void aJobThatWillNotStartByItselfIsTold() {
        for (const char* reason : {"JobHeldUser", "JobHoldMaxRequeue", "MaxMemPerLimit",
                                   "QOSMinGRES", "QOSMaxMemoryPerNode", "PartitionDown"}) {
            QVERIFY2(slurm::needsAPerson("PENDING", reason), reason);
        }
        QVERIFY(slurm::needsAPerson("RESV_DEL_HOLD", "Reservation r was deleted") &&
                slurm::needsAPerson("REQUEUE_HOLD", ""));
        QVERIFY(!slurm::needsAPerson("PENDING", "Resources") &&
                !slurm::needsAPerson("RUNNING", "None"));
    }

    void aJobPastItsDeadlineNeverRan() {
        const auto records = recordsFromTool("JobID|State|Elapsed|Timelimit\n1|DEADLINE|00:00:00|1-"
                                             "00:00:00\n2|TIMEOUT|01:00:02|01:00:00\n");
        QVERIFY(!records[0].time && records[1].outcome == Outcome::TimedOut);
    }

    void relativeDatesAreUnknown() {
        for (const char* start :
             {"12:00:03", "Ystday 12:00", "Mon 09:15", "3 Dec 09:15", "3 Dec 2023"}) {
            const Record record =
                recordsFromTool(
                    fmt::format("JobID|State|Start|Elapsed\n1|COMPLETED|{}|00:01:00\n", start))
                    .front();
            QVERIFY2(!record.start && record.time == 60, start);
        }
    }

    void nextflowsKillsAreForMemoryUnlessTimeWasUp() {
        const auto records =
            recordsFromTool("task_id\thash\tname\tstatus\texit\trealtime\tmemory\ttime\n"
                            "1\taa/111111\ta (1)\tFAILED\t137\t1m\t4 GB\t1h\n"
                            "2\taa/222222\ta (2)\tFAILED\t137\t59m\t4 GB\t1h\n"
                            "3\taa/333333\ta (3)\tFAILED\t143\t1m\t4 GB\t1h\n");
        QVERIFY(records[0].outcome == Outcome::OutOfMemory &&
                records[1].outcome == Outcome::Killed && records[2].outcome == Outcome::Killed);
    }

    void snakemakesRemarksAreNoPartOfAPath() {
        for (const char* remark : {"access: sequential", "update", "before update", "nodelocal",
                                   "only provide storage uri", "pipe"}) {
            const Trace trace(remark);
            CHECK_EQUAL(edgesOf(workloadFrom(fmt::format(
                                    "Job stats:\nrule a:\n    output: a.txt\n    jobid: 1\n\nrule "
                                    "b:\n    input: a.txt ({})\n    jobid: 0\n",
                                    remark)))
                            .size(),
                        1U);
        }
    }

    void aSubmittedGroupsTimeHoldsItsWait() {
        for (const char* line :
             {"Submitted group job 3b047075-65ce-5e6e-a797-7a8a471e2c14 with external jobid '77'.",
              "Job 3b047075-65ce-5e6e-a797-7a8a471e2c14 has been submitted with SLURM jobid 77",
              "Submitted DRMAA job 2 with external jobid 7.\nSubmitted job 1 with external jobid "
              "'8'."}) {
            const auto records =
                recordsFromTool(groupOfTwo + line +
                                "\n[Thu Dec 31 18:00:00 2026]\nFinished job 2.\nFinished job 1.\n");
            QVERIFY2(records.size() == 2 && records[0].disturbed && records[1].disturbed, line);
        }
    }

    void aGroupsErrorFailsEachMemberOnce() {
        const auto records = recordsFromTool(
            groupOfTwo +
            "[Thu Dec 31 15:00:10 2026]\nError in group g:\n    jobs:\n"
            "        rule a:\n            jobid: 2\n        rule b:\n            jobid: 1\n");
        QVERIFY(records.size() == 2 && records[0].outcome == Outcome::Failed &&
                records[1].outcome == Outcome::Failed);
    }

    void onlyPegasusCountedTrafficInBytes() {
        for (const auto& [system, bytes] : {std::pair("Pegasus", 5.0), {"Makeflow", 5000.0}}) {
            CHECK_EQUAL(recordsFromTool(jsonText(fmt::format(
                                            "{{'name': 'w', 'schemaVersion': '1.3', 'wms': "
                                            "{{'name': '{}'}}, 'workflow': {{'tasks': "
                                            "[{{'name': 'a', 'runtime': 1, 'bytesRead': 5}}]}}}}",
                                            system)))
                            .front()
                            .readBytes,
                        bytes);
        }
    }

    void aProjectIsNotSavedUnderAnothersLog() {
        for (const std::string ending : {"-wal", "-journal"}) {
            const Scratch folder;
            saveProject({}, folder.path("p.forerun"));
            folder.write("p.forerun" + ending, "pages");
            CHECK_REFUSED(saveProject({}, folder.path("p.forerun")), "another program");
        }
    }
};

FORERUN_SUITE(OtherToolsTest)

} // namespace forerun::test

#include "other_tools_test.moc"
