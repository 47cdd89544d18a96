// How attempts ended, from the words and exit codes that tools write, and which were retries.
#pragma once

#include "core/records/record.h"

namespace forerun {

/// "COMPLETED", "ok", "CANCELLED by 1000", "OUT_OF_ME+", "timed-out", ...
std::optional<Outcome> outcomeOfWord(std::string_view cell);
/// A shell reports 128 plus the signal. A crash is a failure, and a signal from outside a kill.
Outcome outcomeOfExitCode(double code);
/// "yes", "false", "1", ...
std::optional<bool> truthOfWord(std::string_view cell);

/// Counts a record as a retry if the one of its name and kind before it did not succeed.
void numberAttempts(std::vector<Record>& records);

} // namespace forerun
