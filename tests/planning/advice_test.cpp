// Request advice, against sums by hand and draws from known distributions.
#include "core/base/text.h"
#include "core/planning/tail_bound.h"
#include "core/project/request_advice.h"
#include "tests/support/checks.h"
#include "tests/support/suite.h"

#include <numeric>
#include <random>

namespace forerun::test {

class AdviceTest : public QObject {
    Q_OBJECT

    static constexpr double gibibyte = 0x1p30;

    static Request advised(std::vector<Record> records, const std::vector<Scope>& inputs = {},
                           std::vector<std::string> parameters = {}) {
        const auto set = std::make_shared<const RecordSet>(
            RecordSet{.parameters = std::move(parameters), .records = std::move(records)});
        const auto fits = fitGroups(groupRecords({set}, &Record::kind), {});
        return requestFor(historyOf(fits.front()), inputs, defaultRisk);
    }

    static std::vector<Record> copies(std::size_t count, const Record& record) {
        std::vector<Record> records(count, record);
        return records;
    }

private slots:
    void enoughAmountsGiveTheirOrderStatistic() {
        std::vector<double> amounts(99);
        std::iota(amounts.begin(), amounts.end(), 1);
        CHECK_EQUAL(tailBound(amounts, 0.05), 95.0);
        CHECK_EQUAL(tailBound(amounts, 0.01), 99.0);
        QVERIFY(tailBound(amounts, 0.009) > 99);
        CHECK_EQUAL(countToSupport(0.05), 19.0);
        CHECK_EQUAL(countToSupport(0.03), 33.0);
    }

    void theRiskHoldsForEitherLimitWithTwoModesAndAHeavyTail() {
        std::mt19937 random(1);
        const auto draw = [&] {
            std::uniform_real_distribution<> unit(1e-9, 1);
            return Record{.time = (unit(random) < 0.2 ? 6000 : 600) * std::exp(unit(random)),
                          .peakMemory = gibibyte * std::pow(unit(random), -0.4)};
        };
        for (const std::size_t count : {15U, 120U}) {
            int killed = 0;
            for (int round = 0; round < 100; ++round) {
                std::vector<Record> records(count);
                std::ranges::generate(records, draw);
                const Request request = advised(records);
                CHECK_EQUAL(request.supported, count >= 39);
                for (int i = 0; i < 100; ++i) {
                    const Record next = draw();
                    killed += next.time > request.time || next.peakMemory > request.memory ? 1 : 0;
                }
            }
            QVERIFY2(killed > 50 && killed < 600, qPrintable(QString::number(killed)));
        }
    }

    void savingsAreSumsOverTheRecordedJobs() {
        const Request request = advised(copies(40, {.time = 1000,
                                                    .cpuTime = 1000,
                                                    .peakMemory = 3 * gibibyte,
                                                    .timeLimit = 7200,
                                                    .memoryRequest = 3 * gibibyte,
                                                    .values = {{"cores", 4}}}));
        CHECK_EQUAL(request.time, 19 * 60.0); // A tenth more, rounded up.
        CHECK_EQUAL(request.memory, 3.5 * gibibyte);
        CHECK_EQUAL(request.cores, 1);
        CHECK_EQUAL(request.savings.limitSeconds, 40 * (7200 - 1140.0));
        CHECK_EQUAL(request.savings.byteSeconds, 40 * -0.5 * gibibyte * 1000);
        CHECK_EQUAL(request.savings.coreSeconds, 40 * 3 * 1000.0);
    }

    void whatIsUnknownIsNotRequested() {
        const Request request = advised({{.time = 0}});
        CHECK_EQUAL(request.time, 120.0);
        QVERIFY(!request.memory && !request.cores && !request.savings.limitSeconds);
        CHECK_CONTAINS(join(request.notes, "\n"), "no record tells the memory");
        QVERIFY(!advised({{.outcome = Outcome::Failed, .time = 5}}).time);
    }

