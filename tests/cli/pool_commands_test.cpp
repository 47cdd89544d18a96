// `compare`, and `inspect` on pools, each as a real process.
#include "tests/support/checks.h"
#include "tests/support/files.h"
#include "tests/support/process.h"

#include <QJsonArray>

namespace forerun::test {

class PoolCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void unknownCoresAreNull() {
        const Scratch scratch;
        scratch.write("sinfo.txt", "PARTITION NODELIST\np n[1-3]\nq n[3-4]\n");
        const QJsonObject json =
            runForerun({"inspect", "sinfo.txt", "--json"}, scratch.path()).json();
        QCOMPARE(json["nodes"].toInt(), 4);
        QVERIFY(json["cores"].isNull());
        QCOMPARE(json["partitions"][0]["nodes"].toInt(), 3);
    }

    void anOptionChangesKeysOfClusters() {
        const Scratch scratch;
        scratch.write("w.yaml", "tasks: [{id: a, time: 2h}]");
        scratch.write("sinfo.txt", "PARTITION NODELIST CPUS\np n[1-3] 1\nq n4 1\n");
        const auto ask = [&](Texts words, const Texts& keys) {
            for (const std::string& key : keys) {
                words.insert(words.end(), {"--cluster", key});
            }
            return runForerun(words, scratch.path());
        };
        const Texts plan{"plan", "w.yaml", "--pool", "sinfo.txt", "--json"};
        const QJsonObject priced = ask(plan, {"price=3", "q:speed=4"}).json();
        QCOMPARE(priced["makespan_s"].toDouble(), 1800);
        QCOMPARE(priced["cost"].toDouble(), 1.5);
        QCOMPARE(ask(plan, {"q:speed=4", "speed="}).json()["makespan_s"].toDouble(), 7200);
        QCOMPARE(ask({"plan", "w.yaml", "--json"}, {"speed=2"}).json()["makespan_s"].toDouble(),
                 3600);

        const QJsonValue slurm = ask({"export", "sinfo.txt", "--to", "json"},
                                     {"p:slurm.host=me@login", "p:slurm.options=[--account=a:b]"})
                                     .json()
                                     .value("clusters")[0]["slurm"];
        QCOMPARE(slurm.toObject(), (QJsonObject{{"partition", "p"},
                                                {"host", "me@login"},
                                                {"options", QJsonArray{"--account=a:b"}}}));

        CHECK_CONTAINS(ask(plan, {"prize=1"}).err, "did you mean 'price'?");
        CHECK_CONTAINS(ask(plan, {"price=dear"}).err, "in --cluster 'price=dear', 'price' is");
        CHECK_CONTAINS(ask(plan, {"r:price=1"}).err, "a cluster that the pool lacks");
        CHECK_CONTAINS(ask(plan, {"p:price"}).err, "sets no key");
    }

    void aPoolThatFitsNoTaskDoesNotStopTheComparison() {
        const Scratch scratch;
        scratch.write("w.yaml", "tasks: [{id: a, time: 2h, memory: 1MB}]");
        scratch.write("fast.yaml", "clusters: [{name: a, nodes: 2, speed: 4, price: 3}]");
        scratch.write("tiny.yaml", "clusters: [{name: a, nodes: 1, memory: 1kB}]");
        const Exited outcome = runForerun(
            {"compare", "w.yaml", "--pool", "fast.yaml", "--pool", "tiny.yaml", "--json"},
            scratch.path());
        QCOMPARE(outcome.status, 0);
        const QJsonValue pools = outcome.json().value("pools");
        QCOMPARE(pools[0]["makespan_s"].toDouble(), 1800);
        QCOMPARE(pools[0]["cost"].toDouble(), 1.5);
        QCOMPARE(pools[0]["utilisation"].toDouble(), 0.5);
        QVERIFY(pools[1]["makespan_s"].isNull());
        QVERIFY(pools[1]["error"].toString().contains("fits no node"));
        QCOMPARE(pools[2]["name"].toString(), "this computer");
        QCOMPARE(pools[2]["makespan_s"].toDouble(), 7200);
        QCOMPARE(runForerun({"compare", "w.yaml", "--pool", "w.yaml"}, scratch.path()).status, 2);
    }
};

FORERUN_SUITE(PoolCommandsTest)

} // namespace forerun::test

#include "pool_commands_test.moc"
