// Slurm's descriptions of a site. The answers are worked by hand from its manual pages.
#include "core/formats/native/native.h"
#include "core/formats/text/tree_syntax.h"
#include "tests/support/builders.h"
#include "tests/support/checks.h"
#include "tests/support/files.h"

namespace forerun::test {

class SlurmPoolsTest : public QObject {
    Q_OBJECT

    // "name nodes x cores, MiB, GPUs" for each cluster.
    static Texts clustersOf(const Pool& pool) {
        Texts texts;
        for (const Cluster& cluster : pool.clusters) {
            texts.push_back(fmt::format(
                "{} {}x{} {} {}", cluster.name, cluster.nodes,
                cluster.coreCount == CoreCount::Unknown ? "?" : std::to_string(cluster.cores),
                cluster.memory.value_or(0) / 1024 / 1024, cluster.gpus));
        }
        return texts;
    }

private slots:
    void theWorkedCasesReadAsExpected() {
        SKIP_WITHOUT_DATA();
        const Pool plain = poolIn(dataPath("cases/12-sinfo.txt"));
        CHECK_EQUAL(clustersOf(plain),
                    Texts{"short 2x? 0 0", "long+short 2x? 0 0", "short-down 1x? 0 0",
                          "long 3x? 0 0", "cloud 2x? 0 0"});
        CHECK_EQUAL(plain.partitions,
                    std::vector<Partition>{{"short", 1800, true}, {"long", 604800}, {"cloud"}});
        const Pool sizes = poolIn(dataPath("cases/12b-sinfo-sizes.txt"));
        CHECK_EQUAL(clustersOf(sizes), Texts{"long 5x32 128000 0"});
        CHECK_EQUAL(sizes.coreCount(), CoreCount::AtLeast);
        const Pool conf = poolIn(dataPath("cases/13-slurm.conf"));
        CHECK_EQUAL(clustersOf(conf), Texts{"long+short 4x32 64000 0", "long 5x16 256000 2"});
        CHECK_EQUAL(conf.partitions,
                    std::vector<Partition>{{"short", 5400, true}, {"long", 216000}});
        for (const Pool& pool : {plain, sizes, conf}) {
            CHECK_EQUAL(poolFrom(toJson(toTree(pool))), pool);
        }
    }

    void aConfigurationFollowsItsIncludesAndSets() {
        const Scratch scratch;
        scratch.write("site nodes.conf",
                      "NodeName=g[1-2] CPUs=8 Gres=gpu:a:2,gpu:b:1,mps:100 Features=fat\n");
        const Pool pool = poolIn(scratch.write(
            "slurm.conf",
            "\xEF\xBB\xBF$ cat slurm.conf\r\nClusterName=site\r\n"
            "Include \"/absent/site nodes.conf\"\r\n"
            "NodeName=n[1-2,\\\r\n  5] Boards=2 SocketsPerBoard=2 CoresPerSocket=3 "
            "RealMemory=100\r\n"
            "NodeSet=big Feature=fat\r\nDownNodes=n5 State=DRAIN Reason=\"bad fan\"\r\n"
            "PartitionName=gpu Nodes=big MaxTime=1-2:03\r\nPartitionName=cpu Nodes=n[1-2,5]\r\n"));
        CHECK_EQUAL(pool.name, "site");
        CHECK_EQUAL(clustersOf(pool),
                    Texts{"gpu 2x8 0 3", "cpu 2x12 100 0", "cpu-down 1x12 100 0"});
        CHECK_EQUAL(pool.timeLimit(ClusterId(0)), 86400 + 7200 + 180);
    }

    void faultyConfigurationsAreRefusedWithTheirLine() {
        const Scratch scratch;
        scratch.write("b.conf", "\nInclude a.conf");
        CHECK_REFUSED(poolIn(scratch.write("a.conf", "ClusterName=x\nInclude b.conf")),
                      "b.conf:2: error: 'a.conf' includes itself");
        CHECK_REFUSED(poolFrom("NodeName=n[1-99999]x[1-99999]"),
                      ":1: error: the host lists name more");
        CHECK_REFUSED(poolFrom("\nNodeName=n[1-4"), ":2: error: 'n[1-4' is not a list of hosts");
        CHECK_REFUSED(poolFrom("NodeName=n[]"), "not a list of hosts");
        CHECK_REFUSED(poolFrom("NodeName=n1 CPUs=many"), "whole number");
        CHECK_REFUSED(poolFrom("NodeName=n1\nNodeName=n[1-2]"), "defined twice");
        CHECK_REFUSED(poolFrom("NodeName=n1\nPartitionName=p MaxTime=1:2:3:4"), "not a time limit");
        CHECK_REFUSED(poolFrom("ClusterName=x"), "lists no nodes");
    }

