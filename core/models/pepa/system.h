// A model with its numbers worked out: what the exact, the fluid and the simulated analysis share.
// Its state is a count for each slot, which is a local state of one component.
#pragma once

#include "core/models/pepa/language/syntax.h"

#include <span>

namespace forerun::pepa {

using Index = std::uint32_t;

struct Slot {
    std::string state; ///< Its name, or its text if it has none.
    Index component = 0;
    Index population = 0;
    bool isStop = false;
};

/// A sequential process, or an array or a group of like ones. Its slots are in a row.
struct Component {
    std::string name;
    bool isLabelled = false; ///< The name is a group's.
    Index first = 0;
    Index end = 0;
    double size = 1;
};

/// All that are in a state of one name, in whichever component.
struct Population {
    std::string name;
    std::vector<Index> ownSlots;

    double countIn(std::span<const double> counts) const;
};

/// A prefix of the text.
struct Activity {
    std::string action; ///< Before any hiding.
    Amount rate;        ///< For a passive one, its weight.
    bool isPassive = false;
    std::optional<double> value; ///< Absent if it depends on populations.
    Scope constants;             ///< Those that it uses.
};

/// One member of a component goes from one slot to another.
struct Move {
    Index from = 0;
    Index to = 0;
    Index activity = 0;
    bool isPassive = false;
};

/// The ways in which a part of the system can do one action: by a move alone, or in a meeting, to
/// which each of its sides brings one way of its own.
struct Offer {
    using Meeting = std::vector<Offer>;

    std::vector<Index> moves;
    std::vector<Meeting> meetings;

    bool isEmpty() const { return moves.empty() && meetings.empty(); }
    /// Its own, and then those of its meetings.
    std::vector<Index> allMoves() const;
};

struct Channel {
    std::string action;
    Offer offer; ///< Of the whole system. It is empty if the action is blocked.
};

struct System {
    std::string file;
    Scope constants;
    std::vector<Slot> allSlots;
    std::vector<double> start; ///< For each slot.
    std::vector<Component> components;
    std::vector<Population> populations;
    std::vector<Activity> activities;
    std::vector<Move> moves;
    std::vector<double> rates; ///< For each move, at the start.
    /// The moves whose rates depend on populations.
    std::vector<Index> changeable;
    std::vector<Channel> channels; ///< By name.
    Warnings warnings;

    const Activity& activityOf(Index move) const { return activities[moves[move].activity]; }
    /// Sets the rates of the changeable moves. Throws `InputError` for one that is negative.
    void adjust(std::span<const double> counts, std::span<double> ratesOfMoves) const;
    /// The members of the components that can be in it.
    double capacityOf(const Population& population) const;
    /// "Job[3], Node2, Server"
    std::string describe(std::span<const double> counts) const;
    /// Throws the `InputError` for a passive move that has met no active one.
    [[noreturn]] void refuseLonePassive(Index move) const;
};

struct Settings {
    Scope values;                     ///< They replace the definitions of constants.
    std::vector<std::string> without; ///< Actions that never happen.
};

inline constexpr std::size_t mostSlots = 200'000;
inline constexpr std::size_t mostMoves = 2'000'000;
inline constexpr double largestArray = 1e12;

/// Throws `InputError`.
System compile(const Syntax& syntax, const Settings& settings = {});

/// Whether the size of an array depends on that constant.
bool isInSize(const Syntax& syntax, const std::string& constant);

/// Those that a directive names, or else those whose names start with "fail", "break" or "crash".
std::vector<std::string> failureActionsOf(const Syntax& syntax);

/// An analysis has met one of its limits.
class TooLarge : public InputError {
public:
    using InputError::InputError;
};

} // namespace forerun::pepa
