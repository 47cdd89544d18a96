// The random times of a plan's tasks and transfers, drawn for several rehearsals at once.
#pragma once

#include "core/math/normal_scores.h"
#include "core/planning/itinerary.h"
#include "core/planning/sampling.h"

#include <array>

namespace forerun {

inline constexpr std::size_t rehearsalsInBatch = 8;
/// One value for each rehearsal of a batch. It fills a cache line.
struct alignas(64) Batched : std::array<double, rehearsalsInBatch> {};

/// Tasks of a kind share the draw for the doubt in their model, and each has its own for noise.
/// Draws go by task and not by place, so two plans of one workflow meet the same luck.
class Draws {
public:
    Draws(const Itinerary& itinerary, const Sampling& sampling);

    /// A batch is the same whichever were drawn before it.
    void draw(std::size_t batch);

    /// For a task that is under way, what is left. The caller may overwrite it.
    Batched& secondsOf(TaskId task) { return seconds_[task]; }

    /// Where the factor is for each of the task's constraints. All exact delays share a slot.
    std::vector<std::uint32_t> slotsOf(TaskId task, const Itinerary::Leg& leg) const;
    const Batched& factorAt(std::uint32_t slot) const { return factors_[slot]; }

private:
    struct Law {
        double median = 0;
        float noise = 0; ///< Standard deviations of the logarithm, as is `doubt`.
        float doubt = 0;
        KindId kind;
        std::uint32_t firstSlot = 0;
    };
    struct UnderWay {
        TaskId task;
        double elapsed = 0;
    };

    struct Exposed {
        TaskId task;
        Hazard hazard;
    };

    void drawFailures(std::size_t batch, const Exposed& exposed, NormalScores& source);
    bool isDrawn(const Constraint& constraint) const;

    std::uint64_t seed_;
    bool tasksRoam_;
    IdVector<TaskId, Law> laws_;
    std::vector<Law> lawsOfFactors_;
    std::vector<UnderWay> underWay_;
    std::vector<Exposed> exposed_;
    IdVector<KindId, std::array<float, rehearsalsInBatch>> scoresOfKinds_;
    IdVector<TaskId, Batched> seconds_;
    std::vector<Batched> factors_;
};

/// The median of the work that a rehearsal leaves to a task that is under way, without its drag.
double medianRestOf(const Itinerary::Leg& leg, double assumedSpread);

} // namespace forerun
