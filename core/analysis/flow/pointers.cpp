#include "core/analysis/flow/pointers.h"

#include <algorithm>

namespace forerun::analysis {
namespace {

// As an index that nothing bounds, a base could never end up in a formula.
const std::string anyBase = std::string(1, Atom::indexMark) + "base";
const std::string allocatedBase = anyBase + "OfAllocation";

bool startsAt(const Piece& piece, const std::string& kind) {
    return std::ranges::any_of(piece.value.atoms(),
                               [&](const Atom& atom) { return atom.key.starts_with(kind); });
}

} // namespace

Integer baseAddress(std::size_t serial, bool isAllocated) {
    return integerOf(
        Polynomial::name((isAllocated ? allocatedBase : anyBase) + std::to_string(serial)));
}

bool hasBase(const Integer& value) {
    return value &&
           std::ranges::any_of(*value, [](const Piece& piece) { return startsAt(piece, anyBase); });
}

bool hasNoOffset(const Integer& pointer) {
    const auto value = onlyCaseOf(pointer);
    return value && (value->isZero() || (hasBase(pointer) && value->terms().size() == 1));
}

Integer withoutBase(const Integer& value) {
    if (!hasBase(value)) {
        return value;
    }
    const auto isAllocated = [](const Piece& piece) { return startsAt(piece, allocatedBase); };
    return std::ranges::all_of(*value, isAllocated) ? integerOf(1) : std::nullopt;
}

Integer relatedPointers(std::string_view operation, const Integer& a, const Integer& b,
                        Assumed& assumed) {
    if (constantOf(a) == 0 || constantOf(b) == 0) {
        return operation == "==" || operation == "!="
                   ? calculated(operation, withoutBase(a), withoutBase(b), assumed)
                   : std::nullopt;
    }
    const Integer distance = calculated("-", a, b, assumed);
    return hasBase(distance) ? std::nullopt
                             : calculated(operation, distance, integerOf(0), assumed);
}

} // namespace forerun::analysis
