#include "core/analysis/counting/region.h"

#include <algorithm>

namespace forerun::analysis {
namespace {

constexpr std::size_t mostPieces = 1500;
constexpr std::size_t mostToCoalesce = 24;

void addOutside(Region& result, const Piece& piece, const Guards& hole) {
    if (!mayHold(joined(piece.guards, hole))) {
        result.push_back(piece);
        return;
    }
    Guards inside = piece.guards;
    for (const Polynomial& guard : hole) {
        addPiece(result, joined(inside, {oppositeOf(guard)}), piece.value);
        inside.push_back(guard);
    }
}

// The hull is made of each one's guards that the other obeys too.
std::optional<Guards> convexUnion(const Guards& a, const Guards& b) {
    if (mayHold(joined(a, b))) {
        return std::nullopt;
    }
    Guards hull;
    Guards onlyOfA;
    Guards onlyOfB;
    for (const Polynomial& guard : a) {
        (implies(b, guard) ? hull : onlyOfA).push_back(guard);
    }
    for (const Polynomial& guard : b) {
        (implies(a, guard) ? hull : onlyOfB).push_back(guard);
    }
    for (const Polynomial& ofA : onlyOfA) {
        for (const Polynomial& ofB : onlyOfB) {
            if (mayHold(joined(hull, {oppositeOf(ofA), oppositeOf(ofB)}))) {
                return std::nullopt;
            }
        }
    }
    return plainest(hull);
}

bool joinTwoPieces(Region& region) {
    for (auto a = region.begin(); a != region.end(); ++a) {
        for (auto b = a + 1; b != region.end(); ++b) {
            if (auto both =
                    a->value == b->value ? convexUnion(a->guards, b->guards) : std::nullopt) {
                a->guards = std::move(*both);
                region.erase(b);
                return true;
            }
        }
    }
    return false;
}

} // namespace

bool isSet(const Region& region) {
    return std::ranges::all_of(region, [](const Piece& piece) { return piece.value == 1; });
}

void addPiece(Region& region, const Guards& guards, Polynomial value) {
    if (region.size() > mostPieces) {
        throw NoClosedForm();
    }
    if (auto plain = plainest(guards)) {
        region.push_back({std::move(*plain), std::move(value)});
    }
}

Region added(const Region& a, const Region& b) {
    std::map<Guards, Polynomial> sums;
    for (const Region* region : {&a, &b}) {
        for (const auto& [guards, value] : *region) {
            sums[guards] = sums[guards] + value;
        }
    }
    Region result;
    for (const auto& [guards, value] : sums) {
        if (!value.isZero()) {
            result.push_back({guards, value});
        }
    }
    return result;
}

Region scaled(Region region, const Polynomial& factor) {
    for (Piece& piece : region) {
        piece.value = piece.value * factor;
    }
    return factor.isZero() ? Region() : std::move(region);
}

Region within(const Region& a, const Region& b) {
    Region result;
    for (const Piece& left : a) {
        for (const Piece& right : b) {
            addPiece(result, joined(left.guards, right.guards), left.value * right.value);
        }
    }
    return result;
}

Region without(Region region, const Region& holes) {
    for (const Piece& hole : holes) {
        for (const Piece& piece : std::exchange(region, {})) {
            addOutside(region, piece, hole.guards);
        }
    }
    return region;
}

Region coalesced(Region region) {
    for (bool goesOn = region.size() <= mostToCoalesce; goesOn;) {
        goesOn = joinTwoPieces(region);
    }
    return region;
}

} // namespace forerun::analysis
