// Queries for virtual grids.
#include "core/planning/selection/grid_choice.h"
#include "tests/support/builders.h"
#include "tests/support/checks.h"
#include "tests/support/random_cases.h"

namespace forerun::test {
namespace {

Pool threeClusters() {
    return poolFrom(R"(
clusters:
  - {name: x, nodes: 4, cores: 8, speed: 3, memory: 128GiB}
  - {name: y, nodes: 40, cores: 8, speed: 2, memory: 64GiB, price: 0.01}
  - {name: z, nodes: 8, cores: 8, memory: 8GiB, price: 0.01}
network: {bandwidth: 10MB/s, latency: 50ms}
links: [{between: [x, y], bandwidth: 1GB/s, latency: 1ms}])");
}

Texts gridsFor(const std::string& text) {
    static const Pool pool = threeClusters();
    Texts grids;
    for (const query::Grid& grid : query::selectGrids(pool, query::parseQuery(text)).grids) {
        grids.push_back(grid.partsText(pool));
    }
    return grids;
}

Pool smallPool(Dice& dice) {
    Pool pool;
    for (int count = dice.between(2, 4); count > 0; --count) {
        const ClusterId added = pool.clusters.add({fmt::format("c{}", count), dice.between(1, 3),
                                                   dice.between(1, 3), 1.0 * dice.between(1, 3)});
        for (ClusterId other(0); other < added; other = ClusterId(other.index() + 1)) {
            pool.links.push_back(
                {added, other, {dice.pick({1e7, 1e9, 1e9}), dice.pick({0.001, 0.001, 0.1})}});
        }
    }
    return pool;
}

/// A random chain of aggregates, and its meaning as the manual gives it.
class BruteForce {
public:
    BruteForce(const Pool& pool, Dice& dice)
        : pool_(pool), wishes_(dice.between(1, pool.clusters.size() < 4 ? 3 : 2)) {
        for (Wish& wish : wishes_) {
            wish = {dice.pick<std::string>({"ClusterOf", "TightBagOf", "LooseBagOf"}),
                    dice.pick<std::string>({"and", "close", "far", "highBW", "lowBW"}),
                    dice.between(1, 3),
                    0,
                    dice.between(0, 2),
                    dice.between(-1, 1)};
            wish.most = wish.least + dice.between(0, 4);
        }
    }

    std::string text() const {
        std::string text;
        for (std::size_t index = 0; const Wish& wish : wishes_) {
            text += fmt::format(
                "{0} {1}(n{2})[{3}:{4}]{5} {{ n{2} = [Cores >= {6}] }} ",
                index > 0 ? wish.joiner : "", wish.kind, index, wish.least, wish.most,
                wish.rankSign == 0 ? "" : fmt::format("[rank = {} * Speed]", wish.rankSign),
                wish.cores);
            ++index;
        }
        return text;
    }

    /// The ranks and then the nodes. Empty if there is no grid.
    std::vector<double> bestScore() const {
        Counts counts(wishes_.size(), std::vector<int>(pool_.clusters.size()));
        return bestFrom(counts, 0);
    }

    std::vector<double> scoreOf(const query::Grid& grid) const {
        Counts counts(wishes_.size(), std::vector<int>(pool_.clusters.size()));
        for (const query::Grid::Part& part : grid.parts) {
            counts[part.aggregate[part.aggregate.size() - 2] - '0'][part.cluster.index()] +=
                part.nodes;
        }
        const NodeCounts total = grid.counts(pool_);
        for (const ClusterId id : total.ids()) {
            if (total[id] > pool_.clusters[id].nodes) {
                return {};
            }
        }
        return scoreOf(counts);
    }

private:
    struct Wish {
        std::string kind;
        std::string joiner; ///< With the one before.
        int least = 1;
        int most = 1;
        int cores = 0;
        int rankSign = 0;
    };
    using Counts = std::vector<std::vector<int>>; ///< By wish and cluster.

    std::vector<double> bestFrom(Counts& counts, std::size_t cell) const {
        const std::size_t cluster = cell / wishes_.size();
        if (cluster == pool_.clusters.size()) {
            return scoreOf(counts);
        }
        int free = pool_.clusters[ClusterId(cluster)].nodes;
        for (const std::vector<int>& taken : counts) {
            free -= taken[cluster];
        }
        std::vector<double> best;
        for (int nodes = free; nodes >= 0; --nodes) {
            counts[cell % wishes_.size()][cluster] = nodes;
            best = std::max(best, bestFrom(counts, cell + 1));
        }
        return best;
    }

