#include "core/models/layered/exchange.h"

#include "core/base/text.h"
#include <algorithm>
#include <array>
#include <fmt/format.h>
#include <utility>

namespace forerun::layered {
namespace {

class Exchange {
public:
    Exchange(const std::vector<std::vector<Deed>>& deeds, const Network& network,
             const SpanListener& listener)
        : deeds_(deeds), network_(network), listener_(listener), ranks_(deeds.size()) {}

    double run() {
        for (int rank = static_cast<int>(ranks_.size()); rank-- > 0;) {
            ready_.push_back(rank);
        }
        while (!ready_.empty()) {
            const int rank = ready_.back();
            ready_.pop_back();
            advance(rank);
        }
        requireDone();
        const double end = std::ranges::max_element(ranks_, {}, &Rank::clock)->clock;
        for (int rank = 0; std::cmp_less(rank, ranks_.size()); ++rank) {
            spend(rank, Activity::Waiting, end);
        }
        return end;
    }

private:
    struct Message {
        int from = 0;
        double start = 0;
        const Deed* deed = nullptr;
    };
    struct Rank {
        std::size_t next = 0;
        double clock = 0;
        double portFree = 0;
        int awaited = -1;
        std::vector<Message> inbox;
    };

    const Supply& supplyBetween(int one, int other) const {
        return one / network_.coresOfNode == other / network_.coresOfNode ? network_.local
                                                                          : network_.remote;
    }

    void spend(int rank, Activity activity, double until) {
        if (double& clock = ranks_[rank].clock; until > clock) {
            listener_(rank, activity, std::exchange(clock, until), until);
        }
    }

    bool receive(int rank, int from) {
        Rank& own = ranks_[rank];
        const auto message = std::ranges::find(own.inbox, from, &Message::from);
        if (message == own.inbox.end()) {
            own.awaited = from;
            return false;
        }
        const Supply& supply = supplyBetween(rank, from);
        own.portFree =
            std::max(own.portFree, message->start) + (message->deed->amount / supply.bandwidth);
        spend(rank, Activity::Waiting, message->start);
        spend(rank, Activity::Communicating, own.portFree + supply.latency);
        own.inbox.erase(message);
        return true;
    }

    void advance(int rank) {
        for (Rank& own = ranks_[rank]; own.next < deeds_[rank].size(); ++own.next) {
            const Deed& deed = deeds_[rank][own.next];
            if (deed.kind == Deed::Kind::Busy) {
                spend(rank, deed.activity, own.clock + deed.amount);
            } else if (deed.kind == Deed::Kind::Send) {
                Rank& peer = ranks_[deed.peer];
                peer.inbox.push_back({rank, own.clock, &deed});
                if (peer.awaited == rank) {
                    peer.awaited = -1;
                    ready_.push_back(deed.peer);
                }
                spend(rank, Activity::Communicating,
                      own.clock + (deed.amount / supplyBetween(rank, deed.peer).bandwidth));
            } else if (!receive(rank, deed.peer)) {
                return;
            }
        }
    }

    // From the first rank that is stuck, it follows the waits until they close a circle or end.
    void requireDone() const {
        constexpr std::size_t mostNamed = 8;
        std::vector<int> chain;
        std::vector<std::string> waits;
        const auto stuck =
            std::ranges::find_if(ranks_, [](const Rank& rank) { return rank.awaited >= 0; });
        for (auto rank = static_cast<int>(stuck - ranks_.begin());
             stuck != ranks_.end() && std::ranges::count(chain, rank) == 0 &&
             chain.size() < mostNamed;
             rank = ranks_[rank].awaited) {
            chain.push_back(rank);
            if (ranks_[rank].awaited < 0) {
                waits.back() += ", which has ended";
                break;
            }
            waits.push_back(fmt::format("rank {} waits for rank {}", rank, ranks_[rank].awaited));
        }
        if (!chain.empty()) {
            throw InputError(*deeds_[chain.front()][stuck->next].place,
                             fmt::format("the template deadlocks on {}: {}",
                                         counted(ranks_.size(), "rank"), join(waits, ", ")),
                             "give each 'receive' a 'send' that can come before it");
        }
        for (const Rank& rank : ranks_) {
            if (!rank.inbox.empty()) {
                const Message& lost = rank.inbox.front();
                throw InputError(*lost.deed->place,
                                 fmt::format("rank {} never receives what rank {} sends here",
                                             lost.deed->peer, lost.from),
                                 "give each 'send' its 'receive'");
            }
        }
    }

    const std::vector<std::vector<Deed>>& deeds_;
    const Network& network_;
    const SpanListener& listener_;
    std::vector<Rank> ranks_;
    std::vector<int> ready_;
};

} // namespace

std::string_view nameOf(Activity activity) {
    constexpr std::array names{"computing", "communicating", "waiting"};
    return names[static_cast<std::size_t>(activity)];
}

double play(const std::vector<std::vector<Deed>>& ranks, const Network& network,
            const SpanListener& listener) {
    return Exchange(ranks, network, listener).run();
}

} // namespace forerun::layered
