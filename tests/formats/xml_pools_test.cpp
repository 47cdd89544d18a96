// SimGrid platforms and hwloc topologies.
#include "core/formats/native/native.h"
#include "core/formats/text/tree_syntax.h"
#include "tests/support/builders.h"
#include "tests/support/checks.h"
#include "tests/support/files.h"

namespace forerun::test {

class XmlPoolsTest : public QObject {
    Q_OBJECT

    static Channel between(const Pool& pool, std::string_view from, std::string_view to) {
        return pool.channel(pool.find(from).value(), pool.find(to).value());
    }

private slots:
    // The counts are from Python's ElementTree, summing hosts and the radicals of clusters.
    void thePublicPlatformsHaveTheirCounts() {
        SKIP_WITHOUT_DATA();
        const std::map<std::string, std::pair<std::size_t, std::size_t>> counts{
            {"cluster_backbone", {100, 100}},
            {"cluster_fat_tree", {16, 16}},
            {"cluster_multi", {24, 56}},
            {"g5k", {1528, 1528}},
            {"small_platform", {7, 7}}};
        for (const auto& [name, expected] : counts) {
            const Trace trace(name);
            const Pool pool = poolIn(dataPath("pools/simgrid/" + name + ".xml"));
            CHECK_EQUAL(pool.totalNodes(), expected.first);
            CHECK_EQUAL(pool.totalCores(), expected.second);
            CHECK_EQUAL(poolFrom(toJson(toTree(pool))), pool);
        }
        // The file's comment gives the route: a private link, the backbone, a private link.
        CHECK_EQUAL(poolIn(dataPath("pools/simgrid/cluster_backbone.xml")).network,
                    Channel{125e6, 600e-6});
    }

    void routesAddLatenciesAndKeepTheNarrowestLink() {
        const Pool pool = poolFrom(jsonText(
            "a tool's chatter\n<platform version='4.1'><zone id='z' routing='Floyd'>"
            "<cluster id='c' prefix='n' suffix='.x' radical='1-3,7' core='2' speed='2Gf,1Gf' "
            "bw='1GBps' lat='1ms'/><host id='h' speed='500Mf'/><router id='r'/>"
            "<link id='a' bandwidth='80Mbps' latency='2ms'/>"
            "<link id='b' bandwidth='1GiBps' latency='4ms'/>"
            "<zoneRoute src='c' dst='y' gw_src='nc_router.x' gw_dst='r'><link_ctn "
            "id='a'/></zoneRoute>"
            "<route src='h' dst='r'><link_ctn id='b'/></route></zone></platform>"));
        CHECK_EQUAL(pool.totalCores(), 9U);
        CHECK_EQUAL(pool.clusters[ClusterId(0)].speed, 2);
        CHECK_EQUAL(pool.clusters[ClusterId(1)].speed, 0.5);
        CHECK_EQUAL(between(pool, "c", "c"), Channel{1e9, 0.002});
        CHECK_EQUAL(between(pool, "c", "h"), Channel{10e6, 0.007});
    }

    void manyLikeHostsBecomeOneCluster() {
        std::string text = "<platform>";
        for (int host = 0; host < 3000; ++host) {
            text += fmt::format("<host id='h{}' power='{}E9'/>", host, 1 + (host % 2));
        }
        const Pool pool = poolFrom(text + "</platform>");
        CHECK_EQUAL(pool.clusterNames(), Texts{"h0", "h1"});
        CHECK_EQUAL(pool.totalNodes(), 3000U);
    }

    void aTopologyIsOneNode() {
        const std::string core =
            "<object type='Core'><object type='PU'/><object type='PU'/></object>";
        const std::string package =
            "<object type='Package'><object type='NUMANode' local_memory='1000'/>" + core + core +
            "</object>";
        const Pool pool = poolFrom(
            "<?xml version='1.0'?>\n<!DOCTYPE topology SYSTEM 'hwloc2.dtd'>\n"
            "<topology version='2.0'><object type='Machine'><info name='HostName' value='box'/>" +
            package + package + "</object></topology>");
        CHECK_EQUAL(pool.clusters[ClusterId(0)],
                    Cluster{.name = "box", .cores = 8, .memory = 2000, .threads = 2});
    }

    void faultyFilesAreRefusedWithTheirLine() {
        CHECK_REFUSED(poolFrom("<platform>\n<host id='a' speed='fast'/></platform>"),
                      ":2: error: 'speed' is 'fast'");
        CHECK_REFUSED(
            poolFrom("<platform><cluster id='a' speed='1f' radical='0-99999999999'/></platform>"),
            "'radical'");
        CHECK_REFUSED(poolFrom("<platform>\n<host id='a' speed='1f'/>\n<route src='a' "
                               "dst='a'><link_ctn id='l'/></route></platform>"),
                      ":3: error: there is no link 'l'");
        CHECK_REFUSED(poolFrom("<platform>\n<host id='a' spe"), "cut off");
        CHECK_REFUSED(poolFrom("<!DOCTYPE platform [<!ENTITY a 'b'>]>\n<platform/>"), "entities");
        CHECK_REFUSED(poolFrom("<platform/>"), "no hosts");
        CHECK_REFUSED(poolFrom("<topology/>"), "0 PUs");
    }
};

FORERUN_SUITE(XmlPoolsTest)

} // namespace forerun::test

#include "xml_pools_test.moc"
