#include "core/contracts/blame.h"

#include "core/base/text.h"
#include "core/base/units.h"
#include "core/contracts/diagnosis.h"

#include <algorithm>
#include <fmt/format.h>

namespace forerun {
namespace {

Explanation explainLag(const Lag& lag, Delay delay, const Exertion& lately) {
    switch (delay) {
    case Delay::Contention:
        return {Cause::CpuContention,
                fmt::format("other load leaves it {} of the CPU time that it is ready to use",
                            formatPercent(1 / (1 + lag.now.waitRatio)))};
    case Delay::Work:
        return {Cause::MoreWork,
                fmt::format("it computes {} times as long, and nothing holds it up",
                            formatNumber(lag.now.cpu / lag.usual.cpu))};
    case Delay::OtherRanks:
        return {Cause::Network,
                fmt::format("it spends {} of its time in MPI, and no rank is behind",
                            formatPercent(lag.now.mpi / lag.now.seconds))};
    case Delay::Stall:
        break;
    }
    return explainEffort(lately);
}

} // namespace

Delay Lag::delay(double tellingShare) const {
    const double excess = now.seconds - usual.seconds;
    // By the ratio, since a rank that spins in MPI for longer also waits for its core for longer.
    if ((now.waitRatio - usual.waitRatio) * std::min(now.cpu, now.seconds) >=
        excess * tellingShare) {
        return Delay::Contention;
    }
    if ((now.cpu - usual.cpu) * (1 + usual.waitRatio) >= excess / 2) {
        return Delay::Work;
    }
    return now.mpi - usual.mpi >= excess / 2 ? Delay::OtherRanks : Delay::Stall;
}

std::string describeRanks(std::span<const int> ranks) {
    constexpr std::size_t mostNamed = 4;
    if (ranks.size() == 1) {
        return fmt::format("rank {}", ranks.front());
    }
    const std::size_t listed = std::min(ranks.size(), mostNamed) - 1;
    return fmt::format("ranks {} and {}", fmt::join(ranks.first(listed), ", "),
                       ranks.size() > mostNamed ? fmt::format("{} more", ranks.size() - listed)
                                                : std::to_string(ranks.back()));
}

Breach diagnoseLags(Clause clause, std::span<const Lag> lags, std::size_t rankCount,
                    const Exertion& lately) {
    // Ranks that are slowed by turns each explain a small part, and seem to wait for the network.
    constexpr double shareByTurns = 0.1;
    const bool allWait =
        std::ranges::all_of(lags, [](const Lag& lag) { return lag.delay() >= Delay::Stall; });
    const auto delayOf = [&](const Lag& lag) {
        return allWait ? lag.delay(shareByTurns) : lag.delay();
    };
    const Lag& worst = *std::ranges::min_element(
        lags, {}, [&](const Lag& lag) { return std::pair(delayOf(lag), -lag.slowdown()); });
    const Delay delay = delayOf(worst);
    const Explanation explanation = explainLag(worst, delay, lately);
    Breach breach{.clause = clause, .cause = explanation.cause, .slowdown = worst.slowdown()};
    for (const Lag& lag : lags) {
        if (rankCount > 1 && delayOf(lag) == delay && delay != Delay::OtherRanks) {
            breach.ranks.push_back(lag.rank);
        }
    }
    const std::size_t waiting = breach.ranks.empty() ? 0 : lags.size() - breach.ranks.size();
    breach.evidence = fmt::format(
        "{} goes {} times slower than {}: {}{}{}.",
        rankCount > 1 ? fmt::format("Rank {}", worst.rank) : "It", formatNumber(worst.slowdown()),
        clause == Clause::Signature ? "its signature says" : "promised", explanation.words,
        breach.ranks.size() > 1 ? "; this holds for " + describeRanks(breach.ranks) : "",
        waiting > 0 ? fmt::format("; {} only held up by that",
                                  waiting == 1 ? "1 rank is" : counted(waiting, "rank") + " are")
                    : "");
    return breach;
}

} // namespace forerun
