// The machine benchmark, and its rates in pool files.
#include "core/base/files.h"
#include "core/execution/benchmark/rates_file.h"
#include "core/project/open.h"
#include "tests/support/checks.h"
#include "tests/support/files.h"
#include "tests/support/process.h"

namespace forerun::test {
namespace {

const Rates sampleRates{4e8, 12e9, 500e6};

Pool poolSavedIn(const std::filesystem::path& file) {
    Warnings warnings;
    return openFile(file, warnings).project.pool();
}

} // namespace

class BenchmarkTest : public QObject {
    Q_OBJECT

private slots:
    void theCommandWritesThisComputerAsAPool() {
        const Scratch scratch;
        const QJsonValue rates =
            runForerun({"benchmark", "-o", "p.yaml", "--name", "desk", "--json"}, scratch.path())
                .json()
                .value("rates");
        const Cluster cluster = poolSavedIn(scratch.path("p.yaml")).clusters[ClusterId(0)];
        CHECK_EQUAL(cluster.name, "desk");
        QVERIFY(cluster.rates == (Rates{rates["cpu"].toDouble(), rates["memory"].toDouble(),
                                        rates["disk"].toDouble()}));
        // Work that the compiler had dropped would be faster than any machine.
        QVERIFY(cluster.rates->cpu > 1e6 && cluster.rates->cpu < 3e9);
        QVERIFY(cluster.rates->memory > 1e7 && cluster.rates->memory < 1e12);
        QCOMPARE(std::distance(std::filesystem::directory_iterator(scratch.path()), {}), 1);
    }

    void aPoolKeepsAllThatItHad() {
        for (const std::string clusters :
             {"\n  - {name: a, nodes: 2, slurm: {host: h}} # mine\n  - {name: b, nodes: 1}\n",
              "\n- name: a # mine\n  nodes: 2\n  slurm:\n    host: h\n\n- name: b\n  nodes: 1\n",
              "\n  - name: a # mine\n    rates:\n      cpu: 1\n      memory: 2\n    nodes: 2\n",
              " [{name: a, nodes: 2}, {name: b, nodes: 1}] # mine\n"}) {
            const Trace trace(clusters);
            const Scratch scratch;
            const auto file =
                scratch.write("p.yaml", "clusters:" + clusters + "network: {latency: 1s}");
            Pool wanted = poolSavedIn(file);
            saveRates(file, "a", {1, 2});
            saveRates(file, "a", sampleRates);
            wanted.clusters[ClusterId(0)].rates = sampleRates;
            QVERIFY(poolSavedIn(file) == wanted);
            saveRates(file, "new, odd: one", {1, 2});
            saveRates(file, "new, odd: one", sampleRates);
            const Pool pool = poolSavedIn(file);
            QVERIFY(pool.clusters[pool.find("new, odd: one").value()].rates == sampleRates);
            CHECK_CONTAINS(readFile(file), "# mine");
        }
    }

    void otherFilesAndBadRatesAreRefused() {
        const Scratch scratch;
        CHECK_REFUSED(saveRates(scratch.write("w.yaml", "tasks: [{id: a}]"), "a", sampleRates),
                      "not a pool");
        CHECK_REFUSED(poolSavedIn(scratch.write(
                          "p.yaml", "clusters: [{name: a, nodes: 1, rates: {cpu: 0, memory: 1}}]")),
                      "'cpu'");
    }
};

FORERUN_SUITE(BenchmarkTest)

} // namespace forerun::test

#include "benchmark_test.moc"
