// Times to pixels, ticks, and the curves of the strips.
#include "core/chart/load_curve.h"
#include "core/chart/time_scale.h"
#include "tests/support/builders.h"
#include "tests/support/checks.h"
#include "tests/support/random_cases.h"

#include <cmath>

namespace forerun::test {
namespace {

Texts tickLabelsOf(Interval window) {
    Texts labels;
    for (const Tick& tick : ticksOf({window, 0, 400}, 90)) {
        labels.push_back(tick.label);
    }
    return labels;
}

} // namespace

class ScalesTest : public QObject {
    Q_OBJECT

private slots:
    void mapsTimesToPixelsAndBack() {
        const TimeScale scale{{10, 30}, 100, 400};
        CHECK_EQUAL(scale.x(15), 200);
        CHECK_EQUAL(scale.time(500), 30);
        QVERIFY(wholeWindow(0).length() > 0);
    }

    void zoomingKeepsTheAnchorAndStaysInside() {
        const Interval whole{0, 100};
        QVERIFY((zoomed(whole, 4, 20, whole) == Interval{15, 40}));
        QVERIFY((zoomed({80, 100}, 0.5, 85, whole) == Interval{60, 100}));
        QVERIFY(zoomed({40, 60}, 0.01, 50, whole) == whole);
        QVERIFY((confined({-5, 5}, whole) == Interval{0, 10}));
        QVERIFY(zoomed(whole, 1e300, 50, whole).length() > 0);
    }

    void ticksFollowTheClock() {
        CHECK_EQUAL(tickLabelsOf({0, 120}), Texts{"0 s", "30 s", "1 min", "1 min 30 s", "2 min"});
        CHECK_EQUAL(tickLabelsOf({3500, 10700}), Texts{"1 h", "1 h 30 min", "2 h", "2 h 30 min"});
        CHECK_EQUAL(formatInstant(3723.54, 0.1), "1 h 2 min 3.5 s");
        CHECK_EQUAL(formatInstant(59.96, 0.1), "1 min");
    }

    void ticksAreSpacedAndDistinctAtAnyZoom() {
        Dice dice(1);
        for (int round = 0; round < 1000; ++round) {
            const double length = 1.37 * std::pow(1.5, dice.between(-25, 40));
            const double start = length * dice.between(0, 100000) / 7;
            const Trace trace(fmt::format("{} s from {}", length, start));
            const TimeScale scale{{start, start + length}, 0, 1000};
            const std::vector<Tick> ticks = ticksOf(scale, 80);
            QVERIFY(ticks.size() >= 4);
            for (std::size_t i = 1; i < ticks.size(); ++i) {
                QVERIFY(scale.x(ticks[i].time) - scale.x(ticks[i - 1].time) > 79.99);
                QVERIFY(ticks[i].label != ticks[i - 1].label);
            }
        }
    }

    void theLoadCurveIsTheSumOfItsUses() {
        Dice dice(2);
        std::vector<LoadCurve::Use> uses;
        for (int count = 0; count < 60; ++count) {
            const double start = dice.between(0, 50);
            uses.push_back(
                {{start, start + dice.between(0, 9)}, dice.between(1, 5), KindId(dice.index(3))});
        }
        const LoadCurve curve(uses);
        double peak = 0;
        for (int half = -4; half < 130; ++half) {
            const double time = half / 2.0;
            IdVector<KindId, double> levels(3);
            double level = 0;
            double area = 0;
            for (const auto& [span, amount, kind] : uses) {
                const int now = span.start <= time && time < span.end ? amount : 0;
                levels[kind] += now;
                level += now;
                area += amount * (std::clamp(time, span.start, span.end) - span.start);
            }
            CHECK_EQUAL(curve.at(time).level, level);
            CHECK_EQUAL(curve.at(time).area, area);
            CHECK_EQUAL(levels[curve.at(time).kind], std::ranges::max(levels));
            peak = std::max(peak, level);
        }
        CHECK_EQUAL(curve.peak(), peak);
    }

    void lanesHoldAllTheWorkInOrder() {
        for (unsigned seed = 0; seed < 100; ++seed) {
            const Trace trace(fmt::format("seed {}", seed));
            Dice dice(seed);
            Workload workload = workloadFrom(randomWorkflow(dice, CaseShape::Mixed));
            const Pool pool = poolFrom(randomPool(dice, CaseShape::Mixed));
            const Forecast forecast =
                validForecast(std::move(workload), pool, {"heft", {.samples = 1}});
            double drawn = 0;
            for (const std::vector<Bar>& lane : forecast.chart->lanes) {
                double free = 0;
                for (const Bar& bar : lane) {
                    QVERIFY(bar.time.start >= std::exchange(free, bar.time.end));
                    drawn += bar.time.length();
                }
            }
            CHECK_NEAR(drawn, forecast.usage.coreSeconds, 1e-9);
            QVERIFY(forecast.chart->lanes.size() <= pool.totalCores());
        }
    }
};

FORERUN_SUITE(ScalesTest)

} // namespace forerun::test

#include "scales_test.moc"
