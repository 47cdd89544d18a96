// A model as a function for Octave, MATLAB or Python, or as equations for LaTeX.
#pragma once

#include "core/formats/contents.h"

namespace forerun {

std::string writeOctave(const Contents& contents, const std::filesystem::path& target,
                        Warnings& warnings);
std::string writePython(const Contents& contents, const std::filesystem::path& target,
                        Warnings& warnings);
std::string writeLatex(const Contents& contents, const std::filesystem::path& target,
                       Warnings& warnings);

} // namespace forerun
