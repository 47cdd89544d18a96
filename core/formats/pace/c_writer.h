// A layered model as one C file, which predicts and steers without Forerun.
#pragma once

#include "core/formats/contents.h"

namespace forerun {

std::string writeC(const Contents& contents, const std::filesystem::path& target,
                   Warnings& warnings);

} // namespace forerun
