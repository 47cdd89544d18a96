#include "core/planning/finish_range.h"

#include "core/base/parallel.h"
#include "core/planning/simulator.h"
#include "core/planning/sweeper.h"

#include <thread>

namespace forerun {
namespace {

constexpr std::size_t quickWork = 4'000'000; // About 20 ms.

// Where following one constraint in a simulation counts as 1.
std::size_t workOfSample(const Itinerary& itinerary, bool isFixed) {
    constexpr std::size_t ofTask = 30;
    constexpr std::size_t gainOfSweeping = 10;
    std::size_t work = 0;
    for (const Itinerary::Leg& leg : itinerary.legs) {
        work += ofTask + leg.constraints.size();
    }
    return 1 + (isFixed ? work / gainOfSweeping : work);
}

std::unique_ptr<Player> playerFor(const Itinerary& itinerary, const Sampling& sampling,
                                  bool isFixed) {
    if (isFixed) {
        return std::make_unique<Sweeper>(itinerary, sampling);
    }
    return std::make_unique<Simulator>(itinerary, sampling);
}

IdVector<TaskId, double> sharesOf(const std::vector<Tally>& tallies, std::size_t samples) {
    IdVector<TaskId, double> shares;
    for (const TaskId task : tallies.front().ids()) {
        std::size_t count = 0;
        for (const Tally& tally : tallies) {
            count += tally[task];
        }
        shares.add(static_cast<double>(count) / static_cast<double>(samples));
    }
    return shares;
}

} // namespace

std::size_t affordableSamples(const Itinerary& itinerary, double patience) {
    return static_cast<std::size_t>(patience * quickWork) /
           workOfSample(itinerary, hasFixedOrder(itinerary));
}

Outlook outlookOf(const Itinerary& itinerary, const Sampling& sampling,
                  std::optional<double> deadline, const Progress& progress) {
    const bool isFixed = hasFixedOrder(itinerary);
    const std::size_t work = workOfSample(itinerary, isFixed);
    std::vector<double> finishes(
        sampling.samples.value_or(std::clamp<std::size_t>(3 * quickWork / work, 24, 2'000)));
    const std::size_t batches = (finishes.size() + rehearsalsInBatch - 1) / rehearsalsInBatch;
    // Each thread has its own copy of the plan, which a few batches would not repay.
    constexpr std::size_t fewestBatches = 8;
    const std::size_t shares = std::clamp<std::size_t>(
        std::min(batches / fewestBatches, work * finishes.size() * 4 / quickWork), 1,
        threadCount(sampling.threads));
    std::vector<Tally> tallies(shares, Tally(sampling.findsCritical ? itinerary.legs.size() : 0));
    const std::thread::id caller = std::this_thread::get_id();
    inParallel(shares, shares, [&](std::size_t share) {
        const Progress told = std::this_thread::get_id() == caller ? progress : progress.silent();
        const std::unique_ptr<Player> player = playerFor(itinerary, sampling, isFixed);
        for (std::size_t batch = share; batch < batches; batch += shares) {
            told.advance(batch / shares, batches / shares);
            const std::span rest = std::span(finishes).subspan(batch * rehearsalsInBatch);
            player->playBatch(batch, rest.first(std::min(rehearsalsInBatch, rest.size())),
                              sampling.findsCritical ? &tallies[share] : nullptr);
        }
    });
    Outlook outlook{.chanceCritical = sharesOf(tallies, finishes.size())};
    outlook.finishes = Samples(std::move(finishes));
    outlook.finish = outlook.finishes.range();
    outlook.finish.spreadAssumed =
        std::ranges::any_of(itinerary.legs, [&](const Itinerary::Leg& leg) {
            const std::vector<Queue::Row>& waits = itinerary.rooms[leg.place.cluster].queue.rows;
            return !leg.time.spread() || (!waits.empty() && waits.front().wait.isSpreadAssumed());
        });
    if (deadline) {
        outlook.chanceInTime = chanceWithin(outlook.finishes, *deadline);
    }
    return outlook;
}

double chanceWithin(const Samples& finishes, double deadline) {
    return finishes.shareUpTo(deadline + (1e-12 * std::abs(deadline)));
}

} // namespace forerun
