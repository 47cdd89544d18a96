// The search among plans and the fit of prices, on cases whose answers are known. They need no
// FFTW.
#include "core/fftw/helper/library.h"
#include "core/fftw/model/codelet_fit.h"
#include "core/fftw/study.h"
#include "tests/support/checks.h"

namespace forerun::test {

class FftwModelTest : public QObject {
    Q_OBJECT

    // The whole is solved at once for 40, or for 3 and four of the middle. That is solved at once
    // for 8, or for 1 and two leaves, which cost 5 or 3. So the plans cost 40, 35, 47 and 31.
    const fftw::PlanSpace space_{.problems = {{.steps = {{}, {}}},
                                              {.steps = {{}, {.calls = {{0, 2}}}}},
                                              {.steps = {{}, {.calls = {{1, 4}}}}}}};
    const fftw::StepCosts costs_{{5, 3}, {8, 1}, {40, 3}};

private slots:
    void theCheapestPlanCountsEachCall() {
        const fftw::Plan plan = fftw::cheapestPlan(space_, costs_);
        QVERIFY((plan == fftw::Plan{{0, 1}, {1, 1}, {2, 1}}));
        CHECK_EQUAL(fftw::costOf(space_, costs_, plan), 31.0);
    }

    void aLongShortlistHoldsEachPlanOnce() {
        std::vector<double> found;
        for (const fftw::Plan& plan : fftw::likelyPlans(space_, costs_, 100, 0.2)) {
            found.push_back(fftw::costOf(space_, costs_, plan));
        }
        CHECK_EQUAL(found.front(), 31.0);
        std::ranges::sort(found);
        CHECK_EQUAL(found, std::vector<double>{31, 35, 40, 47});
        CHECK_EQUAL(fftw::likelyPlans(space_, costs_, 2, 0.2).size(), 2U);
    }

    void pricesAreFoundFromSumsDespiteOutliers() {
        const std::map<std::string, double> prices{{"a", 5e-11}, {"b", 2e-10}, {"c", 7e-10}};
        std::mt19937 random(1);
        fftw::CodeletFit fit;
        for (int sample = 0; sample < 600; ++sample) {
            std::vector<fftw::Term> terms;
            double seconds = 0;
            for (const auto& [trait, price] : prices) {
                terms.push_back({std::ldexp(1, static_cast<int>(random() % 8)), {trait}});
                seconds += terms.back().amount * price;
            }
            fit.add(terms, sample % 20 == 0 ? 3 * seconds : seconds);
        }
        const fftw::CodeletModel model{.weights = fit.weights()};
        for (const auto& [trait, price] : prices) {
            CHECK_NEAR(model.priceOf({trait}), price, 0.02 * price);
        }
    }

    void onlyTheOneReleaseIsKnown() {
        QVERIFY(fftw::isKnownVersion("fftw-3.3.10"));
        QVERIFY(fftw::isKnownVersion("fftw-3.3.10-sse2-avx"));
        for (const char* other :
             {"fftw-3.3.1", "fftw-3.3.100", "fftw-3.3.11-avx", "FFTW 3.3.4 wrappers"}) {
            QVERIFY(!fftw::isKnownVersion(other));
        }
    }

    void sizesAreReadWithTheirUnits() {
        CHECK_EQUAL(fftw::transformSizesOf(" 2K, 1000 1.5m 2048"),
                    std::vector{2048, 1000, 1572864});
        CHECK_REFUSED(fftw::transformSizesOf(" "), "no size");
        CHECK_REFUSED(fftw::transformSizesOf("2.5"), "not the size");
    }
};

FORERUN_SUITE(FftwModelTest)

} // namespace forerun::test

#include "model_test.moc"
