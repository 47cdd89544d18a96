// Functions of whole numbers that are polynomials piece by piece, and sets as a case of them.
#pragma once

#include "core/analysis/counting/guards.h"

namespace forerun::analysis {

/// `value` where the guards hold, and zero elsewhere.
struct Piece {
    Guards guards;
    Polynomial value = 1;

    bool operator==(const Piece&) const = default;
    bool operator<(const Piece& other) const {
        return std::tie(guards, value) < std::tie(other.guards, other.value);
    }
};

/// The sum of its pieces. A set has pieces of value 1 that do not overlap.
using Region = std::vector<Piece>;

inline Region everywhere() {
    return {Piece()};
}
bool isSet(const Region& region);

/// Adds the piece in its plainest form, unless it is empty.
void addPiece(Region& region, const Guards& guards, Polynomial value);
/// The sum, in which pieces with the same guards are one.
Region added(const Region& a, const Region& b);
Region scaled(Region region, const Polynomial& factor);
/// The product, which for sets is what they have in common.
Region within(const Region& a, const Region& b);
/// Zero wherever the guards of a piece of `holes` hold.
Region without(Region region, const Region& holes);
/// The same function, with neighbouring pieces of one value joined where they make a convex one.
Region coalesced(Region region);

} // namespace forerun::analysis
