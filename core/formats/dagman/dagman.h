// The DAG files of HTCondor's DAGMan, with the submit files that they name.
#pragma once

#include "core/formats/companion_file.h"
#include "core/formats/contents.h"
#include "core/formats/text/source.h"

namespace forerun {

bool isDagman(const Source& source);
Contents readDagman(const Source& source, Warnings& warnings);
std::string writeDagman(const Contents& contents, const std::filesystem::path& target,
                        Warnings& warnings);
/// A submit file and a script for each kind of task.
std::vector<CompanionFile> dagmanCompanions(const Contents& contents,
                                            const std::filesystem::path& target);

} // namespace forerun
