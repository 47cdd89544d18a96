#include "core/models/pepa/constants.h"

#include "core/base/amount_limits.h"
#include "core/base/text.h"

#include <fmt/format.h>

#include <cmath>

namespace forerun::pepa {
namespace {

// "'r' is -1", or "is -1" where that would say the same twice.
std::string valueText(const Amount& amount, double value) {
    const std::string text = toString(amount.expression);
    return fmt::format("{}is {}", parseNumber(text) ? "" : inQuotes(text) + " ",
                       formatNumber(value));
}

Expression withoutPassiveWords(const Expression& expression) {
    if (expression.operation() == Operation::Name && isPassiveWord(expression.spelling())) {
        return Expression::number(1);
    }
    std::vector<Expression> operands;
    std::ranges::transform(expression.operands(), std::back_inserter(operands),
                           withoutPassiveWords);
    return operands.empty() ? expression
                            : Expression::apply(expression.operation(), std::move(operands));
}

} // namespace

Constants::Constants(const Syntax& syntax, const Scope& settings) : syntax_(syntax) {
    std::vector<std::string> known;
    for (const auto& [name, amount] : syntax.constants) {
        entries_[name].amount = &amount;
        known.push_back(name);
    }
    for (const auto& [name, body] : syntax.processes) {
        processes_.insert(identifierOf(name));
    }
    for (const auto& [name, value] : settings.entries()) {
        const auto found = entries_.find(identifierOf(name));
        if (found == entries_.end()) {
            throw InputError({syntax.file},
                             fmt::format("the model has no constant {}", inQuotes(name)),
                             known.empty() ? "define it in the model" : suggestion(name, known));
        }
        found->second.value = value;
    }
    for (const std::string& name : known) {
        resolve(entries_[name], name, 0);
    }
}

Scope Constants::all() const {
    Scope values;
    for (const auto& [name, amount] : syntax_.constants) {
        if (const Entry& entry = entries_.at(name); !entry.isPassive) {
            values.set(name, entry.value);
        }
    }
    return values;
}

void Constants::resolve(Entry& entry, const std::string& name, int depth) {
    if (entry.value) {
        return;
    }
    if (std::exchange(entry.isUnderWay, true) || depth > deepestTerm) {
        throw InputError(syntax_.at(entry.amount->spot),
                         fmt::format("the rate {} is defined by {}", inQuotes(name),
                                     depth > deepestTerm ? "too long a chain of others" : "itself"),
                         "give it a number");
    }
    const Uses uses = usesOf(*entry.amount, false, depth + 1);
    entry.isPassive = !uses.passives.empty();
    entry.value = evaluate(entry.amount->expression, uses.constants);
}

void Constants::refuseName(const Amount& amount, const std::string& name) const {
    const auto token = std::ranges::find(amount.names, name,
                                         [](const Token& one) { return identifierOf(one.text); });
    std::vector<std::string> known;
    for (const auto& [other, entry] : entries_) {
        known.push_back(other);
    }
    throw InputError(syntax_.at(token != amount.names.end() ? token->spot : amount.spot),
                     fmt::format("the rate {} is not defined", inQuotes(name)),
                     name == "immediate" ? "give an immediate action a very high rate"
                     : name.size() > 2 && closestWord(name, known)
                         ? suggestion(name, known)
                         : fmt::format("define it, as in {} = 1.0;", name));
}

Constants::Uses Constants::usesOf(const Amount& amount, bool mayCount, int depth) {
    Uses uses;
    for (const std::string& name : amount.expression.names()) {
        const auto found = entries_.find(name);
        if (found != entries_.end()) {
            resolve(found->second, name, depth);
            uses.constants.set(name, found->second.value);
        } else if (isPassiveWord(name)) {
            uses.constants.set(name, 1);
        } else if (mayCount && processes_.contains(name)) {
            uses.hasPopulations = true;
        } else {
            refuseName(amount, name);
        }
        if (found != entries_.end() ? found->second.isPassive : isPassiveWord(name)) {
            uses.passives.push_back(name);
        }
    }
    // A weighted passive rate doubles with its passive part, as "1 + infty" does not.
    Scope doubled = uses.constants;
    for (const std::string& name : uses.passives) {
        doubled.set(name, 2 * *doubled.find(name));
    }
    const auto weight = evaluate(amount.expression, uses.constants);
    if (!uses.passives.empty() && weight && evaluate(amount.expression, doubled) != 2 * *weight) {
        throw InputError(syntax_.at(amount.spot),
                         fmt::format("{} is neither a rate nor a passive one",
                                     inQuotes(toString(amount.expression))),
                         "weigh a passive rate as in 2 * infty");
    }
    return uses;
}

Activity Constants::activityOf(const Term& prefix) {
    Uses uses = usesOf(*prefix.amount, true, 0);
    Activity activity{
        prefix.name, *prefix.amount, !uses.passives.empty(), {}, std::move(uses.constants)};
    if (activity.isPassive) {
        activity.rate.expression = simplify(withoutPassiveWords(activity.rate.expression));
    }
    if (!uses.hasPopulations) {
        activity.value = rateOf(activity, activity.constants, syntax_.file);
    }
    return activity;
}

double Constants::sizeOf(const Amount& size) {
    const Uses uses = usesOf(size, false, 0);
    const double value =
        uses.passives.empty() ? evaluate(size.expression, uses.constants).value() : INFINITY;
    const double whole = std::round(value);
    const bool isCount = whole >= 0 && whole <= largestArray &&
                         std::abs(value - whole) <= 1e-9 * std::max(1.0, whole);
    if (!isCount) {
        throw InputError(syntax_.at(size.spot), fmt::format("the size {}", valueText(size, value)),
                         "make it a whole number from 0 to 1e12, as with ceil()");
    }
    return std::abs(whole);
}

double rateOf(const Activity& activity, const Scope& scope, const std::string& file) {
    const double value = evaluate(activity.rate.expression, scope).value();
    if (!isSoundAmount(value)) {
        throw InputError({file, activity.rate.spot.line, activity.rate.spot.column},
                         fmt::format("the {} {}", activity.isPassive ? "weight" : "rate",
                                     valueText(activity.rate, value)),
                         value < 0 ? "a rate cannot be negative, so make it zero or more"
                                   : "make it finite");
    }
    return value < smallestDivisor ? 0 : value;
}

} // namespace forerun::pepa
