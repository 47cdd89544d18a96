// The window keeps rehearsals in the user's cache, so that a workflow in a read-only folder can be
// rehearsed, and none leaves a trace there. All of this is for a background job.
#pragma once

#include "widgets/document/runs/run_list.h"

namespace forerun {

/// The oldest first.
std::vector<std::filesystem::path> rehearsalsOf(const RunSubject& subject);

/// A path for a new one. Those of the subject that still play are cancelled. All but its last few
/// are removed, as are those of any workflow that are a week old.
std::filesystem::path makeRoomForRehearsal(const RunSubject& subject);

} // namespace forerun
