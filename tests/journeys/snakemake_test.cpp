// docs/journeys/snakemake.md: from last week's run to requests for ten times the data.
#include "core/base/files.h"
#include "tests/support/checks.h"
#include "tests/support/process.h"
#include "tests/support/runs.h"
#include "tests/widgets/driver.h"
#include "widgets/models/dialogs/advice_dialog.h"

#include <QDateTime>
#include <QDoubleSpinBox>
#include <QFile>
#include <QJsonArray>
#include <QLabel>
#include <QPlainTextEdit>
#include <QStandardPaths>

namespace forerun::test {

class SnakemakeJourneyTest : public QObject {
    Q_OBJECT

    static constexpr const char* runLog = ".snakemake/log/last.snakemake.log";
    static constexpr double mebibyte = 1 << 20;

    // What Snakemake 7 leaves of six jobs, one after the other, on 1 to 6 kB. Each kB takes a
    // minute and 100 MiB, so 60 kB take an hour and 6000 MiB.
    static void leaveLastWeeksRun(const Scratch& folder) {
        folder.write("Snakefile", "rule count:\n"
                                  "    input: 'data/{sample}.txt'\n"
                                  "    output: 'counts/{sample}.txt'\n"
                                  "    shell: 'wc {input} > {output}'\n");
        QDateTime now({2024, 6, 10}, {12, 0});
        const auto stamp = [&] { return now.toString("[ddd MMM d HH:mm:ss yyyy]\n"); };
        QString log = "Building DAG of jobs...\nProvided cores: 1\nSelect jobs to execute...\n\n";
        for (int size = 1; size <= 6; ++size) {
            const std::string sample(1, static_cast<char>('A' + size - 1));
            folder.write("data/" + sample + ".txt", std::string(size * 1000UL, 'x'));
            log += stamp() + QString("rule count:\n    input: data/%1.txt\n"
                                     "    output: counts/%1.txt\n    jobid: %2\n"
                                     "    benchmark: benchmarks/count/%1.tsv\n"
                                     "    wildcards: sample=%1\n\n")
                                 .arg(qt(sample))
                                 .arg(size);
            now = now.addSecs(60LL * size);
            log += stamp() + QString("Finished job %1.\n%1 of 6 steps done\n\n").arg(size);
            QFile benchmark(folder.write(
                "benchmarks/count/" + sample + ".tsv",
                QString("s\th:m:s\tmax_rss\tmax_vms\tmax_uss\tmax_pss\tio_in\tio_out\tmean_load\t"
                        "cpu_time\n%1\t0:0%2:00\t%3\t%3\t%3\t%3\t0\t0\t100\t%1\n")
                    .arg(60 * size)
                    .arg(size)
                    .arg(100 * size)
                    .toStdString()));
            QVERIFY(benchmark.open(QIODevice::Append));
            QVERIFY(benchmark.setFileTime(now, QFileDevice::FileModificationTime));
        }
        folder.write(runLog, log.toStdString());
    }

private slots:
    void onTheCommandLine() {
        const Scratch folder;
        leaveLastWeeksRun(folder);
        const auto ask = [&](Texts words) {
            words.insert(words.end(), {".", "--json"});
            return QJsonValue(runForerun(words, folder.path()).json());
        };
        const QJsonValue law = ask({"fit", "--at", "input_bytes=60kB"})["models"][0];
        QCOMPARE(law["samples"].toInt(), 6);
        CHECK_NEAR(law["predictions"][0]["median"].toDouble(), 3600, 36);
        CHECK_NEAR(law["memory"]["predictions"][0]["median"].toDouble() / mebibyte, 6000, 60);

        const QJsonValue request = ask({"advise", "--scale", "10"})["requests"][0];
        QCOMPARE(request, ask({"advise", "--at", "input_bytes=60kB"})["requests"][0]);
        const double seconds = request["time_s"].toDouble();
        const double bytes = request["memory_bytes"].toDouble();
        QVERIFY(seconds > 3600 && seconds < 2 * 3600);
        QVERIFY(bytes > 6000 * mebibyte && bytes < 2 * 6000 * mebibyte);
        create_directory(folder.path("larger"));
        ask({"advise", "--scale", "10", "--to", "snakemake", "-o", "larger/config.yaml"});

        if (QStandardPaths::findExecutable("snakemake").isEmpty()) {
            SKIP_UNLESS_REQUIRED("install snakemake");
        }
        const Exited dryRun = runProgram(
            {"snakemake", "-n", "-c1", "--profile", "larger", "counts/A.txt"}, folder.path());
        QCOMPARE(dryRun.status, 0);
        CHECK_CONTAINS(dryRun.out, "runtime=" + std::to_string(std::lround(seconds / 60)));
        CHECK_CONTAINS(dryRun.out, "mem_mb=" + std::to_string(std::lround(std::ceil(bytes / 1e6))));
    }

