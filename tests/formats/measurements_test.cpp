// Records from Extra-P, hyperfine, GNU time, GNU parallel, Snakemake and WfFormat. The answers for
// the public files are those of data/cases/EXPECTED.md and of the notes beside the files.
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/measured/record_folder.h"
#include "core/formats/measured/shell_command.h"
#include "core/formats/registry.h"
#include "core/records/merge.h"
#include "tests/support/builders.h"
#include "tests/support/checks.h"
#include "tests/support/files.h"
#include "tests/support/random_cases.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <set>

namespace forerun::test {
namespace {

namespace fs = std::filesystem;

const std::string extrapText =
    "PARAMETER p n\nPOINTS (2 10) (4 10)\nREGION a b\nDATA 1 2\nDATA 3\n";
const std::string extrapNested =
    jsonText("{'parameters': ['p', 'n'], 'measurements': {'a b': {'time': [\n"
             "{'point': [2, 10], 'values': [1, 2]}, {'point': [4, 10], 'values': [3]}]}}}");
const std::string extrapLines =
    jsonText("{'params': {'p': 2, 'n': 10}, 'callpath': 'a b', 'value': [1, 2]}\n"
             "{'params': {'n': 10, 'p': 4}, 'callpath': 'a b', 'value': 3}\n");
const std::string talpasLines =
    jsonText("{'parameters':{'p':2,'n':10};'metric':'time';'callpath':'a b';'value':[1,2]}\n"
             "{'parameters':{'p':4,'n':10};'metric':'time';'callpath':'a b';'value':3}\n");
const std::string hyperfineScan = jsonText(R"({'results': [
{'command': 'xz -T1 in1', 'mean': 1, 'times': [1], 'parameters': {'n': '1'}},
{'command': 'gzip in1', 'mean': 2, 'times': [2], 'exit_codes': [null], 'parameters': {'n': '1'}},
{'command': 'xz -T1 in10', 'mean': 3, 'times': [3], 'parameters': {'n': '10'}},
{'command': 'gzip in10', 'mean': 4, 'times': [4], 'exit_codes': [2], 'parameters': {'n': '10'}}]})");
const std::string briefTime =
    "[main] done\nCommand terminated by signal 9\n"
    "1.50user 0.50system 1:02.50elapsed 3%CPU (0avgtext+0avgdata "
    "2048maxresident)k\n8inputs+0outputs (0major+9minor)pagefaults 0swaps\n";
const std::string jobLog =
    "Seq\tHost\tStarttime\tJobRuntime\tSend\tReceive\tExitval\tSignal\tCommand\n"
    "1\t:\t1741000000.5\t 2.5\t0\t0\t0\t0\tpython3 bin/fit.py -k 3 --n=10\n"
    "2\tn1\t1741000001.5\t 4\t0\t0\t0\t0\tpython3 bin/fit.py -k 3 --n=20\n";
const std::string twoRepeats =
    "s\th:m:s\tmax_rss\tcpu_time\n4.5\t0:00:04\t2.00\t4\n5\t0:00:05\t3.00\t0\n";
const std::string clusterLog = R"(Building DAG of jobs...
[Thu Jan  1 00:01:00 1970]
rule fit:
    input: in.txt
    output: out.txt
    jobid: 1
    benchmark: times/lake.tsv
    wildcards: site=lake
    resources: mem_mb=100, runtime=1

Job 1 has been submitted with SLURM jobid 77 (log: 77.log).
[Thu Jan  1 00:02:10 1970]
Error in rule fit:
    message: SLURM-job '77' failed, SLURM status is: 'TIMEOUT'.
    jobid: 1

Trying to restart job 1.
[Thu Jan  1 00:03:00 1970]
rule fit:
    input: in.txt
    output: out.txt
    jobid: 1
    benchmark: times/lake.tsv
    wildcards: site=lake
    threads: 4
    resources: mem_mb=200, runtime=2

Job 1 has been submitted with SLURM jobid 78 (log: 78.log).
[Thu Jan  1 00:03:30 1970]
Finished jobid: 1 (Rule: fit)
)";

RecordSet measuredInText(const std::string& text) {
    const auto records = contentsFrom(text).records;
    return records ? *records : RecordSet();
}

