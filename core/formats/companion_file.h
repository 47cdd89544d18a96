// A file that an export needs beside its main one.
#pragma once

#include <filesystem>
#include <string>

namespace forerun {

struct CompanionFile {
    std::filesystem::path path; ///< From the main file's folder.
    std::string text; ///< Its first line names the export, and marks it as ours to replace.
};

} // namespace forerun
