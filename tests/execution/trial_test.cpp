// `trial` and its file, on real commands.
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/execution/trial/trial_runner.h"
#include "tests/support/checks.h"
#include "tests/support/files.h"
#include "tests/support/process.h"

#include <QJsonArray>
#include <QProcess>

#include <random>

namespace forerun::test {
namespace {

auto trialIn(const Scratch& scratch, Texts arguments) {
    arguments.insert(arguments.begin(), {"trial", "--json", "-o", "runs.csv"});
    return runForerun(arguments, scratch.path());
}

Texts linesIn(const std::filesystem::path& file) {
    return split(trim(readFile(file)), '\n');
}

/// Returns how many runs were missing.
std::size_t complete(const Trial& trial) {
    Warnings warnings;
    TrialRunner runner(trial, warnings);
    const std::size_t missing = runner.total() - runner.runs().size();
    while (!runner.finished()) {
        runner.runNext();
    }
    return missing;
}

} // namespace

class TrialTest : public QObject {
    Q_OBJECT

private slots:
    void aGridIsMeasuredWithItsSizes() {
        const Scratch scratch;
        scratch.write("in10", "123");
        scratch.write("in20/part", "12345");
        const auto answer =
            trialIn(scratch, {"--scan", "n=10,20", "--scan", "m=a", "--warmup", "1", "--input",
                              "in{n}", "--output-file", "{m}{n}", "--machine", "desk", "--",
                              "head -c {n} /dev/zero > {m}{n}; echo >> calls"});
        QCOMPARE(answer.status, 0);
        const QJsonArray runs = answer.json()["measurements"].toArray();
        QCOMPARE(runs.size(), 6);
        for (const QJsonValue run : runs) {
            QCOMPARE(run["output_bytes"], run["parameters"]["n"]);
            QCOMPARE(run["input_bytes"].toInt(), run["parameters"]["n"].toInt() == 10 ? 3 : 5);
        }
        QCOMPARE(readFile(scratch.path("calls")).size(), 8);
        const Texts lines = linesIn(scratch.path("runs.csv"));
        CHECK_EQUAL(lines[0], "kind,n,m,repeat,time_s,cpu_time_s,peak_memory_bytes,read_bytes,"
                              "written_bytes,input_bytes,output_bytes,outcome,exit_code,disturbed,"
                              "machine,started,command");
        QVERIFY(lines[1].starts_with("head,"));
        CHECK_CONTAINS(lines[1], ",desk,20");
    }

    void oddCharactersStayText() {
        const Texts values{"a b", "$(touch made)", "it's;\"x\"", "=1+1", "-5",
                           "*",   "two\nlines",    "NA"};
        for (const Texts& command :
             {Texts{"printf '<%s>' {v} >> seen"}, Texts{"printf %s \"<{v}>\" >> seen"},
              Texts{"sh", "-c", "printf '<%s>' \"$2\" >> seen; test $1 = [a,b]", "sh", "[a,b]",
                    "{v}"}}) {
            const Scratch scratch;
            Texts arguments{"--repeats", "1", "--scan", "v=" + join(values, ","), "--"};
            arguments.insert(arguments.end(), command.begin(), command.end());
            QCOMPARE(trialIn(scratch, arguments).status, 0);
            for (const std::string& value : values) {
                CHECK_CONTAINS(readFile(scratch.path("seen")), "<" + value + ">");
            }
            QVERIFY(!std::filesystem::exists(scratch.path("made")));
            CHECK_CONTAINS(readFile(scratch.path("runs.csv")), ",'=1+1,");
            QCOMPARE(trialIn(scratch, arguments).json()["new_runs"].toInt(-1), 0);
        }
    }

    void aKilledTrialContinues_data() {
        QTest::addColumn<bool>("gently");
        QTest::newRow("SIGKILL") << false;
        QTest::newRow("SIGTERM") << true;
    }

