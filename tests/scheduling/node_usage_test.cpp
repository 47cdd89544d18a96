// The search for gaps on a node, against trying every whole second.
#include "core/scheduling/node_usage.h"
#include "tests/support/checks.h"
#include "tests/support/random_cases.h"

namespace forerun::test {
namespace {

struct Booking {
    int start;
    int end;
    Resources need;
};

constexpr Resources nodeCapacity{4, 8};

bool fitsAmong(const std::vector<Booking>& bookings, Resources extra, const auto& counts) {
    for (const Booking& booking : bookings) {
        if (counts(booking)) {
            extra = {extra.cores + booking.need.cores, extra.memory + booking.need.memory};
        }
    }
    return extra.cores <= nodeCapacity.cores && extra.memory <= nodeCapacity.memory;
}

// Usage rises only where a booking starts. One of no length needs room among those across it.
bool allFit(const std::vector<Booking>& bookings) {
    return std::ranges::all_of(bookings, [&](const Booking& one) {
        const bool instant = one.start == one.end;
        return fitsAmong(bookings, instant ? one.need : Resources(), [&](const Booking& other) {
            return other.end > one.start &&
                   (instant ? other.start < one.start : other.start <= one.start);
        });
    });
}

} // namespace

class NodeUsageTest : public QObject {
    Q_OBJECT

private slots:
    void findsTheFirstStartThatFits() {
        for (unsigned seed = 0; seed < 300; ++seed) {
            const Trace trace(fmt::format("seed {}", seed));
            Dice dice(seed);
            NodeUsage usage(nodeCapacity);
            std::vector<Booking> bookings;
            for (int count = 0; count < 25; ++count) {
                const int earliest = dice.between(0, 30);
                const int length = dice.between(0, 5);
                const Resources need{dice.between(1, 4), dice.pick({0.0, 1.0, 3.0, 8.0})};
                bookings.push_back({earliest, earliest + length, need});
                while (!allFit(bookings)) {
                    ++bookings.back().start;
                    ++bookings.back().end;
                }
                const double start = usage.earliestStart(earliest, length, need);
                CHECK_EQUAL(start, bookings.back().start);
                usage.reserve({start, start + length}, need);
            }
        }
    }

    void waitsOutANodeThatStartedTasksOverfill() {
        NodeUsage usage({1, 8});
        usage.reserve({0, 5}, {1, 0});
        usage.reserve({2, 9}, {2, 0});
        CHECK_EQUAL(usage.earliestStart(1, 1, {1, 0}), 9);
    }
};

FORERUN_SUITE(NodeUsageTest)

} // namespace forerun::test

#include "node_usage_test.moc"
