// An outline in a model's payload.
#pragma once

#include "core/base/field.h"
#include "core/models/demand/outline.h"

namespace forerun::demand {

/// "2 * n", or "2 * n ~ 5%" with its tolerance. Throws `InputError`.
Claim parseClaim(std::string_view text, Location place);

/// Reads its own keys of the payload, and leaves the others. Throws `InputError`.
Outline readOutline(const Field& payload);
Tree toTree(const Outline& outline);

/// "cg.c:12"
Tree placeTree(const Location& place);
Location readPlace(const Field& entry);

} // namespace forerun::demand
