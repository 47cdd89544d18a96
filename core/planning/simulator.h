// A discrete-event simulation of a plan, with each task's time drawn from its distribution.
#pragma once

#include "core/planning/dispatcher.h"
#include "core/planning/jobs/queue_play.h"
#include "core/planning/player.h"
#include "core/planning/traffic.h"

namespace forerun {

class Simulator final : public Player {
public:
    /// `itinerary` must outlive it.
    Simulator(const Itinerary& itinerary, const Sampling& sampling);

    /// Plays the plan once more, with new draws, and returns when it ends.
    double play();
    void playBatch(std::size_t batch, std::span<double> finishes, Tally* critical) override;

    // Of the latest play.

    /// A task that was under way starts at zero.
    Interval timeOf(TaskId task) const { return {actors_[task].start, actors_[task].end}; }
    NodeRef nodeOf(TaskId task) const { return dispatcher_.nodeOf(task); }
    /// When it has its data.
    double readyTimeOf(TaskId task) const { return actors_[task].ready; }
    std::optional<double> openingOf(HoldId hold) const {
        return queues_ ? queues_->openingOf(hold) : std::nullopt;
    }
    /// Calls `visit(parent, child, time)` for each edge whose data took any time.
    template <class Visitor>
    void forEachTransfer(const Visitor& visit) const {
        for (const TaskId task : itinerary_.order) {
            for (std::uint32_t i = actors_[task].firstChild; i < actors_[task].lastChild; ++i) {
                if (children_[i].arrival > actors_[task].end) {
                    visit(task, children_[i].task,
                          Interval{actors_[task].end, children_[i].arrival});
                }
            }
        }
    }

private:
    static constexpr TaskId noTask{std::numeric_limits<std::uint32_t>::max()};

    struct Child {
        TaskId task;
        std::uint32_t slot = 0;
        double delay = 0;
        double delayApart = 0;
        double arrival = 0;
    };
    struct Actor {
        double start = 0; ///< Until it starts, when the latest of its data arrives.
        double end = 0;
        std::uint32_t firstChild = 0; ///< In `children_`.
        std::uint32_t lastChild = 0;
        std::uint32_t parents = 0;
        std::uint32_t parentsLeft = 0;
        TaskId cause = noTask; ///< What it waited for last.
        bool isPlain = true;   ///< Neither dynamic nor dragged.
        double notBefore = 0;
        double ready = 0;
    };
    struct Happening {
        enum class Kind : std::uint8_t { DataArrives, LeavesQueue, Ends };

        double time = 0;
        TaskId task;
        Kind kind = Kind::DataArrives;
    };

    void findChildren();
    double playDrawn(std::size_t rehearsal);
    void expect(const Happening& happening);
    Happening takeEarliest();
    void makeReady(TaskId task, double now);
    void submit(TaskId task, double now);
    double secondsToMove(TaskId task) const;
    void begin(TaskId task, double now);
    double send(TaskId task, const Child& child, double now);
    void end(TaskId task, double now);

    const Itinerary& itinerary_;
    Dispatcher dispatcher_;
    Draws draws_;
    std::optional<Traffic> traffic_;
    std::optional<QueuePlay> queues_;
    IdVector<TaskId, Actor> actors_;
    std::vector<Child> children_;
    std::vector<TaskId> underWay_;
    std::vector<Happening> agenda_; ///< A heap.
    std::size_t plays_ = 0;
    std::size_t rehearsal_ = 0; ///< Of the batch that is drawn.
    TaskId lastMover_ = noTask; ///< The task whose end has led to the present moment.
};

} // namespace forerun
