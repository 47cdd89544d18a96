#include "core/records/queues/wait_predictor.h"

#include <algorithm>
#include <cmath>

namespace forerun {
namespace {

template <class Map>
const typename Map::mapped_type& foundOrNew(const Map& map, const typename Map::key_type& key) {
    static const typename Map::mapped_type fresh;
    const auto found = map.find(key);
    return found == map.end() ? fresh : found->second;
}

void keepRatio(std::deque<double>& ratios, double ratio) {
    ratios.push_back(ratio);
    if (ratios.size() > mostWaitsKept) {
        ratios.pop_front();
    }
}

} // namespace

void WaitPredictor::Crowd::join(const JobAsk& ask, double time) {
    ++waiting;
    waitingCores += ask.cores;
    waitingWork += ask.cores * ask.limit;
    submissions += time;
}

void WaitPredictor::Crowd::leave(const JobAsk& ask, double submitted, double time) {
    constexpr std::size_t recent = 10;
    --waiting;
    waitingCores -= ask.cores;
    waitingWork = std::max(0.0, waitingWork - (ask.cores * ask.limit));
    submissions -= submitted;
    recentWait +=
        (time - submitted - recentWait) / static_cast<double>(std::min(++started, recent));
}

WaitPredictor::Key WaitPredictor::classKeyOf(const JobAsk& ask) {
    return {ask.queue, std::ilogb(ask.cores) / 2, std::ilogb(ask.limit + 1) / 2};
}

// Where the log names no users, like jobs are the best guess at who sends a burst.
WaitPredictor::Key WaitPredictor::ownerKeyOf(const JobAsk& ask) {
    return ask.owner ? Key{-1, *ask.owner} : classKeyOf(ask);
}

Signs WaitPredictor::signsOf(const JobAsk& ask, const JobClass& jobClass,
                             const Owner& owner) const {
    const double pooled = all_.bound().value();
    const double alike =
        jobClass.history.boundOr(foundOrNew(queues_, ask.queue).bound().value_or(pooled));
    const double capacity = std::max(mostBusyCores_, ask.cores);
    const double size = std::sqrt(ask.cores / capacity);
    const double ifBlocked = busyCores_ + ask.cores > capacity ? size : 0;
    const double ifCrowded = busyCores_ + machine_.waitingCores + ask.cores > capacity ? size : 0;
    const auto ahead = static_cast<double>(owner.crowd.waiting);
    const Crowd& peers = jobClass.crowd;
    const std::array<double, signCount> signs{
        // The waits so far.
        pooled, alike, std::sqrt(alike * ask.limit), peers.recentWait, owner.crowd.recentWait,
        // How long those that still wait have waited.
        peers.waiting > 0 ? now_ - (peers.submissions / static_cast<double>(peers.waiting)) : 0,
        owner.line.empty() ? 0 : now_ - entries_[owner.line.front()].submitted,
        // The work that is ahead of it.
        size * machine_.waitingWork / capacity,
        ifBlocked * (limitsOfBusyCores_ - (busyCores_ * now_)) / capacity, ifCrowded * ask.limit,
        // Its owner's own part of that.
        owner.crowd.waitingWork / capacity, std::log1p(ahead) * ask.limit,
        std::sqrt(ahead) * pooled / 10};
    Signs result;
    std::ranges::transform(signs, result.begin(),
                           [](double sign) { return static_cast<float>(std::max(0.0, sign)); });
    return result;
}

// The jobs of a burst meet one fate, so one miss there is hundreds. Logs count in whole seconds.
double WaitPredictor::withBurstMargin(double sum, const Owner& owner) {
    constexpr double margin = 0.2;
    return std::ceil(sum * (1 + (margin * std::log1p(static_cast<double>(owner.crowd.waiting)))));
}

void WaitPredictor::teach(Entry& entry, bool wasExceeded) {
    if (entry.importance > 0) {
        weights_.learn(entry.signs, wasExceeded, std::exchange(entry.importance, 0));
    }
}

void WaitPredictor::advanceTo(double time) {
    origin_ = origin_.value_or(time);
    now_ = std::max(now_, time - *origin_);
    for (; !dues_.empty() && dues_.top().first < now_; dues_.pop()) {
        teach(entries_[dues_.top().second], true);
    }
}

WaitPredictor::Ticket WaitPredictor::submit(const JobAsk& ask) {
    const Ticket ticket = entries_.size();
    Entry entry{ask, &classes_[classKeyOf(ask)], &owners_[ownerKeyOf(ask)], now_};
    if (waitsLacking() == 0) {
        entry.signs = signsOf(ask, *entry.jobClass, *entry.owner);
        const double sum = weights_.sumOf(entry.signs);
        entry.bound = withBurstMargin(sum, *entry.owner);
        entry.importance = 1 / std::sqrt(1 + static_cast<float>(entry.owner->crowd.waiting));
        dues_.emplace(now_ + sum, ticket);
    }
    for (Crowd* crowd : {&machine_, &entry.jobClass->crowd, &entry.owner->crowd}) {
        crowd->join(ask, now_);
    }
    entry.owner->line.push_back(ticket);
    entries_.push_back(entry);
    return ticket;
}

void WaitPredictor::start(Ticket ticket) {
    Entry& entry = entries_[ticket];
    const double wait = now_ - entry.submitted;
    entry.started = now_;
    teach(entry, false);
    for (WaitHistory* history : {&all_, &queues_[entry.ask.queue], &entry.jobClass->history}) {
        history->add(wait);
    }
    if (entry.bound > 0) {
        keepRatio(ratios_, wait / *entry.bound);
        keepRatio(entry.jobClass->ratios, wait / *entry.bound);
    }
    for (Crowd* crowd : {&machine_, &entry.jobClass->crowd, &entry.owner->crowd}) {
        crowd->leave(entry.ask, entry.submitted, now_);
    }
    for (std::deque<Ticket>& line = entry.owner->line;
         !line.empty() && entries_[line.front()].started;) {
        line.pop_front();
    }
    busyCores_ += entry.ask.cores;
    limitsOfBusyCores_ += entry.ask.cores * (now_ + entry.ask.limit);
    mostBusyCores_ = std::max(mostBusyCores_, busyCores_);
}

void WaitPredictor::end(Ticket ticket) {
    const Entry& entry = entries_[ticket];
    busyCores_ -= entry.ask.cores;
    limitsOfBusyCores_ -= entry.ask.cores * (entry.started.value() + entry.ask.limit);
}

std::optional<double> WaitPredictor::boundOf(const JobAsk& ask) const {
    if (waitsLacking() > 0) {
        return std::nullopt;
    }
    const JobClass& jobClass = foundOrNew(classes_, classKeyOf(ask));
    // A job of nobody in particular is taken to have fared as others have, not to have never
    // waited.
    Owner anybody;
    anybody.crowd.recentWait =
        ask.owner ? 0 : (jobClass.crowd.started > 0 ? jobClass.crowd : machine_).recentWait;
    const auto known = owners_.find(ownerKeyOf(ask));
    const Owner& owner = known != owners_.end() ? known->second : anybody;
    return withBurstMargin(weights_.sumOf(signsOf(ask, jobClass, owner)), owner);
}

std::optional<WaitLaw> WaitPredictor::lawOf(const JobAsk& ask) const {
    constexpr std::size_t enough = 30;
    constexpr double levelOfBound = 0.95;
    const auto bound = boundOf(ask);
    if (!bound) {
        return std::nullopt;
    }
    const std::deque<double>& own = foundOrNew(classes_, classKeyOf(ask)).ratios;
    const std::deque<double>& ratios = own.size() >= enough ? own : ratios_;
    // The first jobs had no bound to be measured by, so at first the waits themselves tell.
    const bool hasRatios = ratios.size() >= enough;
    const Samples shape(hasRatios ? std::vector(ratios.begin(), ratios.end()) : all_.waits());
    const double scale = hasRatios ? *bound : 1;
    WaitLaw::Quantiles quantiles;
    std::ranges::transform(WaitLaw::levels, quantiles.begin(), [&](double level) {
        const double wait = std::round(scale * shape.quantile(level));
        return level > levelOfBound   ? std::max(wait, *bound)
               : level < levelOfBound ? std::min(wait, *bound)
                                      : *bound;
    });
    return WaitLaw(quantiles);
}

} // namespace forerun
