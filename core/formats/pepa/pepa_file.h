// PEPA models as files of their own, which other tools read too.
#pragma once

#include "core/formats/contents.h"
#include "core/formats/text/source.h"
#include "core/models/pepa/pepa_model.h"

namespace forerun {

bool isPepa(const Source& source);
StoredModel pepaModelIn(const Source& source);
Contents readPepa(const Source& source, Warnings& warnings);
std::string writePepa(const Contents& contents, const std::filesystem::path& target,
                      Warnings& warnings);

} // namespace forerun
