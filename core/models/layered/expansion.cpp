#include "core/models/layered/expansion.h"

#include "core/base/amount_limits.h"
#include "core/base/text.h"
#include "core/base/units.h"
#include "core/models/layered/evaluation.h"
#include <fmt/format.h>

namespace forerun::layered {
namespace {

class Expander {
public:
    Expander(const Objects& objects, int ranks, Effort effort, const Progress& progress)
        : objects_(objects), ranks_(ranks), effort_(effort), progress_(progress) {}

    Expansion run(const Call& call, const Scope& scope) && {
        for (rank_ = 0; rank_ < ranks_; ++rank_) {
            expansion_.ranks.emplace_back();
            use(call, scope);
        }
        return std::move(expansion_);
    }

private:
    void use(const Call& call, const Scope& outer) {
        Scope scope{{std::string(rankName), rank_}, {std::string(ranksName), ranks_}};
        for (const auto& [name, formula] : call.arguments) {
            scope.set(name, valueOf(formula.value(), outer, call.place));
        }
        carryOut(objects_.templates.find(call.name)->body, scope);
    }

    void count(const Location& place) {
        progress_.check();
        if (++statements_ > mostStatements) {
            throw InputError(place,
                             fmt::format("the template takes more than {} statements on {}",
                                         formatNumber(mostStatements), counted(ranks_, "rank")),
                             "use fewer and larger pieces, or a 'repeat' in the application");
        }
    }

    int peerOf(const Action& action, const Scope& scope) const {
        const double peer = valueOf(action.formulas.back(), scope, action.place);
        if (peer < 0 || peer >= ranks_ || peer != std::floor(peer)) {
            throw InputError(
                action.place,
                fmt::format("rank {} of {} names rank {}", rank_, ranks_, formatNumber(peer)),
                "keep to whole numbers from 0 to ranks - 1, with 'if' or 'mod'");
        }
        return static_cast<int>(peer);
    }

    void carryOut(const std::vector<Action>& actions, Scope& scope) {
        for (const Action& action : actions) {
            count(action.place);
            carryOut(action, scope);
        }
    }

    void carryOut(const Action& action, Scope& scope) {
        const auto first = [&](bool isAmount = false) {
            return valueOf(action.formulas.front(), scope, action.place, isAmount);
        };
        std::vector<Deed>& deeds = expansion_.ranks.back();
        switch (action.kind) {
        case Action::Kind::Let:
            return scope.set(action.name, first());
        case Action::Kind::Require:
            return require(action, scope);
        case Action::Kind::If:
            return carryOut(first() != 0 ? action.body : action.otherwise, scope);
        case Action::Kind::For:
            for (double value = first(),
                        last = valueOf(action.formulas.back(), scope, action.place);
                 value <= last; ++value) {
                count(action.place);
                scope.set(action.name, value);
                carryOut(action.body, scope);
            }
            return;
        case Action::Kind::Compute:
            expansion_.shares += first(true);
            deeds.push_back({.amount = first() * effort_.computing});
            if (effort_.communicating > 0) {
                deeds.push_back({.activity = Activity::Communicating,
                                 .amount = first() * effort_.communicating});
            }
            return;
        case Action::Kind::Send:
            ++expansion_.messages;
            expansion_.bytes += first(true);
            return deeds.push_back({Deed::Kind::Send, Activity::Communicating,
                                    peerOf(action, scope), first(), &action.place});
        case Action::Kind::Receive:
            return deeds.push_back({Deed::Kind::Receive, Activity::Communicating,
                                    peerOf(action, scope), 0, &action.place});
        default:
            return use(action.call, scope);
        }
    }

    const Objects& objects_;
    int ranks_;
    Effort effort_;
    const Progress& progress_;
    int rank_ = 0;
    std::size_t statements_ = 0;
    Expansion expansion_;
};

} // namespace

double valueOf(const Expression& formula, const Scope& scope, const Location& place,
               bool isAmount) {
    const double value = forerun::evaluate(formula, scope).value_or(NAN);
    if (!(std::abs(value) <= largestAmount) || (isAmount && value < 0)) {
        throw InputError(
            place, fmt::format("{} comes to {}", inQuotes(toString(formula)), formatNumber(value)),
            "give values that the program could run with, or rule these out with 'require'");
    }
    return value;
}

void require(const Action& action, const Scope& scope) {
    if (valueOf(action.formulas.front(), scope, action.place) == 0) {
        throw Unmet("it runs only where " + toString(action.formulas.front()));
    }
}

Expansion expand(const Objects& objects, const Call& call, const Scope& scope, Effort effort,
                 const Progress& progress) {
    return Expander(objects, static_cast<int>(scope.find(ranksName).value()), effort, progress)
        .run(call, scope);
}

} // namespace forerun::layered
