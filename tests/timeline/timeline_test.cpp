// Events add up to attempts, waits and transfers, and attempts get cores of their own.
#include "core/timeline/core_lanes.h"
#include "tests/support/checks.h"
#include "tests/support/random_cases.h"

#include <set>

namespace forerun::test {
namespace {

const Place firstNodeOnly{ClusterId(0), {0}};

Timeline timelineFrom(const std::vector<Event>& events) {
    TimelineBuilder builder;
    for (const Event& event : events) {
        builder.add(event);
    }
    return std::move(builder).finish();
}

Timeline crowdedNode(Dice& dice) {
    Timeline timeline;
    for (std::size_t task = 0; task < 30; ++task) {
        const double start = dice.between(0, 30);
        timeline.attempts.push_back({TaskId(task),
                                     {ClusterId(0), {0}, dice.between(1, 4)},
                                     {start, start + dice.between(1, 8)}});
    }
    return timeline;
}

} // namespace

class TimelineTest : public QObject {
    Q_OBJECT

private slots:
    void aRetryHasItsOwnAttemptAndWait() {
        const TaskId task(3);
        const Timeline timeline = timelineFrom(
            {TaskReady{1, task}, TaskStarted{2, task, firstNodeOnly}, TaskEnded{5, task},
             TaskReady{6, task}, TaskStarted{9, task, firstNodeOnly}, TaskEnded{10, task}});
        CHECK_EQUAL(timeline.attempts.size(), 2U);
        QVERIFY((timeline.attempts[0].time == Interval{2, 5} &&
                 timeline.attempts[1].time == Interval{9, 10}));
        CHECK_EQUAL(timeline.attempts[1].number, 2);
        CHECK_EQUAL(timeline.waits.size(), 2U);
        QVERIFY(
            (timeline.waits[0].time == Interval{1, 2} && timeline.waits[1].time == Interval{6, 9}));
    }

    void whatHasNotEndedLastsUntilTheLatestEvent() {
        const Timeline timeline =
            timelineFrom({TaskReady{0, TaskId(0)}, TaskStarted{0, TaskId(0), firstNodeOnly},
                          TransferStarted{1, EdgeId(0)}, TransferStarted{2, EdgeId(1)},
                          TaskReady{7, TaskId(1)}, TransferEnded{3, EdgeId(1)}});
        CHECK_EQUAL(timeline.end, 7);
        CHECK_EQUAL(timeline.attempts.at(0).time.end, 7);
        CHECK_EQUAL(timeline.transfers.at(0).time.end, 7);
        CHECK_EQUAL(timeline.transfers.at(1).time.end, 3);
        QVERIFY(timeline.waits.empty());
    }

    void coresAreNeverSharedAndNoneIsWasted() {
        for (unsigned seed = 0; seed < 200; ++seed) {
            const Trace trace(fmt::format("seed {}", seed));
            Dice dice(seed);
            const Timeline timeline = crowdedNode(dice);
            std::map<int, std::set<int>> coresBySecond;
            std::map<std::size_t, int> held;
            std::size_t busiest = 0;
            int lanes = 0;
            for (const CoreBlock& block : assignCores(timeline)) {
                const Interval time = timeline.attempts[block.attempt].time;
                held[block.attempt] += block.cores;
                lanes = std::max(lanes, block.firstCore + block.cores);
                for (int second = static_cast<int>(time.start); second < time.end; ++second) {
                    for (int core = 0; core < block.cores; ++core) {
                        QVERIFY(coresBySecond[second].insert(block.firstCore + core).second);
                    }
                    busiest = std::max(busiest, coresBySecond[second].size());
                }
            }
            CHECK_EQUAL(lanes, static_cast<int>(busiest));
            for (const Attempt& attempt : timeline.attempts) {
                CHECK_EQUAL(held[attempt.task.index()], attempt.place.cores);
            }
        }
    }
};

FORERUN_SUITE(TimelineTest)

} // namespace forerun::test

#include "timeline_test.moc"