    void aKilledJobNeedsMoreThanItHad() {
        auto records = copies(50, {.time = 600, .peakMemory = gibibyte});
        records[0] = {.outcome = Outcome::TimedOut, .time = 3000, .timeLimit = 3600};
        records[1] = {.outcome = Outcome::OutOfMemory, .memoryRequest = 4 * gibibyte};
        // Jobs that were cancelled at once must not make those two look rare.
        records.resize(500, {.outcome = Outcome::Cancelled, .time = 1, .peakMemory = 1});
        const Request request = advised(records);
        QVERIFY(request.time > 3600 && request.memory > 4 * gibibyte);
    }

    void fewerCoresGetMoreTime() {
        // At worst 2,000 CPU seconds came in 125 s on all 16 cores, and take 1,000 s on two.
        const Request request =
            advised(copies(20, {.time = 1000, .cpuTime = 2000, .values = {{"cores", 16}}}));
        CHECK_EQUAL(request.cores, 2);
        CHECK_EQUAL(request.time, 35 * 60.0); // 1,875 s and a tenth, rounded up.
    }

    void aLawChoosesAmongTheCoresTried() {
        std::vector<Record> records;
        for (int i = 0; i < 24; ++i) {
            const double cores = std::exp2(i % 6);
            records.push_back({.time = 1000 + (9000 / cores), .values = {{"cores", cores}}});
        }
        const Request request = advised(records, {}, {"cores"});
        CHECK_EQUAL(request.cores, 4); // 77% efficient, and 8 are 59%.
        QVERIFY(request.time > 3250 && request.time < 4500);
        QVERIFY(advised(records, {{{"cores", 1}}}, {"cores"}).time > 10'000);
    }

    void aRequestCoversTheInputsAskedAbout() {
        std::mt19937 random(2);
        std::lognormal_distribution<> noise(0, 0.03);
        std::vector<Record> records;
        for (int i = 0; i < 40; ++i) {
            const double n = 100 * std::exp2(i % 5);
            records.push_back({.time = 3 * n * noise(random), .values = {{"n", n}}});
        }
        for (const double n : {200.0, 6400.0}) {
            const Request request = advised(records, {{{"n", 100}}, {{"n", n}}}, {"n"});
            QVERIFY(request.time > 3.15 * n && request.time < 6 * n);
            CHECK_EQUAL(request.extrapolated, n > 1600);
        }
        QVERIFY(advised(records, {}, {"n"}).time > 4800);
    }

    void anyRecordsGiveSoundRequests() {
        std::mt19937 random(3);
        const auto amount = [&]() -> std::optional<double> {
            const std::array amounts{0.0, 1e-9, 1.0, 7.0, 1e4, 1e12, 1e100};
            return random() % 4 == 0 ? std::nullopt : std::optional(amounts[random() % 7]);
        };
        for (int round = 0; round < 60; ++round) {
            std::vector<Record> records(1 + (random() % 6));
            for (Record& record : records) {
                record.outcome = static_cast<Outcome>(random() % 2 == 0 ? 0 : random() % 7);
                for (const auto field : {&Record::time, &Record::cpuTime, &Record::peakMemory,
                                         &Record::timeLimit, &Record::memoryRequest}) {
                    record.*field = amount();
                }
                record.values.set("cores", amount());
                record.values.set("n", amount());
            }
            const std::vector<Scope> inputs(random() % 2, {{"n", amount().value_or(2)}});
            const Request request = advised(records, inputs, {"n", "cores"});
            for (const auto limit : {request.time, request.memory}) {
                QVERIFY(!limit || (std::isfinite(*limit) && *limit >= 120));
            }
            QVERIFY(request.cores.value_or(1) >= 1);
            QVERIFY(std::isfinite(request.savings.coreSeconds.value_or(0)));
            QVERIFY(std::isfinite(request.savings.byteSeconds.value_or(0)));
        }
    }
};

FORERUN_SUITE(AdviceTest)

} // namespace forerun::test

#include "advice_test.moc"
