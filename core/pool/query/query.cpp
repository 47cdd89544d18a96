#include "core/pool/query/query.h"

#include "core/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace forerun::query {

Ties Aggregate::ownTies() const {
    return {.same = kind == Kind::Cluster,
            .close = kind == Kind::TightBag,
            .highBandwidth = kind == Kind::TightBag};
}

QueryError Query::errorAt(std::size_t offset, std::string_view problem, std::string remedy) const {
    const std::string_view before = std::string_view(text).substr(0, offset);
    const auto lines = std::ranges::count(before, '\n');
    const std::size_t column = 1 + characterCount(before.substr(before.rfind('\n') + 1));
    return {offset,
            fmt::format("{}column {} of the query: {}",
                        lines > 0 ? fmt::format("line {}, ", lines + 1) : "", column, problem),
            std::move(remedy)};
}

const std::vector<std::string>& attributeNames() {
    static const std::vector<std::string> names{"Name",  "Nodes", "Cores", "Speed", "Memory",
                                                "Price", "Load",  "GPUs",  "Wait",  "Partition"};
    return names;
}

Scope attributesOf(const Cluster& cluster, const Query& query) {
    constexpr double hour = 3600;
    const auto numberOf = [&](const std::string& text) {
        return static_cast<double>(std::ranges::find(query.quoted, text) - query.quoted.begin());
    };
    Scope scope{{"Name", numberOf(cluster.name)},
                {"Nodes", cluster.nodes},
                {"Speed", cluster.speed},
                {"Memory", cluster.memory.value_or(unlimited)},
                {"Load", cluster.load},
                {"GPUs", cluster.gpus},
                {"Wait", cluster.hasWaits() ? cluster.queue.waitOf(cluster.cores, hour).mean() : 0},
                {"Partition", numberOf(cluster.slurm ? cluster.slurm->partition : "")}};
    scope.set("Cores", cluster.coreCount == CoreCount::Unknown ? std::nullopt
                                                               : std::optional(cluster.cores));
    scope.set("Price", cluster.price);
    return scope;
}

bool holdsFor(const Expression& condition, const Scope& attributes) {
    const auto holds = [&](const Expression& part) { return holdsFor(part, attributes); };
    if (condition.operation() == Operation::Or) {
        return std::ranges::any_of(condition.operands(), holds);
    }
    const double value = evaluate(condition, attributes).value_or(0);
    return condition.operation() == Operation::And
               ? std::ranges::all_of(condition.operands(), holds)
               : value != 0 && !std::isnan(value);
}

} // namespace forerun::query
