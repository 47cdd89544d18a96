// The PEPA model of a plan's jobs. docs/failures.md explains its parts.
#pragma once

#include "core/models/pepa/finish.h"
#include "core/planning/farm.h"

namespace forerun {

/// Its unit of time is the second.
std::string pepaTextOf(const Farm& farm);

enum class Failing : bool { Without, With };

/// How many of its jobs are done over time.
pepa::Course courseOf(const Farm& farm, Failing failing = Failing::With,
                      const Progress& progress = {});

} // namespace forerun
