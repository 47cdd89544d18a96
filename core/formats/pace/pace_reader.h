// A layered model in its own, PACE-style language.
#pragma once

#include "core/formats/contents.h"
#include "core/formats/text/source.h"
#include "core/models/layered/layered_model.h"

namespace forerun {

bool isPace(const Source& source);
Contents readPace(const Source& source, Warnings& warnings);
StoredModel paceModelIn(const Source& source);

/// They read files from that folder on, and run nothing.
layered::Fetchers fetchersFrom(const std::filesystem::path& folder);

/// Throws an `InputError` at `target` unless that is all that `contents` holds.
const LayeredModel& layeredModelIn(const Contents& contents, const std::filesystem::path& target);

/// Its text alone, which still names the files that it includes.
std::string writePace(const Contents& contents, const std::filesystem::path& target,
                      Warnings& warnings);

} // namespace forerun
