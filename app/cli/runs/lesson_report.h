// What a run or a trial did to the models, for people and for scripts.
#pragma once

#include "core/project/runs/run_learning.h"

namespace forerun::cli {

std::string changesTable(const std::vector<ModelChange>& changes);
Tree changesTree(const std::vector<ModelChange>& changes);

} // namespace forerun::cli
