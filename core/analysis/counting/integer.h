// The value of one of C's integers, case by case, in terms of the inputs and the loops' indices.
#pragma once

#include "core/analysis/counting/region.h"
#include <set>

namespace forerun::analysis {

/// Pieces that do not overlap, and that cover all for which C defines the value.
using Cases = std::vector<Piece>;
/// Nothing if it depends on data, or is too intricate.
using Integer = std::optional<Cases>;
/// The set in which a condition holds, or nothing likewise.
using Truth = std::optional<Region>;

/// The inputs that a formula takes to be zero or more.
using Assumed = std::set<std::string>;

Integer integerOf(Polynomial value);
/// Its value, if it has but one case.
std::optional<Polynomial> onlyCaseOf(const Integer& integer);
std::optional<std::int64_t> constantOf(const Integer& integer);
/// The same function as `sum`, whose pieces may overlap.
Cases casesOf(const Region& sum);

Truth truthOf(const Integer& integer);
Integer chosen(const Truth& condition, const Integer& ifSo, const Integer& ifNot);
/// `operation` is one of C's binary operators, other than `&&`, `||` and the comma.
Integer calculated(std::string_view operation, const Integer& a, const Integer& b,
                   Assumed& assumed);

} // namespace forerun::analysis