    void sinfoIsReadInItsUsualShapes() {
        CHECK_EQUAL(
            clustersOf(poolFrom(
                "Mon Jan  5 10:00:00 2026\n"
                "NODELIST NODES PARTITION STATE CPUS S:C:T MEMORY TMP_DISK WEIGHT AVAIL_FE REASON\n"
                "a1 1 main* idle 8 1:4:2 900 0 1 (null) none\n"
                "a2 1 main* drained 8 1:4:2 900 0 1 (null) bad disk\n")),
            Texts{"main 1x8 900 0", "main-down 1x8 900 0"});
        CHECK_EQUAL(clustersOf(poolFrom("PARTITION AVAIL TIMELIMIT NODES(A/I/O/T) NODELIST\n"
                                        "main* up 1:00:00 1/2/0/3 a[1-3]\n")),
                    Texts{"main 3x? 0 0"});
        CHECK_EQUAL(clustersOf(poolFrom("PARTITION AVAIL TIMELIMIT JOB_SIZE ROOT OVERSUBS GROUPS "
                                        "NODES STATE RESERVATION NODELIST\n"
                                        "main up infinite 1-infinite no NO all 2 mixed  a[1-2]\n"
                                        "none up infinite 1-infinite no NO all 0 n/a\n")),
                    Texts{"main 2x? 0 0"});
        CHECK_EQUAL(clustersOf(poolFrom("HOSTNAMES|CPUS|GRES\ng1|4|gpu:t4:2(S:0,1)\n")),
                    Texts{"g1 1x4 0 2"});
        CHECK_REFUSED(poolFrom("PARTITION NODES NODELIST\nmain 3 a[1-2]"),
                      ":2: error: the row counts 3 nodes");
    }

    void scontrolIsReadOnOneLineOrMany() {
        const Pool pool = poolFrom(
            "me@login:~$ scontrol show nodes\n"
            "NodeName=a Arch=x86_64 CoresPerSocket=4\n   CPUAlloc=0 CPUTot=16 CPULoad=0.01\n"
            "   Gres=(null)\n   OS=Linux 6.1 #1 SMP\n   RealMemory=500 Sockets=2 Boards=1\n"
            "   State=IDLE+CLOUD+POWERED_DOWN ThreadsPerCore=2\n   Partitions=p,q\n\n"
            "NodeName=b CPUTot=2 Gres=gpu:1 State=IDLE+DRAIN Partitions=p\n");
        CHECK_EQUAL(clustersOf(pool), Texts{"p+q 1x16 500 0", "p-down 1x2 0 1"});
        CHECK_EQUAL(pool.clusters[ClusterId(0)].threads, 2);
    }

    void aWorkflowThatQuotesSlurmStaysAWorkflow() {
        QVERIFY(contentsFrom("# NODES CPUS\ntasks:\n  - id: a\n    command: |\n"
                             "      NodeName=x CPUTot=1\n      PARTITION NODES\n")
                    .workflow);
    }

    void plansRespectLoadLimitsAndAvailability() {
        const std::string task = "tasks: [{id: a, time: 100}]";
        const auto makespanOn = [&](const std::string& pool) {
            return validPlan(problemFrom(task, pool)).makespan();
        };
        CHECK_EQUAL(makespanOn("clusters: [{name: a, nodes: 1, load: 75%}]"), 400);
        CHECK_EQUAL(
            makespanOn(
                "clusters: [{name: a, nodes: 1, speed: 9, available: false}, {name: b, nodes: 1}]"),
            100);
        CHECK_EQUAL(makespanOn("clusters: [{name: a, nodes: 1, speed: 2, slurm: {partition: p}}, "
                               "{name: b, nodes: 1}]\n"
                               "partitions: [{name: p, time_limit: 49s}]"),
                    100);
        CHECK_REFUSED(poolFrom("clusters: [{name: a, nodes: 1, load: 1}]"), "below 1");

        Warnings warnings;
        validForecast(workloadFrom(task), poolFrom("PARTITION TIMELIMIT NODELIST\np 1:00 a"), {},
                      &warnings);
        CHECK_CONTAINS(textOf(warnings), "assumes 1 a node");
        CHECK_CONTAINS(textOf(warnings), "past the time limit");
    }
};

FORERUN_SUITE(SlurmPoolsTest)

} // namespace forerun::test

#include "slurm_pools_test.moc"
