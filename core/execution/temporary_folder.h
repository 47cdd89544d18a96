// A new, private folder among the temporary files, which is removed with this object.
#pragma once

#include <filesystem>

namespace forerun {

struct TemporaryFolder {
    /// Throws `InputError`.
    TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    std::filesystem::path path;
};

} // namespace forerun
