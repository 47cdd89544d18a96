// Unrolls a template into what each rank does.
#pragma once

#include "core/base/cancellation.h"
#include "core/models/layered/exchange.h"
#include "core/models/layered/objects.h"

namespace forerun::layered {

/// A `require` that does not hold. It is no fault, only a case that cannot run.
struct Unmet : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The whole of a subtask, on one rank.
struct Effort {
    double computing = 0;
    double communicating = 0;
};

struct Expansion {
    std::vector<std::vector<Deed>> ranks;
    // Over all ranks.
    double shares = 0;
    double messages = 0;
    double bytes = 0;
};

/// Throws an `InputError` at `place` unless it is finite, and with `isAmount` zero or more.
double valueOf(const Expression& formula, const Scope& scope, const Location& place,
               bool isAmount = false);
/// Throws `Unmet` unless the action's condition holds.
void require(const Action& action, const Scope& scope);

/// `scope` is the caller's, with `ranks`. Throws `InputError`, `Unmet` and `Cancelled`.
Expansion expand(const Objects& objects, const Call& call, const Scope& scope, Effort effort,
                 const Progress& progress);

} // namespace forerun::layered
