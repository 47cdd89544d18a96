// Made-up courses of a task, whose truth is known, against what the monitor makes of them.
#include "core/contracts/task_monitor.h"
#include "tests/support/checks.h"
#include "tests/support/random_cases.h"

namespace forerun::test {
namespace {

/// Rates in a second.
struct Behaviour {
    double cpu = 0;
    double coreWait = 0;
    double bytes = 0;
    double faults = 0;
    int blocked = 0;
    int onNetwork = 0;
};

constexpr Behaviour computing{.cpu = 1};
constexpr Behaviour sharingItsCore{.cpu = 0.5, .coreWait = 0.5};

class Course {
public:
    explicit Course(const Contract& contract) : monitor(contract, arbiter_) {}

    Course& spend(int seconds, const Behaviour& doing) {
        for (int second = 0; second < seconds; ++second) {
            now.time += 1;
            now.cpu += doing.cpu;
            now.coreRun += doing.cpu;
            now.coreWait += doing.coreWait;
            now.read += doing.bytes;
            now.faults += doing.faults;
            now.blocked = doing.blocked;
            now.onNetwork = doing.onNetwork;
            monitor.add(now);
        }
        return *this;
    }

    /// "clause cause" for each breach that stands.
    Texts verdict() const {
        Texts lines;
        for (const Breach& breach : monitor.breaches()) {
            lines.push_back(fmt::format("{} {}", nameOf(breach.clause), nameOf(breach.cause)));
        }
        return lines;
    }

private:
    Arbiter arbiter_;

public:
    TaskMonitor monitor;
    UsageSample now;
};

const Texts kept;
const Texts contended{"cores cpu-contention"};

} // namespace

class MonitorTest : public QObject {
    Q_OBJECT

private slots:
    void toleranceFollowsTheModelsSpread() {
        // exp(2.5 s - s^2 / 2), where s^2 = ln(1 + spread^2).
        CHECK_NEAR(Contract{.time = Distribution(100, 0.5)}.toleratedSeconds().value(), 291.4, 0.1);
        CHECK_NEAR(Contract{.time = Distribution(100)}.toleratedSeconds().value(), 179.5, 0.1);
        CHECK_EQUAL(Contract{.time = Distribution(100, 0)}.toleratedSeconds(), 125);
        CHECK_EQUAL(Contract{.time = Distribution(0, 0)}.toleratedSeconds(), 1);
        const Contract edited{.time = Distribution(100), .tolerance = 3, .sensitivity = 2};
        CHECK_EQUAL(edited.toleratedSeconds(), 200);
        QVERIFY(!Contract().toleratedSeconds());
    }

    void contentionIsRaisedSoonAndClearedLate() {
        Course course({});
        CHECK_EQUAL(course.spend(100, computing).spend(1, sharingItsCore).verdict(), kept);
        CHECK_EQUAL(course.spend(2, sharingItsCore).verdict(), contended);
        CHECK_CONTAINS(course.monitor.breaches().front().evidence, "gets 50% of the CPU time");
        CHECK_EQUAL(course.spend(1000, sharingItsCore).spend(2, computing).verdict(), contended);
        CHECK_EQUAL(course.spend(3, computing).verdict(), kept);
    }

    void rareDipsStayQuietAndFrequentOnesAddUp() {
        Course rare({});
        Course frequent({});
        Course touchy({.sensitivity = 3});
        for (int round = 0; round < 20; ++round) {
            CHECK_EQUAL(rare.spend(5, computing).spend(1, sharingItsCore).verdict(), kept);
            frequent.spend(1, computing).spend(1, sharingItsCore);
        }
        CHECK_EQUAL(frequent.verdict(), contended);
        CHECK_EQUAL(touchy.spend(1, sharingItsCore).verdict(), contended);
    }

    void aTasksOwnThreadsAndNapsAreNoContention() {
        CHECK_EQUAL(Course({.cores = 2}).spend(60, {.cpu = 2, .coreWait = 14}).verdict(), kept);
        CHECK_EQUAL(Course({.cores = 8}).spend(60, computing).verdict(), kept);
        CHECK_EQUAL(Course({}).spend(60, {.cpu = 0.02, .coreWait = 0.1}).verdict(), kept);
        Course confined({.cores = 4});
        confined.monitor.begin({}, 1);
        confined.spend(5, {.cpu = 1, .coreWait = 3});
        CHECK_CONTAINS(confined.monitor.breaches().at(0).evidence, "only 1 core of the 4");
    }