RecordSet measuredInFile(const fs::path& path) {
    Warnings warnings;
    const auto records = fs::is_directory(path)
                             ? readRecordFolder(path, warnings).records
                             : readContents(Source(path, readFile(path)), warnings).records;
    return records ? *records : RecordSet();
}

// "kind time outcome name=value ..." for each record.
Texts linesOfRecords(const RecordSet& set) {
    Texts lines;
    for (const Record& record : set.records) {
        std::string line =
            fmt::format("{} {} {}", record.kind, shown(record.time), nameOf(record.outcome));
        for (const std::string& name : set.parameters) {
            if (const auto value = record.values.find(name)) {
                line += fmt::format(" {}={}", name, *value);
            }
        }
        lines.push_back(line);
    }
    return lines;
}

std::set<std::string> distinctKeysOf(const RecordSet& set) {
    std::set<std::string> keys;
    for (const Record& record : set.records) {
        keys.insert(record.key);
    }
    return keys;
}

bool hasSoundAmounts(const Record& record) {
    return std::ranges::all_of(
        std::array{record.start, record.wait, record.time, record.cpuTime, record.peakMemory},
        [](std::optional<double> amount) {
            return !amount || (*amount >= 0 && std::isfinite(*amount));
        });
}

class MeasurementsTest : public QObject {
    Q_OBJECT

private slots:
    void everyLayoutOfExtrapGivesTheSameRecords() {
        std::set<std::string> keys;
        for (const std::string& text : {extrapText, extrapNested, extrapLines, talpasLines}) {
            const Trace trace(text);
            const RecordSet set = measuredInText(text);
            CHECK_EQUAL(linesOfRecords(set),
                        Texts{"a b 1 succeeded p=2 n=10", "a b 2 succeeded p=2 n=10",
                              "a b 3 succeeded p=4 n=10"});
            CHECK_EQUAL(set.metrics, Texts{"time"});
            CHECK_EQUAL(distinctKeysOf(set), distinctKeysOf(measuredInText(text)));
            keys.merge(distinctKeysOf(set));
        }
        CHECK_EQUAL(keys.size(), 12U);
    }

    void extrapValuesMustMatchThePoints() {
        CHECK_REFUSED(measuredInText(extrapText + "DATA 4\n"), ":6: error: there are more DATA");
        CHECK_REFUSED(measuredInText(extrapText + "REGION c\nDATA 4\n"),
                      ":7: error: the values end");
        CHECK_REFUSED(measuredInText("PARAMETER n\nPOINTS 1\nDATA nan\n"), ":3: error: 'nan'");
        CHECK_REFUSED(measuredInText(extrapLines + "{\"params\": {\"p\""), ":3: error:");
    }

    void extrapFilesOpenWhereExtrapOpensThem() {
        SKIP_WITHOUT_DATA();
        const fs::path folder = dataPath("measurements/extrap-tests");
        std::map<std::string, bool> refused;
        for (const std::string& row : split(readFile(folder / "peer-models.csv"), '\n')) {
            refused[row.substr(0, row.find(','))] |= row.find("error:") != std::string::npos;
        }
        for (const auto& [file, isRefused] : refused) {
            if (fs::is_regular_file(folder / file)) {
                const Trace trace(file);
                CHECK_EQUAL(refusalOf([&] { measuredInFile(folder / file); }) != "accepted",
                            isRefused);
            }
        }
        CHECK_EQUAL(measuredInFile(dataPath("cases/18a-extrap-one.txt")).metrics,
                    Texts{"time", "bytes"});
        CHECK_REFUSED(measuredInFile(dataPath("cases/18c-extrap-short.txt")), "4 DATA lines for 5");
    }

    void hyperfineKindsAreTheCommandsAsTyped() {
        CHECK_EQUAL(linesOfRecords(measuredInText(hyperfineScan)),
                    Texts{"xz -T1 in{n} 1 succeeded n=1", "gzip in{n} 2 killed n=1",
                          "xz -T1 in{n} 3 succeeded n=10", "gzip in{n} 4 failed n=10"});
    }

