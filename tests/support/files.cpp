#include "tests/support/files.h"

#include <fstream>

namespace forerun::test {

using std::filesystem::path;

path examplePath(std::string_view relative) {
    return path(FORERUN_SOURCE_DIR) / "resources/examples" / relative;
}

path dataPath(std::string_view relative) {
    return path(FORERUN_DATA_DIR) / relative;
}

bool hasData() {
    return std::filesystem::exists(dataPath("workflows"));
}

path Scratch::path(std::string_view relative) const {
    return std::filesystem::path(folder_.path().toStdString()) / relative;
}

path Scratch::write(std::string_view relative, std::string_view content) const {
    std::filesystem::path file = path(relative);
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << content;
    return file;
}

} // namespace forerun::test