    bool joins(const std::string& word, ClusterId one, ClusterId other) const {
        const bool isClose = one == other || pool_.channel(one, other).latency <= 0.005;
        const bool isWide = one == other || pool_.channel(one, other).bandwidth >= 1e8;
        const std::map<std::string, bool> holds{
            {"close", isClose}, {"far", !isClose},           {"highBW", isWide},
            {"lowBW", !isWide}, {"ClusterOf", one == other}, {"TightBagOf", isClose && isWide}};
        return !holds.contains(word) || holds.at(word);
    }

    bool joinsAll(const std::string& word, ClusterId one, const std::vector<int>& others) const {
        bool holds = true;
        for (const ClusterId other : pool_.clusters.ids()) {
            holds = holds && (others[other.index()] == 0 || joins(word, one, other));
        }
        return holds;
    }

    std::vector<double> scoreOf(const Counts& counts) const {
        std::vector<double> score;
        int total = 0;
        for (std::size_t index = 0; index < wishes_.size(); ++index) {
            const Wish& wish = wishes_[index];
            const int nodes = std::reduce(counts[index].begin(), counts[index].end());
            if (nodes < wish.least || nodes > wish.most) {
                return {};
            }
            total += nodes;
            double& rank = score.emplace_back(99);
            for (const ClusterId id : pool_.clusters.ids()) {
                if (counts[index][id.index()] == 0) {
                    continue;
                }
                if (pool_.clusters[id].cores < wish.cores ||
                    !joinsAll(wish.kind, id, counts[index]) ||
                    (index > 0 && !joinsAll(wish.joiner, id, counts[index - 1]))) {
                    return {};
                }
                rank = std::min(rank, wish.rankSign * pool_.clusters[id].speed);
            }
        }
        score.push_back(total);
        return score;
    }

    const Pool& pool_;
    std::vector<Wish> wishes_;
};

} // namespace

class QueryTest : public QObject {
    Q_OBJECT

private slots:
    void theBestGridIsThatOfBruteForce() {
        int found = 0;
        for (unsigned seed = 0; seed < 1500; ++seed) {
            Dice dice(seed);
            const Pool pool = smallPool(dice);
            const BruteForce brute(pool, dice);
            const Trace trace(fmt::format("seed {}: {}", seed, brute.text()));
            const query::Selection selection =
                query::selectGrids(pool, query::parseQuery(brute.text()));
            const std::vector<double> best = brute.bestScore();
            CHECK_EQUAL(selection.grids.empty(), best.empty());
            CHECK_EQUAL(selection.whyNone.empty(), !best.empty());
            if (!best.empty()) {
                ++found;
                CHECK_EQUAL(brute.scoreOf(selection.grids.front()), best);
            }
            for (const query::Grid& grid : selection.grids) {
                QVERIFY(!brute.scoreOf(grid).empty() && brute.scoreOf(grid) <= best);
            }
        }
        QVERIFY(found > 400 && found < 1400);
    }

    void gridsComeBestFirst() {
        CHECK_EQUAL(gridsFor("main = ClusterOf(n)[4:32][rank = Speed] { n = [Memory >= 64GiB] }"),
                    Texts{"4 x", "32 y"});
        CHECK_EQUAL(gridsFor("LooseBagOf(n)[1:*] { n = [Name != 'y' && price < 0.05] }"),
                    Texts{"8 z"});
    }

    void aBagOfClustersCountsClusters() {
        CHECK_EQUAL(gridsFor("LooseBagOf(c)[2:2] { c = ClusterOf(n)[5:6] { n = [] } }").front(),
                    "6 y + 6 z");
        CHECK_EQUAL(gridsFor("TightBagOf(c)[2:*] { c = ClusterOf(n)[2] { n = [] } }").front(),
                    "2 x + 2 y");
        CHECK_EQUAL(gridsFor("LooseBagOf(p)[1] { p = ClusterOf(a)[2] { a = [Speed > 2] } far "
                             "ClusterOf(b)[3] { b = [] } }")
                        .front(),
                    "2 x + 3 z");
    }

