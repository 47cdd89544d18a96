// The log-normal distribution against numerical integration and tabulated scores.
#include "core/math/distribution.h"
#include "tests/support/checks.h"

#include <cmath>
#include <numbers>

namespace forerun::test {

class DistributionTest : public QObject {
    Q_OBJECT

private slots:
    void hasTheMeanAndSpreadThatItWasGiven() {
        for (const double spread : {0.0, 0.1, 1.0}) {
            const Distribution time(40, spread);
            constexpr double step = 0.01;
            double mean = 0;
            double variance = 0;
            for (int index = -1200; index <= 1200; ++index) {
                const double score = index * step;
                const double weight =
                    step * std::exp(-score * score / 2) / std::sqrt(2 * std::numbers::pi);
                mean += weight * time.atScore(score);
                variance += weight * std::pow(time.atScore(score) - 40, 2);
            }
            CHECK_NEAR(mean, 40, 1e-8);
            CHECK_NEAR(std::sqrt(variance), 40 * spread, 1e-8);
        }
    }

    void givesTheCentralNinetyPercent() {
        // This spread makes the logarithm a standard normal, shifted by -1/2.
        const Range range = Distribution(1, std::sqrt(std::numbers::e - 1)).range();
        CHECK_NEAR(std::log(range.median), -0.5, 1e-12);
        CHECK_NEAR(std::log(range.p05), -0.5 - 1.644854, 1e-6);
        CHECK_NEAR(std::log(range.p95), -0.5 + 1.644854, 1e-6);
    }

    void anUnknownSpreadIsNotZero() {
        const Range unknown = Distribution(10).range();
        QVERIFY(unknown.spreadAssumed);
        CHECK_NEAR(unknown.median, 10 / std::sqrt(1 + (0.25 * 0.25)), 1e-12);
        const Range exact = Distribution(10, 0).range(0.9);
        QVERIFY(!exact.spreadAssumed);
        CHECK_EQUAL(exact.p95, 10);
    }

    void interpolatesBetweenSamples() {
        const Range range = rangeOf({30, 0, 20, 10});
        CHECK_NEAR(range.p05, 1.5, 1e-12);
        CHECK_NEAR(range.median, 15, 1e-12);
        CHECK_NEAR(range.p95, 28.5, 1e-12);
        CHECK_EQUAL(rangeOf({7}).p95, 7);
    }
};

FORERUN_SUITE(DistributionTest)

} // namespace forerun::test

#include "distribution_test.moc"
