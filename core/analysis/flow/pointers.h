// A pointer's value is a base, of which nothing is known, plus a count of elements. So pointers
// into one array can be compared and subtracted, and a loop may step with them.
#pragma once

#include "core/analysis/counting/integer.h"

namespace forerun::analysis {

/// A base that differs from those of other serial numbers. An allocation is taken to succeed.
Integer baseAddress(std::size_t serial, bool isAllocated);
bool hasBase(const Integer& value);
/// Whether it stays the same when it is taken to point to another type.
bool hasNoOffset(const Integer& pointer);

/// A number that is zero exactly where the value is, be it a pointer or an integer.
Integer withoutBase(const Integer& value);
/// A comparison of two pointers, or their difference.
Integer relatedPointers(std::string_view operation, const Integer& a, const Integer& b,
                        Assumed& assumed);

} // namespace forerun::analysis
