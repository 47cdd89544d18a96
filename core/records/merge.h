// Joins what two files tell of the same attempt.
#pragma once

#include "core/records/record.h"

namespace forerun {

/// Fills in what `held` leaves unknown. Where both know, `held` wins, except that an attempt that
/// was unfinished takes the end that `more` tells of.
void complete(Record& held, const Record& more);

} // namespace forerun
