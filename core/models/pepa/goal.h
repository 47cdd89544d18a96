// What a passage time is the time until.
#pragma once

#include "core/models/pepa/system.h"

namespace forerun::pepa {

struct Goal {
    std::string text;      ///< "1,000 in Finished", "the first response"
    Population population; ///< It has no slots if the goal is an action.
    double count = 1;
    std::optional<Index> channel;

    bool isReachedIn(std::span<const double> counts) const {
        return !channel && population.countIn(counts) >= count;
    }
};

/// "Finished" is all that can be in that state, "Finished=900" so many, and any other name the
/// first time that the action happens. Throws `InputError`.
Goal goalOf(const System& system, std::string_view text, const Location& place = {});

/// The one that a directive names, or else that all are in the only state that stops.
std::optional<Goal> usualGoalOf(const Syntax& syntax, const System& system);

/// Throws `InputError`.
Index channelOf(const System& system, std::string_view action);

} // namespace forerun::pepa