    // The paper's example: X = 3Y for this step, though the speeds say otherwise.
    void equivalencesFollowTheStepsModel() {
        const Pool pool =
            poolFrom("clusters: [{name: X, nodes: 400, speed: 2}, {name: Y, nodes: 5000}]");
        const Workload workload = workloadFrom("tasks: [{id: solve, time: {X: 20, Y: 60}}]");
        const auto partsFor = [&](const std::string& options) {
            return query::selectGrids(
                       pool, query::parseQuery("LooseBagOf(n)[1000]" + options + "{ n = [] }"), 1,
                       stepPacesOf(workload, pool))
                .grids.at(0)
                .partsText(pool);
        };
        CHECK_EQUAL(partsFor("[like = X][step = solve]"), "400 X + 1800 Y");
        CHECK_EQUAL(partsFor("[like = X]"), "400 X + 1200 Y");
        CHECK_REFUSED(partsFor("[like = X][step = slove]"), "'solve'");
    }

    void anEmptyAnswerSaysWhy() {
        const auto why = [](const std::string& text) {
            return query::selectGrids(threeClusters(), query::parseQuery(text)).whyNone;
        };
        CHECK_CONTAINS(why("ClusterOf(n)[1] { n = [Speed > 1 && Cores > 64] }"), "Cores > 64");
        CHECK_CONTAINS(why("ClusterOf(n)[41] { n = [] }"),
                       "needs 41 nodes, and can have at most 40");
        CHECK_CONTAINS(why("ClusterOf(n)[40] { n = [] } and ClusterOf(m)[9] { m = [] }"),
                       "not all together");
    }

    void aWrongQueryGetsItsColumn() {
        CHECK_REFUSED(gridsFor("ClusterOf(n)[4] { n = [Memroy > 1] }"),
                      "column 24 of the query: 'Memroy' is no attribute");
        CHECK_REFUSED(gridsFor("ClusterOf(n)[4] { n = [Memroy > 1] }"),
                      "Name, Nodes, Cores, Speed, Memory");
        CHECK_REFUSED(gridsFor("ClusterOf(n)[9:4] { n = [] }"), "column 14");
        CHECK_REFUSED(gridsFor("ClusterOf(n)[4] { n = [] }\n near X"), "line 2, column 2");
        CHECK_REFUSED(gridsFor(std::string(5000, '(')), "nested too deep");
    }

    void damagedQueriesGiveGridsOrAColumn() {
        const std::string intact =
            "g = LooseBagOf(c)[1:2][rank = -Price] { c = ClusterOf(n)[2:*] { n = [Name != \"x\"] } "
            "} far TightBagOf(m)[3][like = 'z'] { m = [Cores > 1] }";
        for (unsigned seed = 0; seed < 3000; ++seed) {
            Dice dice(seed);
            std::string text = intact;
            const std::size_t at = dice.index(text.size());
            text.replace(at, dice.oneIn(9) ? text.size() : dice.index(3), dice.index(2),
                         intact[dice.index(intact.size())]);
            const Trace trace(text);
            if (const std::string outcome = refusalOf([&] { gridsFor(text); });
                outcome != "accepted") {
                CHECK_CONTAINS(outcome, "column ");
            }
        }
    }

    void aDerivedQueryGivesAWideningTaskItsCores() {
        const Forecast forecast = validForecast(
            workloadFrom("planning: {select: auto}\ntasks: [{id: t, time: 960 / cores / nodes, "
                         "cores: 2..16, nodes: 1..4}]"),
            poolFrom("clusters: [{name: quick, nodes: 9, cores: 4, speed: 1.2}, {name: wide, "
                     "nodes: 9, cores: 32}]"));
        CHECK_EQUAL(forecast.plan.makespan(), 15);
    }

    void aPlanKeepsToItsGrid() {
        const auto plan = [](const std::string& select) {
            return validForecast(
                workloadFrom("planning: {select: '" + select +
                             "'}\ntasks: [{id: t, time: 60, cores: 8, foreach: {i: 1..4}}]"),
                threeClusters());
        };
        CHECK_EQUAL(plan("ClusterOf(n)[2] { n = [Speed < 2] }").plan.makespan(), 120);
        CHECK_EQUAL(plan("auto").plan.makespan(), 20);
        QVERIFY(!plan("auto").query.empty() && plan("all").query.empty());
        CHECK_REFUSED(plan("ClusterOf(n)[99] { n = [] }"), "the pool has no grid");
    }
};

FORERUN_SUITE(QueryTest)

} // namespace forerun::test

#include "query_test.moc"