    void gnuToolsAreRead() {
        const RecordSet timed = measuredInText(briefTime + briefTime);
        CHECK_EQUAL(linesOfRecords(timed), Texts(2, "test 62.5 killed"));
        CHECK_EQUAL(timed.records[0].peakMemory, 2097152.0);
        CHECK_EQUAL(timed.records[0].readBytes, 4096.0);
        CHECK_EQUAL(distinctKeysOf(timed).size(), 2U);
        CHECK_EQUAL(linesOfRecords(measuredInText(jobLog)),
                    Texts{"fit.py 2.5 succeeded arg4=10", "fit.py 4 succeeded arg4=20"});
        CHECK_EQUAL(programOfCommand("cd work && N=2 timeout 1h ./solve x"), "solve");
    }

    void casesReadAsExpected() {
        SKIP_WITHOUT_DATA();
        const auto read = [](const std::string& name) {
            return measuredInFile(dataPath("cases/" + name));
        };
        const RecordSet plain = read("06-snakemake-benchmark.tsv");
        CHECK_EQUAL(plain.records.size(), 3U);
        CHECK_EQUAL(plain.records[0].peakMemory, 2147483648.0);
        CHECK_EQUAL(plain.records[1].peakMemory, std::nullopt);
        CHECK_EQUAL(plain.records[2].cpuTime, std::nullopt);
        CHECK_EQUAL(linesOfRecords(read("07-snakemake-benchmark-extended.tsv")),
                    Texts{"map_reads 40 succeeded cores=2 input_bytes=13631488"});
        CHECK_EQUAL(linesOfRecords(read("19a-hyperfine.json")),
                    Texts{"solve {n} 1.5 succeeded n=10", "solve {n} 2.9 succeeded n=20",
                          "solve {n} 0.03 failed n=20", "solve {n} 3.1 succeeded n=20",
                          "baseline 0.5 succeeded", "baseline 0.5 succeeded"});
        CHECK_EQUAL(linesOfRecords(read("19b-hyperfine.csv")).at(1),
                    "cut -d, -f1 \"in {n}.csv\" 3 succeeded n=20");
        CHECK_EQUAL(linesOfRecords(read("20-gnu-time.txt")),
                    Texts{"solve 3723 succeeded", "solve 62.03 succeeded", "solve 5 killed",
                          "solve 0 failed"});
        const RecordSet jobs = read("21-parallel-joblog.tsv");
        CHECK_EQUAL(linesOfRecords(jobs),
                    Texts{"fit 1.5 failed arg1=20", "fit 4.25 succeeded arg1=10",
                          "fit 10.01 killed arg1=30", "cut 2 succeeded",
                          "fit 8 succeeded arg1=20"});
        CHECK_EQUAL(jobs.records[3].name, "cut -d'\t' -f1 x");
        CHECK_EQUAL(jobs.records[4].attempt, 2);
    }

    void aLogJoinsItsBenchmarksAndFiles() {
        const Scratch scratch;
        scratch.write("in.txt", "12345");
        scratch.write("out.txt", "123");
        const fs::path benchmark = scratch.write("times/lake.tsv", twoRepeats);
        const RecordSet set = measuredInFile(scratch.write(".snakemake/log/1.log", clusterLog));
        CHECK_EQUAL(linesOfRecords(set), Texts{"fit 70 timed-out cores=1 input_bytes=5",
                                               "fit 4.5 succeeded cores=4 input_bytes=5",
                                               "fit 5 succeeded cores=4 input_bytes=5"});
        const Record& retry = set.records[1];
        CHECK_EQUAL(retry.name, "fit(site=lake)");
        CHECK_EQUAL(retry.attempt, 2);
        CHECK_EQUAL(retry.wait, 20.5);
        CHECK_EQUAL(retry.start, 200.5);
        CHECK_EQUAL(retry.timeLimit, 120.0);
        CHECK_EQUAL(retry.memoryRequest, 2e8);
        CHECK_EQUAL(retry.outputBytes, 3.0);
        CHECK_EQUAL(retry.key, measuredInFile(benchmark).records[0].key);

        // The metadata of out.txt, on a machine whose clock is an hour behind UTC.
        scratch.write(".snakemake/metadata/b3V0LnR4dA==",
                      jsonText("{'rule': 'fit', 'starttime': 3780.4, 'endtime': 3809}"));
        CHECK_EQUAL(linesOfRecords(measuredInFile(scratch.path())), linesOfRecords(set));
    }