    void eachWayOfBeingLateHasItsCause() {
        const std::vector<std::pair<Behaviour, std::string>> cases{
            {computing, "more-work"},
            {{}, "waiting"},
            {{.cpu = 0.05, .bytes = 2e4}, "io"},
            {{.blocked = 1}, "io"},
            {{.cpu = 0.2, .faults = 900, .blocked = 1}, "memory"},
            {{.bytes = 1e4, .onNetwork = 1}, "network"},
            {{.cpu = 0.5}, "unknown"},
            {{.cpu = 0.2, .coreWait = 0.8}, "cpu-contention"}};
        for (const auto& [doing, cause] : cases) {
            Course course({.time = Distribution(20)});
            CHECK_EQUAL(course.spend(10, computing).verdict(), kept);
            CHECK_EQUAL(course.spend(29, doing).verdict(), Texts{"time " + cause});
        }
    }

    void whatIsReadInStartingIsNoCause() {
        for (const double bytes : {8e3, 60e3, 240e3}) {
            Course course({.time = Distribution(0.01, 0)});
            course.monitor.add(UsageSample{.time = 1.5, .read = bytes});
            CHECK_EQUAL(course.verdict(), Texts{"time waiting"});
        }
        Course reading({.time = Distribution(0.01, 0)});
        reading.monitor.add(UsageSample{.time = 1.5, .read = 5e6});
        CHECK_EQUAL(reading.verdict(), Texts{"time io"});
    }

    void aLargerInputIsKnownAtOnceIfTheTimeDependsOnIt() {
        const auto verdictOn = [](double bytes, double exponent) {
            Course course({1, 1e6, exponent, Distribution(100)});
            course.monitor.begin(bytes, {});
            return course.verdict();
        };
        CHECK_EQUAL(verdictOn(1.5e6, 2), Texts{"input more-work"});
        CHECK_EQUAL(verdictOn(1.5e6, 1), kept);
        CHECK_EQUAL(verdictOn(1e9, 0), kept);
    }

    void aLargerInputIsLateOnlyByItsOwnMeasure() {
        Course course({1, 1e6, 1, Distribution(10)});
        course.monitor.begin(1e7, {});
        CHECK_EQUAL(course.spend(100, computing).verdict(), Texts{"input more-work"});
        CHECK_EQUAL(course.spend(150, computing).verdict(), Texts{"time more-work"});
    }

    void lateRepeatedAndMissingSamplesRaiseNoAlarm() {
        for (unsigned seed = 0; seed < 100; ++seed) {
            const Trace trace(fmt::format("seed {}", seed));
            Dice dice(seed);
            Course course({.time = Distribution(200)});
            QVERIFY(course.monitor.readings().empty());
            for (int second = 1; second <= 200; second += dice.between(0, 9)) {
                const double time = second - (dice.oneIn(4) ? dice.between(0, 20) : 0);
                course.monitor.add({.time = time,
                                    .cpu = 0.97 * time,
                                    .coreRun = 0.97 * time,
                                    .coreWait = 0.03 * time});
                CHECK_EQUAL(course.verdict(), kept);
            }
        }
    }

    void otherRulesDrawOtherLines() {
        std::string lenient(usualRules);
        lenient.replace(lenient.find("(0, 1, 0, 1)"), 12, "(0, 4, 0, 1)");
        lenient.replace(lenient.find("(2, 10, 1, 0)"), 13, "(5, 10, 1, 0)");
        CHECK_EQUAL(Arbiter(lenient).outputFor(3) > 0.99, true);
        CHECK_EQUAL(Arbiter().outputFor(3) < 0.01, true);
        CHECK_REFUSED(
            Arbiter("var a (0, 1) { set triangle A (0, 1, 1) } var b (0, 1) { set triangle "
                    "B (0, 1, 1) } if (a == A) b = B;"),
            "'timeRatio'");
    }
};

FORERUN_SUITE(MonitorTest)

} // namespace forerun::test

#include "monitor_test.moc"
