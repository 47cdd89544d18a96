// How an attempt, or one of its ranks, has kept its contract over time. Times are the run's.
#pragma once

#include "core/contracts/signatures/signature.h"
#include "core/execution/run/history.h"
#include "core/execution/streams/trail.h"

namespace forerun {

struct StreamId {
    AttemptId attempt;
    std::optional<int> rank; ///< Absent for the attempt as a whole.

    auto operator<=>(const StreamId&) const = default;
};

/// A violation, as it concerns one stream.
struct Alarm {
    Interval time; ///< Without an end while it stands.
    Clause clause = Clause::Time;
    Cause cause = Cause::Unknown;
    bool isOwn = true; ///< If not, it names other ranks than this one.
};

struct DatedSignature {
    double since = 0;
    Signature signature;
};

struct Stream {
    StreamId id;
    int pid = 0; ///< A rank's, if it is known.
    double started = 0;
    std::optional<double> ended;
    double patience = 0; ///< How long after its last reading the next may still be on its way.
    std::optional<float> worstOutput;

    Trail<Ruling> rulings; ///< The worst of its clauses, and for an attempt of its ranks too.
    std::map<Clause, Trail<Level>> levels;
    Trail<Mark> marks;
    std::shared_ptr<const std::vector<DatedSignature>> signatures; ///< The attempt's; may be null.
    std::vector<Alarm> alarms;

    /// Nothing where it is silent.
    std::optional<float> outputAt(double time) const;
    /// Null if none was known by then.
    const Signature* signatureAt(double time) const;
    /// The parts of its life up to `now` of which nothing is known, as far as they meet `window`.
    std::vector<Interval> silences(Interval window, double now) const;
};

/// A stretch of one stream that is wanted in more detail than its trails have kept.
struct CloseUp {
    StreamId id;
    Interval time;

    bool operator==(const CloseUp&) const = default;
};

/// The one that serves to look at `window`. It is `present` for as long as that will do.
std::optional<CloseUp> closeUpFor(const Stream& stream, Interval window,
                                  const std::optional<CloseUp>& present);

struct StreamSet {
    std::vector<Stream> streams; ///< By id.
    std::vector<ViolationFacts> violations;
    double now = 0;
    std::size_t attemptsLeftOut = 0;

    /// Null if it is not among them.
    const Stream* find(const StreamId& id) const;
    /// The attempt's own stream, and then those of its ranks.
    std::span<const Stream> of(AttemptId attempt) const;
};

/// The worst first.
enum class Standing : std::uint8_t {
    Violated,
    Slow,   ///< Its output is bad, and the policy has not raised a violation for it.
    HeldUp, ///< The same, while another rank is to blame.
    NoData,
    Kept,
    Ended,
    NotStarted,
};

struct StreamState {
    const Stream* stream = nullptr;
    Standing standing = Standing::NoData;
    std::optional<float> output; ///< Once it has ended, the worst that it had.
    const Alarm* alarm =
        nullptr; ///< The latest of its own so far; while violated, one that stands.
};

StreamState stateAt(const Stream& stream, double time);
/// The worst first. Small changes of output do not change the order.
std::vector<StreamState> statesAt(const StreamSet& set, double time);

} // namespace forerun