    void aBenchmarkOfALaterRunIsNotJoined() {
        const Scratch scratch;
        scratch.write("times/lake.tsv", "s\th:m:s\n600\t0:10:00\n");
        const RecordSet set = measuredInFile(scratch.write("run.log", clusterLog));
        CHECK_EQUAL(set.records.at(1).time, 30.0);
        QVERIFY(set.records[1].disturbed);

        // These times would fit, but the file is newer than a log that has kept its date.
        scratch.write("times/lake.tsv", twoRepeats);
        const std::chrono::sys_seconds closed{std::chrono::seconds(211)};
        fs::last_write_time(scratch.path("run.log"), std::chrono::file_clock::from_sys(closed));
        CHECK_EQUAL(measuredInFile(scratch.path("run.log")).records.at(1).time, 30.0);
    }

    void theFilesOfARealRunAgree() {
        SKIP_WITHOUT_DATA();
        const auto kindsIn = [](const std::string& name) {
            std::map<std::string, int> kinds;
            for (const Record& record :
                 measuredInFile(dataPath("records/snakemake-run/" + name)).records) {
                ++kinds[record.kind];
            }
            return kinds;
        };
        std::map<std::string, int> jobs{{"generate", 3}, {"sort_kmers", 3}, {"spectrum", 3},
                                        {"compress", 3}, {"summary", 1},    {"checksums", 1}};
        CHECK_EQUAL(kindsIn("metadata"), jobs);
        CHECK_EQUAL(kindsIn("stats.json"), jobs);
        QVERIFY(kindsIn("dryrun.txt").empty());
        jobs["spectrum"] = 9;
        jobs["all"] = 1;
        CHECK_EQUAL(kindsIn("run.log"), jobs);
        jobs["sort"] = 1; // Timed by hand, with GNU time.
        CHECK_EQUAL(kindsIn(""), jobs);
    }

    void anExecutionGivesRecordsBesidesItsWorkflow() {
        const std::string specification =
            "{'workflow': {'specification': {'tasks': [{'id': 'a', 'name': 'fit', 'inputFiles': "
            "['x']}], 'files': [{'id': 'x', 'sizeInBytes': 7}]}";
        QVERIFY(!contentsFrom(jsonText(specification + "}}")).records);
        const RecordSet set = measuredInText(jsonText(
            specification +
            ", 'execution': {'tasks': [{'id': 'a', 'runtimeInSeconds': 4, 'coreCount': 2, "
            "'avgCPU': 150, 'machines': ['n1'], 'executedAt': '1970-01-01T01:01:00+01:00'}]}}}"));
        CHECK_EQUAL(linesOfRecords(set), Texts{"fit 4 succeeded input_bytes=7 cores=2"});
        CHECK_EQUAL(set.records[0].cpuTime, 6.0);
        CHECK_EQUAL(set.records[0].host, "n1");
        CHECK_EQUAL(set.records[0].start, 60.0);
    }

    void mergingFillsInAndLetsAJobEnd() {
        Record held{.kind = "fit", .outcome = Outcome::Unfinished, .start = 1, .time = 2};
        const Record early = held;
        complete(held,
                 {.kind = "other", .host = "n1", .start = 5, .time = 9, .values = {{"n", 3}}});
        complete(held, early);
        CHECK_EQUAL(linesOfRecords({.parameters = {"n"}, .records = {held}}),
                    Texts{"fit 9 succeeded n=3"});
        CHECK_EQUAL(held.start, 1.0);
        CHECK_EQUAL(held.host, "n1");
    }

    void damagedFilesAreReadOrRefused() {
        const Texts samples{extrapText, extrapNested, extrapLines, talpasLines, hyperfineScan,
                            briefTime,  jobLog,       twoRepeats,  clusterLog};
        for (unsigned seed = 0; seed < 900; ++seed) {
            Dice dice(seed);
            std::string text = samples[seed % samples.size()];
            for (int cuts = dice.between(1, 3); cuts > 0; --cuts) {
                text.replace(dice.index(text.size()), dice.index(6),
                             dice.pick({"", "-", "\n", "\t", "\"", "(", "1e308", "nan", "[", ":"}));
            }
            const Trace trace(text);
            RecordSet set;
            refusalOf([&] { set = measuredInText(text); });
            QVERIFY(std::ranges::all_of(set.records, hasSoundAmounts));
        }
    }
};

} // namespace

FORERUN_SUITE(MeasurementsTest)

} // namespace forerun::test

#include "measurements_test.moc"
