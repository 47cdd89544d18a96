#include "core/planning/draws.h"

#include "core/math/normal_scores.h"

#include <Eigen/Core>

#include <numbers>

namespace forerun {
namespace {

using Scores = Eigen::Array<float, rehearsalsInBatch, 1>;

// A task that has outlasted its range has shown its model wrong. By that model it would be about to
// end for ever, so its time so far becomes the scale instead.
Distribution timeGivenElapsed(const Itinerary::Leg& leg, double assumedSpread) {
    constexpr double overdueScore = 2;
    constexpr double overdueSpread = 0.5;
    const bool overdue = leg.elapsed > leg.time.atScore(overdueScore, assumedSpread);
    return overdue ? Distribution(*leg.elapsed, overdueSpread) : leg.time;
}

/// Scores for so many laws are drawn before any is used: read straight after being written one by
/// one, they would stall the vector unit.
constexpr std::size_t lawsAtOnce = 64;

// Single precision is plenty for the random factor, and leaves an exact time exact.
template <class Law, class KindScores>
void drawLogNormals(std::span<const Law> laws, const KindScores& ofKinds, NormalScores& source,
                    Batched* values) {
    Eigen::Array<float, rehearsalsInBatch, lawsAtOnce> room;
    for (std::size_t first = 0; first < laws.size(); first += lawsAtOnce) {
        const std::span<const Law> some =
            laws.subspan(first, std::min(lawsAtOnce, laws.size() - first));
        source.fill({room.data(), some.size() * rehearsalsInBatch});
        for (Eigen::Index index = 0; const Law& law : some) {
            auto scores = room.col(index++);
            scores = (law.noise * scores) +
                     (law.doubt * Eigen::Map<const Scores>(ofKinds[law.kind].data()));
        }
        Eigen::Map<Eigen::ArrayXf, Eigen::Aligned16> factors(room.data(),
                                                             std::ssize(some) * rehearsalsInBatch);
        factors = factors.exp();
        for (Eigen::Index index = 0; const Law& law : some) {
            const double median = law.median;
            for (double& value : *values++) {
                value = median * room(index++);
            }
        }
    }
}

} // namespace

double medianRestOf(const Itinerary::Leg& leg, double assumedSpread) {
    const Distribution time = timeGivenElapsed(leg, assumedSpread);
    const double elapsed = leg.elapsed.value_or(0);
    const bool isSpread = time.spread().value_or(assumedSpread) > 0 && time.mean() > 0;
    const double outlasted =
        isSpread && elapsed > 0
            ? std::erfc(-time.scoreOf(elapsed, assumedSpread) / std::numbers::sqrt2) / 2
            : 0;
    return std::max(0.0, time.quantile((1 + outlasted) / 2, assumedSpread) - elapsed);
}

Draws::Draws(const Itinerary& itinerary, const Sampling& sampling)
    : seed_(sampling.seed),
      tasksRoam_(std::ranges::any_of(itinerary.legs, &Itinerary::Leg::isDynamic)),
      lawsOfFactors_{{1}}, seconds_(itinerary.legs.size()) {
    const auto lawOf = [&](const Distribution& time) {
        const auto [noise, doubt] = time.logVariance(sampling.assumedSpread);
        return Law{time.atScore(0, sampling.assumedSpread), static_cast<float>(std::sqrt(noise)),
                   static_cast<float>(std::sqrt(doubt))};
    };
    std::size_t kinds = 1;
    for (const TaskId task : itinerary.legs.ids()) {
        const Itinerary::Leg& leg = itinerary.legs[task];
        Law law = lawOf(timeGivenElapsed(leg, sampling.assumedSpread));
        law.kind = leg.kind;
        law.firstSlot = lawsOfFactors_.size();
        laws_.add(law);
        kinds = std::max(kinds, leg.kind.index() + 1);
        for (const Constraint& constraint : leg.constraints) {
            if (isDrawn(constraint)) {
                lawsOfFactors_.push_back(lawOf(Distribution(1, constraint.spread)));
            }
        }
        if (leg.elapsed > 0) {
            underWay_.push_back({task, *leg.elapsed});
        }
        if (leg.hazard.rate > 0) {
            exposed_.push_back({task, leg.hazard});
        }
    }
    scoresOfKinds_ = decltype(scoresOfKinds_)(kinds);
    factors_.resize(lawsOfFactors_.size());
}

// An edge within one node takes no time, unless one of its tasks may leave.
bool Draws::isDrawn(const Constraint& constraint) const {
    return constraint.spread > 0 && (constraint.delay > 0 || tasksRoam_);
}

std::vector<std::uint32_t> Draws::slotsOf(TaskId task, const Itinerary::Leg& leg) const {
    std::vector<std::uint32_t> slots;
    std::uint32_t next = laws_[task].firstSlot;
    for (const Constraint& constraint : leg.constraints) {
        slots.push_back(isDrawn(constraint) ? next++ : 0);
    }
    return slots;
}

void Draws::draw(std::size_t batch) {
    NormalScores source(Random(seed_, batch));
    for (auto& scores : scoresOfKinds_) {
        source.fill(scores);
    }
    drawLogNormals(std::span<const Law>(laws_), scoresOfKinds_, source,
                   std::to_address(seconds_.begin()));
    drawLogNormals(std::span<const Law>(lawsOfFactors_), scoresOfKinds_, source, factors_.data());
    // What a task has outlasted is drawn again, and its kind's draw may be what was too short.
    for (const auto& [task, elapsed] : underWay_) {
        const Law& law = laws_[task];
        for (double& seconds : seconds_[task]) {
            while (seconds < elapsed) {
                seconds = law.median * std::exp(std::hypot(law.noise, law.doubt) * source.next());
            }
            seconds -= elapsed;
        }
    }
    for (const Exposed& exposed : exposed_) {
        drawFailures(batch, exposed, source);
    }
}

// Another attempt has noise of its own, but the model errs for it as it did before.
void Draws::drawFailures(std::size_t batch, const Exposed& exposed, NormalScores& source) {
    const Law& law = laws_[exposed.task];
    Random random(~seed_, (batch * laws_.size()) + exposed.task.index());
    for (std::size_t rehearsal = 0; double& seconds : seconds_[exposed.task]) {
        const double shared = law.doubt * scoresOfKinds_[law.kind][rehearsal++];
        seconds = exposed.hazard.drawSeconds(
            seconds, [&] { return law.median * std::exp(shared + (law.noise * source.next())); },
            random);
    }
}

} // namespace forerun
