// A request for nodes in the style of vgDL, the language of virtual grids. docs/selecting.md
// describes it for users.
#pragma once

#include "core/base/diagnostic.h"
#include "core/math/expression.h"
#include "core/pool/pool.h"

#include <memory>

namespace forerun::query {

/// What must hold between every cluster of one part of a grid and every cluster of another.
struct Ties {
    bool same = false;
    bool apart = false;
    bool close = false;
    bool far = false;
    bool highBandwidth = false;
    bool lowBandwidth = false;

    Ties operator|(Ties other) const {
        return {same || other.same,
                apart || other.apart,
                close || other.close,
                far || other.far,
                highBandwidth || other.highBandwidth,
                lowBandwidth || other.lowBandwidth};
    }
    bool operator==(const Ties&) const = default;
};

inline constexpr double closeLatency = 0.005;  ///< At most.
inline constexpr double highBandwidth = 100e6; ///< At least.
inline constexpr double unlimited = std::numeric_limits<double>::infinity();

struct Group;

struct Aggregate {
    enum class Kind : std::uint8_t { Cluster, TightBag, LooseBag };

    Kind kind = Kind::LooseBag;
    std::string title;      ///< "ClusterOf(n)"
    std::size_t offset = 0; ///< In the query's text.
    double least = 1;
    double most = unlimited;
    std::optional<Expression> rank;
    std::string like; ///< If it names a cluster, nodes count by their worth in that one's.
    std::string step; ///< Whose model tells that worth. Without one, the speeds do.
    /// It has one of these two.
    std::optional<Expression> condition;
    std::shared_ptr<const Group> members;

    Ties ownTies() const;
};

struct Group {
    struct Bond {
        std::size_t first = 0;
        std::size_t second = 0;
        Ties ties;
    };

    std::vector<Aggregate> aggregates;
    std::vector<Bond> bonds;
};

class QueryError : public InputError {
public:
    QueryError(std::size_t offset, std::string problem, std::string remedy)
        : InputError({}, std::move(problem), std::move(remedy)), offset_(offset) {}

    /// In the bytes of the query's text.
    std::size_t offset() const { return offset_; }

private:
    std::size_t offset_;
};

struct Query {
    std::string text;
    Group group;
    /// What stood in quotes. In its formulas, each is the number of its position here.
    std::vector<std::string> quoted;

    /// "column 12 of the query: `problem`"
    QueryError errorAt(std::size_t offset, std::string_view problem, std::string remedy) const;
};

/// Throws `InputError`.
Query parseQuery(std::string text);

/// The names that a condition or a rank may use, in any case.
const std::vector<std::string>& attributeNames();

/// Their values for one cluster. What is unknown is absent.
Scope attributesOf(const Cluster& cluster, const Query& query);

/// A comparison with something unknown does not hold.
bool holdsFor(const Expression& condition, const Scope& attributes);

} // namespace forerun::query
