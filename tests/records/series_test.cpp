// Forecasts of bandwidth, latency and load.
#include "core/records/series.h"
#include "tests/support/builders.h"
#include "tests/support/checks.h"
#include "tests/support/random_cases.h"

namespace forerun::test {
namespace {

std::vector<GaugeSeries> seriesFrom(const std::string& text) {
    return gaugeSeriesOf({contentsFrom(text).records});
}

} // namespace

class SeriesTest : public QObject {
    Q_OBJECT

private slots:
    void thePredictorThatSuitsASeriesAnswers() {
        Dice dice(1);
        std::vector<double> walk{1000};
        std::vector<double> spiky;
        for (int step = 1; step <= 400; ++step) {
            walk.push_back(walk.back() + dice.pick({-10, 10}));
            spiky.push_back(step % 10 == 0 ? 900 : 100);
        }
        CHECK_EQUAL(nextValueOf(walk).value, walk.back());
        CHECK_NEAR(nextValueOf(walk).error.value(), 10, 1);
        CHECK_CONTAINS(nextValueOf(spiky).predictor, "median");
        CHECK_EQUAL(nextValueOf(spiky).value, 100);
    }

    void anAnswerUsesOnlyTheValuesBeforeIt() {
        Dice dice(2);
        std::vector<double> values(60);
        std::ranges::generate(values, [&] { return dice.between(0, 100); });
        const NextValue whole = nextValueOf(values);
        for (std::size_t count = 1; count < values.size(); ++count) {
            CHECK_EQUAL(whole.answers[count - 1],
                        nextValueOf(std::span(values).first(count)).value);
        }
        QVERIFY(!nextValueOf(std::span(values).first(2)).error);
    }

    void forecastsTakeThePlaceOfAPoolsFigures() {
        Warnings warnings;
        const Pool pool =
            withForecasts(poolFrom("clusters: [{name: a, nodes: 1}, {name: b, nodes: 1}]\nnetwork: "
                                   "{bandwidth: 1GB/s}"),
                          seriesFrom("time,from,to,bandwidth,latency,load\n2,a,b,10MB/"
                                     "s,20ms,\n1,b,a,10MB/s,20ms,50%\n3,gone,,,,0.1\n"),
                          warnings);
        CHECK_EQUAL(pool.channel(ClusterId(1), ClusterId(0)).seconds(1e7), 1.02);
        CHECK_EQUAL(pool.clusters[ClusterId(0)].load, 0);
        CHECK_EQUAL(pool.clusters[ClusterId(1)].load, 0.5);
        CHECK_CONTAINS(textOf(warnings), "gone");
    }

    void badReadingsAreNamed() {
        CHECK_REFUSED(seriesFrom("time,from,to,bandwidth\n1,a,b,3s\n"), "test.yaml:2: error:");
        CHECK_REFUSED(seriesFrom("time,cluster,load\n1,a,4\n"), "more than all of the cores");
        CHECK_REFUSED(seriesFrom("time,from,to,latency\n1,,b,3s\n"), "names no cluster");
    }
};

FORERUN_SUITE(SeriesTest)

} // namespace forerun::test

#include "series_test.moc"
