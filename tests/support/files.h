// The files that tests read and write.
#pragma once

#include <QTemporaryDir>

#include <filesystem>
#include <string>

namespace forerun::test {

/// A file of resources/examples.
std::filesystem::path examplePath(std::string_view relative);
/// A file of the public data, which may be absent.
std::filesystem::path dataPath(std::string_view relative);
bool hasData();

/// A folder that is removed with this object.
class Scratch {
public:
    std::filesystem::path path(std::string_view relative = {}) const;
    /// Creates the folders on the way, and returns the file's path.
    std::filesystem::path write(std::string_view relative, std::string_view content) const;

private:
    QTemporaryDir folder_;
};

} // namespace forerun::test

#define SKIP_WITHOUT_DATA()                                                                        \
    if (!forerun::test::hasData()) {                                                               \
        QSKIP("the public data is absent; set FORERUN_DATA in CMake");                             \
    }