    void aPlanOfTheLogKnowsEachJobsSize() {
        const Scratch folder;
        leaveLastWeeksRun(folder);
        folder.write("six.yaml", "clusters: [{name: six, nodes: 6}]");
        CHECK_EQUAL(runForerun({"import", runLog, "-o", "p.forerun"}, folder.path()).status, 0);
        const Exited plan =
            runForerun({"plan", "p.forerun", "--pool", "six.yaml", "--json"}, folder.path());
        CHECK_NEAR(plan.json()["makespan_s"].toDouble(), 360, 10); // The mean job takes 210 s.
    }

    void aRequestThatCannotGrowSaysSo() {
        const Scratch folder;
        folder.write("runs.csv", "kind,time_s\nonce,500\n");
        CHECK_CONTAINS(runForerun({"advise", "runs.csv", "--scale", "10"}, folder.path()).out,
                       "does not grow");
    }

    void theSnakefileLeadsToWhatCanBeOpened() {
        const Scratch folder;
        leaveLastWeeksRun(folder);
        CHECK_CONTAINS(runForerun({"inspect", "Snakefile"}, folder.path()).err, ".snakemake/log");
    }

    void inTheWindow() {
        Driver user;
        leaveLastWeeksRun(user.scratch);
        user.open({qt(user.scratch.path().string())});
        VERIFY_CONTAINS(user.headline(), "The run took 21 min");
        user.settle();

        auto& size = user.named<QLineEdit>("Value of input_bytes");
        size.selectAll();
        QTest::keyClicks(&size, "60kB");
        QTest::keyClick(&size, Qt::Key_Return);
        user.settle();
        const QString answer = user.named<QLabel>("Prediction").text();
        VERIFY_CONTAINS(answer, "<b>60 min");
        VERIFY_CONTAINS(answer, "5.86 GiB");

        showAdviceDialog(user.workspace, &user.window);
        user.settle();
        user.choose("Format", "A Snakemake profile");
        auto& profile = user.named<QPlainTextEdit>("Request text");
        const auto requested = [&](const QString& resource) {
            return profile.toPlainText()
                .section("count:" + resource + '=', 1)
                .section('"', 0, 0)
                .toInt();
        };
        QVERIFY(requested("runtime") > 6 && requested("runtime") < 60);
        QVERIFY(requested("mem_mb") > 630 && requested("mem_mb") < 6300);
        user.named<QDoubleSpinBox>("Size of the inputs").setValue(10);
        user.settle();
        QVERIFY(requested("runtime") > 60 && requested("runtime") < 120);
        QVERIFY(requested("mem_mb") > 6300 && requested("mem_mb") < 12600);
        profile.window()->close();

        user.open({user.write("one.yaml", "clusters: [{name: one, nodes: 1}]"),
                   qt(user.scratch.path(runLog).string())});
        QCOMPARE(user.workspace.document.project().workflows.active()->steps.size(), 6U);
        VERIFY_CONTAINS(user.headline(), "Finishes in 21");
    }
};

FORERUN_SUITE(SnakemakeJourneyTest)

} // namespace forerun::test

#include "snakemake_test.moc"
