// Writes the fluid equations for people.
#include "core/base/text.h"
#include "core/models/pepa/fluid/fluid.h"

#include <fmt/format.h>

namespace forerun::pepa {
namespace {

/// A formula, and whether it needs brackets as a factor.
struct Written {
    std::string text;
    bool isSum = false;
    bool isPassive = false;

    std::string asFactor() const { return isSum ? '(' + text + ')' : text; }
};

class EquationWriter {
public:
    explicit EquationWriter(const System& system)
        : system_(system), terms_(system.allSlots.size()) {
        for (const Channel& channel : system.channels) {
            for (const Index move : channel.offer.moves) {
                addFlow(move, write(move).text);
            }
            for (std::size_t index = 0; const Offer::Meeting& meeting : channel.offer.meetings) {
                const std::string name = channel.offer.meetings.size() > 1
                                             ? fmt::format("{}#{}", channel.action, ++index)
                                             : channel.action;
                lines_.push_back(fmt::format("{} = {}", name, write(meeting).text));
                for (const Offer& side : meeting) {
                    share(side, name);
                }
            }
        }
        for (Index slot = 0; slot < terms_.size(); ++slot) {
            const std::string& sum = terms_[slot];
            lines_.push_back(
                fmt::format("d {}/dt = {}", nameOf(slot),
                            sum.empty() ? "0" : (sum[1] == '-' ? "-" : "") + sum.substr(3)));
        }
    }

    const std::vector<std::string>& lines() const { return lines_; }

private:
    std::string nameOf(Index slot) const {
        const Population& population = system_.populations[system_.allSlots[slot].population];
        const std::string name =
            population.name.starts_with('(') ? '[' + population.name + ']' : population.name;
        return population.ownSlots.size() == 1
                   ? name
                   : fmt::format("{}#{}", name,
                                 std::ranges::find(population.ownSlots, slot) -
                                     population.ownSlots.begin() + 1);
    }

    Written write(Index move) const {
        const Activity& activity = system_.activityOf(move);
        const Expression& rate = activity.rate.expression;
        const Written factor{toString(rate), rate.operation() >= Operation::Or &&
                                                 rate.operation() <= Operation::Subtract};
        const std::string slot = nameOf(system_.moves[move].from);
        const bool isBlocked = activity.value && *activity.value != system_.rates[move];
        return {isBlocked             ? "0"
                : rate.literal() == 1 ? slot
                                      : factor.asFactor() + " * " + slot,
                false, activity.isPassive};
    }

    Written write(const Offer::Meeting& meeting) const {
        std::vector<std::string> active;
        std::vector<std::string> passive;
        Written last;
        for (const Offer& side : meeting) {
            last = write(side);
            (last.isPassive ? passive : active).push_back(last.text);
        }
        const auto least = [](const std::vector<std::string>& parts) {
            return parts.size() == 1 ? parts.front() : fmt::format("min({})", join(parts, ", "));
        };
        if (active.empty() || passive.empty()) {
            return {least(active.empty() ? passive : active), false, active.empty()};
        }
        return {fmt::format("if({} > 0, {}, 0)", least(passive), least(active))};
    }

    Written write(const Offer& offer) const {
        std::vector<std::string> parts;
        bool isPassive = true;
        const auto add = [&](const Written& part) {
            parts.push_back(part.text);
            isPassive = isPassive && part.isPassive;
        };
        for (const Index move : offer.moves) {
            add(write(move));
        }
        for (const Offer::Meeting& meeting : offer.meetings) {
            add(write(meeting));
        }
        return {join(parts, " + "), parts.size() > 1, isPassive};
    }

    // The ways of one side split the flow as their own rates do.
    void share(const Offer& side, const std::string& flow) {
        const Written whole = write(side);
        std::string name;
        if (whole.isSum) {
            name = fmt::format("offer#{}", ++offers_);
            lines_.push_back(fmt::format("{} = {}", name, whole.text));
        }
        const auto partOf = [&](const Written& way) {
            return whole.isSum ? fmt::format("{} * {} / {}", flow, way.text, name) : flow;
        };
        for (const Index move : side.moves) {
            addFlow(move, partOf(write(move)));
        }
        for (const Offer::Meeting& meeting : side.meetings) {
            for (const Offer& inner : meeting) {
                share(inner, partOf(write(meeting)));
            }
        }
    }

    void addFlow(Index index, const std::string& flow) {
        if (const Move& move = system_.moves[index]; move.from != move.to) {
            terms_[move.from] += " - " + flow;
            terms_[move.to] += " + " + flow;
        }
    }

    const System& system_;
    std::vector<std::string> terms_; ///< For each slot.
    std::vector<std::string> lines_;
    int offers_ = 0;
};

} // namespace

std::vector<std::string> equationsOf(const System& system) {
    return EquationWriter(system).lines();
}

} // namespace forerun::pepa
