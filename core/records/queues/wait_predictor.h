// Predicts a job's wait from the waits so far and from the state of the queue. It is told of each
// submission, start and end as it happens, so it cannot know the future.
#pragma once

#include "core/pool/queue.h"
#include "core/records/queues/queue_log.h"
#include "core/records/queues/sign_weights.h"
#include "core/records/queues/wait_history.h"

#include <deque>
#include <map>
#include <queue>

namespace forerun {

class WaitPredictor {
public:
    /// Counts the submissions from zero.
    using Ticket = std::size_t;

    /// The clock never goes back.
    void advanceTo(double time);
    Ticket submit(const JobAsk& ask);
    void start(Ticket ticket);
    void end(Ticket ticket);

    double now() const { return origin_.value_or(0) + now_; }
    /// How many more jobs must start before it can answer.
    std::size_t waitsLacking() const { return fewestWaits - std::min(fewestWaits, all_.size()); }
    std::size_t jobsWaiting() const { return machine_.waiting; }

    /// At least 95% of jobs start within their bound.
    std::optional<double> boundOf(const JobAsk& ask) const;
    /// The bound that a job was given as it was submitted.
    std::optional<double> boundOf(Ticket ticket) const { return entries_[ticket].bound; }
    /// Its 95th percentile is the bound. Its shape is that of like jobs' waits over their bounds.
    std::optional<WaitLaw> lawOf(const JobAsk& ask) const;

private:
    /// Sums over some jobs: all, an owner's, or those of one class.
    struct Crowd {
        std::size_t waiting = 0;
        double waitingCores = 0;
        double waitingWork = 0; ///< Core-seconds asked for.
        double submissions = 0; ///< The sum of their times.
        std::size_t started = 0;
        double recentWait = 0;

        void join(const JobAsk& ask, double time);
        void leave(const JobAsk& ask, double submitted, double time);
    };

    /// The jobs of one queue that are within a factor of four in size and in time asked for.
    struct JobClass {
        Crowd crowd;
        WaitHistory history;
        std::deque<double> ratios;
    };

    struct Owner {
        Crowd crowd;
        std::deque<Ticket> line; ///< Its first is still waiting.
    };

    struct Entry {
        JobAsk ask;
        JobClass* jobClass = nullptr;
        Owner* owner = nullptr;
        double submitted = 0;
        std::optional<double> started;
        std::optional<double> bound;
        Signs signs{};
        float importance = 0; ///< Zero once it has taught.
    };

    using Key = std::array<std::int64_t, 3>;
    using Due = std::pair<double, Ticket>;

    static Key classKeyOf(const JobAsk& ask);
    static Key ownerKeyOf(const JobAsk& ask);
    Signs signsOf(const JobAsk& ask, const JobClass& jobClass, const Owner& owner) const;
    static double withBurstMargin(double sum, const Owner& owner);
    void teach(Entry& entry, bool wasExceeded);

    double now_ = 0;
    std::optional<double> origin_; ///< Times count from the first, so that their sums stay exact.
    std::vector<Entry> entries_;
    Crowd machine_;
    double busyCores_ = 0;
    double mostBusyCores_ = 0;     ///< Which stands for the machine's size.
    double limitsOfBusyCores_ = 0; ///< The sum of the times by which they must come free.
    WaitHistory all_;
    std::deque<double> ratios_;
    std::map<std::uint32_t, WaitHistory> queues_;
    std::map<Key, JobClass> classes_;
    std::map<Key, Owner> owners_;
    SignWeights weights_;
    std::priority_queue<Due, std::vector<Due>, std::greater<>> dues_; ///< When sums are passed.
};

} // namespace forerun
