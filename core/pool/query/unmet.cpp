#include "core/pool/query/unmet.h"

#include "core/base/text.h"
#include "core/base/units.h"

#include <fmt/format.h>

#include <algorithm>

namespace forerun::query {
namespace {

bool isText(const Expression& operand) {
    return operand.operation() == Operation::Name &&
           (operand.spelling() == "Name" || operand.spelling() == "Partition");
}

// With its text in quotes again.
Expression asWritten(const Expression& formula, const Query& query) {
    const bool comparesText = std::ranges::any_of(formula.operands(), isText);
    std::vector<Expression> operands;
    for (const Expression& operand : formula.operands()) {
        const double number = comparesText ? operand.literal().value_or(-1) : -1;
        operands.push_back(
            number >= 0 && number < static_cast<double>(query.quoted.size())
                ? Expression::name(inQuotes(query.quoted[static_cast<std::size_t>(number)]))
                : asWritten(operand, query));
    }
    return operands.empty() ? formula : Expression::apply(formula.operation(), std::move(operands));
}

void addClauses(const Expression& condition, std::vector<Expression>& clauses) {
    if (condition.operation() != Operation::And) {
        clauses.push_back(condition);
        return;
    }
    for (const Expression& operand : condition.operands()) {
        addClauses(operand, clauses);
    }
}

// What the clusters do have of the clause's one attribute.
std::string rangeIn(const Expression& clause, const std::vector<Scope>& clusters) {
    const std::vector<std::string> names = clause.names();
    if (names.size() != 1 || isText(Expression::name(names.front()))) {
        return "";
    }
    std::vector<double> values;
    for (const Scope& cluster : clusters) {
        if (const auto value = cluster.find(names.front())) {
            values.push_back(*value);
        }
    }
    if (values.empty()) {
        return ": it is unknown for all";
    }
    const auto shown = [&](double value) {
        return value == unlimited          ? "unlimited"
               : names.front() == "Memory" ? formatMemory(value)
               : names.front() == "Wait"   ? formatDuration(value)
                                           : formatNumber(value);
    };
    const auto [least, most] = std::ranges::minmax(values);
    return least == most ? fmt::format(": it is {}", shown(most))
                         : fmt::format(": it goes from {} to {}", shown(least), shown(most));
}

} // namespace

std::string whyNoClusterMeets(const Expression& condition, const Pool& pool, const Query& query) {
    std::vector<Scope> left;
    for (const Cluster& cluster : pool.clusters) {
        if (cluster.available) {
            left.push_back(attributesOf(cluster, query));
        }
    }
    if (left.empty()) {
        return "no cluster is available";
    }
    const std::size_t all = left.size();
    std::vector<Expression> clauses;
    addClauses(condition, clauses);
    for (const Expression& clause : clauses) {
        const auto fails = [&](const Scope& cluster) { return !holdsFor(clause, cluster); };
        if (std::ranges::all_of(left, fails)) {
            return fmt::format("no cluster {}has {}{}",
                               left.size() < all ? "that meets the clauses before it " : "",
                               toString(asWritten(clause, query)), rangeIn(clause, left));
        }
        std::erase_if(left, fails);
    }
    return "";
}

} // namespace forerun::query