    void aKilledTrialContinues() {
        QFETCH(bool, gently);
        const Scratch scratch;
        const std::string command = "echo {n} >> calls; if [ $(wc -l < calls) = 3 ]; then echo $$ "
                                    "> new; mv new pid; sleep 100; fi";
        QProcess first;
        first.setWorkingDirectory(scratch.path().c_str());
        first.start(FORERUN_BIN_DIR "/forerun",
                    {"trial", "-o", "runs.csv", "--scan", "n=1,2", "--", command.c_str()});
        QTRY_VERIFY_WITH_TIMEOUT(std::filesystem::exists(scratch.path("pid")), 30'000);
        const Texts again{"--scan", "n=1,2", "--", command};
        CHECK_CONTAINS(trialIn(scratch, again).err, "another trial is writing");
        gently ? first.terminate() : first.kill();
        QVERIFY(first.waitForFinished());
        QCOMPARE(first.readAll().contains("Stopped after 2 of 6 runs"), gently);
        const std::string sleeper = "/proc/" + linesIn(scratch.path("pid")).front();
        QTRY_VERIFY_WITH_TIMEOUT(!std::filesystem::exists(sleeper), 30'000);

        const std::string kept = readFile(scratch.path("runs.csv"));
        const QJsonObject json = trialIn(scratch, again).json();
        QCOMPARE(json["new_runs"].toInt(), 4);
        QCOMPARE(json["measurements"].toArray().size(), 6);
        QVERIFY(readFile(scratch.path("runs.csv")).starts_with(kept));
    }

    void aFileCutAnywhereIsCompletedAndADamagedOneIsLeftAlone() {
        const Scratch scratch;
        const Trial trial{.command = {"true", "a,\"{n}\""},
                          .scans = {{"n", {"1", "2"}}},
                          .file = scratch.path("runs.csv"),
                          .repeats = 1};
        complete(trial);
        const std::string whole = readFile(trial.file);
        std::mt19937 random(1);
        for (int round = 0; round < 40; ++round) {
            const std::string cut =
                whole.substr(0, whole.size() - (round < 20 ? round : random() % whole.size()));
            const Trace trace(cut);
            scratch.write("runs.csv", cut);
            QCOMPARE(complete(trial), std::min<std::size_t>(2, 3 - std::ranges::count(cut, '\n')));
            QCOMPARE(linesIn(trial.file).size(), 3);

            std::string damaged = whole;
            damaged[random() % damaged.size()] = ",\"\n-x"[random() % 5];
            scratch.write("runs.csv", damaged);
            if (refusalOf([&] { complete(trial); }) != "accepted") {
                CHECK_EQUAL(readFile(trial.file), damaged);
            }
        }
    }

    void aWiderGridAddsRowsAndOtherFilesAreRefused() {
        const Scratch scratch;
        Trial trial{{"true", "{n}"}, {{"n", {"1"}}}, scratch.path("runs.csv")};
        QCOMPARE(complete(trial), 3);
        trial.scans = {{"n", {"1", "2"}}};
        trial.repeats = 4;
        QCOMPARE(complete(trial), 5);
        const std::string before = readFile(trial.file);
        CHECK_REFUSED(complete({{"echo", "{n}"}, trial.scans, trial.file}), "another command");
        CHECK_REFUSED(complete({trial.command, {{"m", {"1"}}}, trial.file}), "other columns");
        CHECK_EQUAL(readFile(trial.file), before);
        CHECK_REFUSED(complete({{"true"}, {}, scratch.write("notes", "no line end")}),
                      "other columns");
    }

    void failuresAreRecordedAndMistakesAreNot() {
        const Scratch scratch;
        for (const Texts& mistake :
             {Texts{"--", "no-such-program"}, Texts{"--", "no-such-program | cat"}, Texts{"--"},
              Texts{"--scan", "n", "--", "true"}, Texts{"--scan", "n=1,,2", "--", "true"},
              Texts{"--scan", "repeat=1", "--", "true"},
              Texts{"--time-limit", "0", "--", "true"}}) {
            const Trace trace(shown(mistake));
            QCOMPARE(trialIn(scratch, mistake).status, 2);
            QVERIFY(!std::filesystem::exists(scratch.path("runs.csv")));
        }
        const auto answer = trialIn(scratch, {"--repeats", "1", "--time-limit", "1s", "--scan",
                                              "t=100,soon", "--", "sleep", "{t}"});
        QCOMPARE(answer.status, 1);
        CHECK_CONTAINS(answer.err, "t=soon failed with status 1 (sleep: ");
        CHECK_CONTAINS(readFile(scratch.path("runs.csv")), ",timed-out,,");
        CHECK_CONTAINS(readFile(scratch.path("runs.csv")), ",failed,1,");
    }
};

FORERUN_SUITE(TrialTest)

} // namespace forerun::test

#include "trial_test.moc"
