// Prices, exchange rates, and plans that trade time for cost.
#include "core/planning/planner.h"
#include "core/project/economy.h"
#include "core/scheduling/validator.h"
#include "tests/support/builders.h"
#include "tests/support/checks.h"
#include "tests/support/random_cases.h"

namespace forerun::test {

class EconomyTest : public QObject {
    Q_OBJECT

private slots:
    // Kennedy's equation (1): X is three times as fast as Y for this work and twice as dear. With
    // n - k nodes of X, an hour's work costs (2n + k) r.
    void thePapersEquationComesOutOfTheCostModel() {
        constexpr int n = 6;
        constexpr double r = 0.05;
        for (int k = 0; k < n; ++k) {
            const Forecast forecast =
                validForecast(workloadFrom(fmt::format(
                                  "deadline: 1h\nplanning: {{cheapest: true}}\ntasks: [{{id: a, "
                                  "foreach: {{i: 1..{}}}, time: {{X: 20min, Y: 1h}}}}]",
                                  3 * n)),
                              poolFrom(fmt::format("clusters: [{{name: X, nodes: {}, price: {}}}, "
                                                   "{{name: Y, nodes: 99, price: {}}}]",
                                                   n - k, 2 * r, r)));
            CHECK_EQUAL(forecast.plan.makespan(), 3600);
            CHECK_NEAR(forecast.usage.price.value(), ((2 * n) + k) * r, 1e-12);
            CHECK_EQUAL(static_cast<int>(forecast.usage.clusters[ClusterId(1)].tasks), 3 * k);
        }
    }

    // Four tasks of an hour, for 1 each on the one cheap node and for 10 each on the others.
    void aCostLimitBuysTheLeastTime() {
        for (const auto& [limit, hours] :
             {std::pair(4, 4), {13, 3}, {21, 3}, {22, 2}, {31, 1}, {3, 4}}) {
            const Forecast forecast = validForecast(
                workloadFrom(fmt::format("planning: {{cost_limit: {}}}\ntasks: [{{id: a, time: 1h, "
                                         "foreach: {{i: 1..4}}}}]",
                                         limit)),
                poolFrom("clusters: [{name: dear, nodes: 4, price: 10}, {name: cheap, nodes: 1, "
                         "price: 1}]"));
            const Trace trace(shown(limit));
            CHECK_EQUAL(forecast.plan.makespan(), hours * 3600);
            CHECK_EQUAL(missedAimOf(forecast.problem, forecast.plan).empty(), limit >= 4);
        }
    }

    void eachPlanOfAFrontierIsValidAndCanBeHadByItsLimit() {
        for (unsigned seed = 0; seed < 15; ++seed) {
            const Trace trace(shown(seed));
            Dice dice(seed);
            const std::string workflow = randomWorkflow(dice, CaseShape::Mixed);
            Pool pool = poolFrom(randomPool(dice, CaseShape::Mixed));
            for (Cluster& cluster : pool.clusters) {
                cluster.price = dice.between(0, 50);
                cluster.queue.rows.resize(dice.index(2), {.wait = WaitLaw(Distribution(30))});
            }
            Warnings warnings;
            const auto frontier =
                economyOf(workloadFrom(workflow), pool, {}, "heft", {}, warnings).frontier;
            for (const PricedPlan* last = nullptr; const PricedPlan& plan : frontier) {
                CHECK_EQUAL(validate(*plan.problem, *plan.plan), Texts());
                QVERIFY(last == nullptr ||
                        (plan.makespan > last->makespan && plan.cost < last->cost));
                last = &plan;
            }
            const PricedPlan& picked = frontier[dice.index(frontier.size())];
            const double limit = limitFor(picked, frontier);
            const Forecast forecast = validForecast(
                workloadFrom(fmt::format("{}\nplanning: {{cost_limit: {}}}", workflow, limit)),
                pool, {"heft"});
            QVERIFY(forecast.plan.end() <= picked.makespan &&
                    forecast.usage.price <= limit * (1 + 1e-9));
        }
    }

    void eachKindIsCheapestWhereItsOwnModelSays() {
        const auto kinds = kindCostsOf(problemFrom(
            "tasks: [{id: a, time: {X: 20min, Y: 1h}}, {id: b, time: {X: 45min, Y: 1h}}]",
            "clusters: [{name: X, nodes: 1, price: 2}, {name: Y, nodes: 1, price: 1}]"));
        QVERIFY(kinds[0].cheapest == ClusterId(0) && kinds[1].cheapest == ClusterId(1));
        CHECK_EQUAL(kinds[1].costs[ClusterId(0)], 1.5);
    }

    void ratesFloatTowardsWhatWasRecordedLately() {
        const Pool pool =
            poolFrom("clusters: [{name: X, nodes: 1, speed: 2}, {name: Y, nodes: 1, price: 1}]");
        RecordSet set;
        const auto ratioAfter = [&](int pairs, double onX, double day) {
            for (int pair = 0; pair < pairs; ++pair) {
                set.records.push_back(
                    {.kind = "a", .machine = "X", .start = day * 86400, .time = onX});
                set.records.push_back(
                    {.kind = "a", .machine = "Y", .start = day * 86400, .time = 60});
            }
            const ExchangeRates rates =
                exchangeRatesOf(pool, {std::make_shared<const RecordSet>(set)});
            return rates[ClusterId(0)].fairPrice.value();
        };
        CHECK_EQUAL(ratioAfter(0, 0, 0), 2);
        CHECK_NEAR(ratioAfter(1, 15, 0), std::sqrt(2 * 4), 1e-6);
        CHECK_NEAR(ratioAfter(200, 15, 0), 4, 0.02);
        CHECK_NEAR(ratioAfter(200, 60, 400), 1, 0.02);
    }
};

FORERUN_SUITE(EconomyTest)

} // namespace forerun::test

#include "economy_test.moc"
