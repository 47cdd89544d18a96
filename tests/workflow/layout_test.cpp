#include "core/workflow/layout/layout.h"
#include "tests/support/suite.h"

#include <QTest>

#include <numeric>
#include <random>
#include <span>

namespace forerun::test {

class LayoutTest : public QObject {
    Q_OBJECT

    static std::vector<LayoutEdge> randomEdges(std::mt19937& random, int vertices, bool acyclic) {
        std::vector<LayoutEdge> edges;
        for (int i = 0; i < vertices * 3 / 2; ++i) {
            const int a = static_cast<int>(random() % vertices);
            const int b = static_cast<int>(random() % vertices);
            if (a != b) {
                edges.push_back(acyclic ? LayoutEdge{std::min(a, b), std::max(a, b)}
                                        : LayoutEdge{a, b});
            }
        }
        return edges;
    }

    static bool overlap(const Box& a, const Box& b) {
        return a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom();
    }

    // Every pair of pieces between the same two layers, by the order of their ends.
    static int crossingsOf(const GraphLayout& layout) {
        std::vector<std::pair<Point, Point>> pieces;
        for (const std::vector<Point>& route : layout.routes) {
            for (std::size_t i = 1; i < route.size(); ++i) {
                pieces.emplace_back(route[i - 1], route[i]);
            }
        }
        int count = 0;
        for (const auto& [a, b] : pieces) {
            for (const auto& [c, d] : pieces) {
                count += a.x == c.x && b.x == d.x && a.y < c.y && b.y > d.y ? 1 : 0;
            }
        }
        return count;
    }

    static void checkRoute(const GraphLayout& layout, LayoutEdge edge,
                           const std::vector<Point>& route) {
        const Box& tail = layout.vertices[edge.from];
        const Box& head = layout.vertices[edge.to];
        const bool forwards = tail.x < head.x;
        QVERIFY((route.front() == Point{forwards ? tail.right() : tail.x, tail.centre().y}));
        QVERIFY((route.back() == Point{forwards ? head.x : head.right(), head.centre().y}));
        for (const Point point : std::span(route).subspan(1, route.size() - 2)) {
            QVERIFY(std::ranges::none_of(layout.vertices,
                                         [&](const Box& box) { return box.contains(point); }));
        }
    }

private slots:
    void verticesStayApartAndEdgesGoAroundThem() {
        for (unsigned seed = 0; seed < 200; ++seed) {
            std::mt19937 random(seed);
            const int count = 1 + static_cast<int>(random() % 40);
            const bool acyclic = seed % 2 == 0;
            const std::vector<LayoutEdge> edges = randomEdges(random, count, acyclic);
            const GraphLayout layout = layOut(count, edges, {});
            for (const Box& box : layout.vertices) {
                QCOMPARE(
                    std::ranges::count_if(layout.vertices,
                                          [&](const Box& other) { return overlap(box, other); }),
                    1);
                QVERIFY(box.x >= 0 && box.y >= 0 && box.right() <= layout.bounds.right() &&
                        box.bottom() <= layout.bounds.bottom());
            }
            for (std::size_t i = 0; i < edges.size(); ++i) {
                QVERIFY(!acyclic ||
                        layout.vertices[edges[i].from].right() < layout.vertices[edges[i].to].x);
                checkRoute(layout, edges[i], layout.routes[i]);
            }
        }
    }

    void aShuffledTreeHasNoCrossings() {
        for (unsigned seed = 0; seed < 50; ++seed) {
            std::mt19937 random(seed);
            std::vector<int> names(60);
            std::iota(names.begin(), names.end(), 0);
            std::ranges::shuffle(names, random);
            std::vector<LayoutEdge> edges;
            for (std::size_t i = 1; i < names.size(); ++i) {
                edges.push_back({names[random() % i], names[i]});
            }
            QCOMPARE(crossingsOf(layOut(60, edges, {})), 0);
        }
    }

    void theSmallestTangleKeepsItsOneCrossing() {
        QCOMPARE(crossingsOf(layOut(4, {{0, 2}, {0, 3}, {1, 2}, {1, 3}}, {})), 1);
    }

    void longEdgesThatCrossNothingRunLevel() {
        // A chain with side branches, which would each push the edge around it aside by a step.
        std::vector<LayoutEdge> edges{{0, 7}};
        int count = 8;
        for (int i = 0; i < 7; ++i) {
            edges.push_back({i, i + 1});
            for (int branch = 0; branch < i % 4; ++branch) {
                edges.push_back({i, count++});
            }
        }
        const std::vector<Point> route = layOut(count, edges, {}).routes.front();
        QCOMPARE(route.size(), 14U);
        for (const Point point : std::span(route).subspan(1, 12)) {
            QCOMPARE(point.y, route[1].y);
        }
    }

    void aSideChainMovesUpToTheTaskThatReadsIt() {
        // Neither 5 nor 6 gains by moving alone.
        const GraphLayout layout = layOut(7, {{0, 1}, {1, 2}, {2, 3}, {3, 4}, {5, 6}, {6, 4}}, {});
        QCOMPARE(layout.vertices[5].x, layout.vertices[2].x);
        QCOMPARE(layout.vertices[6].x, layout.vertices[3].x);
    }

    void separateGraphsAreStacked() {
        const GraphLayout layout = layOut(8, {{0, 1}, {0, 2}, {0, 3}, {4, 7}, {5, 7}, {6, 7}}, {});
        for (int upper = 0; upper < 4; ++upper) {
            for (int lower = 4; lower < 8; ++lower) {
                QVERIFY(layout.vertices[upper].bottom() < layout.vertices[lower].y);
            }
        }
    }

    void itIsRepeatableAndCanBeStopped() {
        std::mt19937 random(1);
        const std::vector<LayoutEdge> edges = randomEdges(random, 60, true);
        QVERIFY(layOut(60, edges, {}).routes == layOut(60, edges, {}).routes);
        std::stop_source stop;
        const Progress stopsAtOnce(stop.get_token(), [&](double) { stop.request_stop(); });
        QVERIFY_THROWS_EXCEPTION(Cancelled, layOut(60, edges, {}, stopsAtOnce));
    }

    void longEdgesDoNotGrowWithoutBound() {
        constexpr int length = 3000; // Routing every edge would take 4.5 million waypoints.
        std::vector<LayoutEdge> edges;
        for (int i = 2; i < length; ++i) {
            edges.insert(edges.end(), {{i - 1, i}, {0, i}});
        }
        std::size_t points = 0;
        for (const std::vector<Point>& route : layOut(length, edges, {}).routes) {
            points += route.size();
        }
        QVERIFY(points < 1'100'000);
    }
};

FORERUN_SUITE(LayoutTest)

} // namespace forerun::test

#include "layout_test.moc"
