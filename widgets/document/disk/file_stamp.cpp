#include "widgets/document/disk/file_stamp.h"

#include <sys/stat.h>

namespace forerun {

FileStamp stampOf(const std::string& file) {
    struct stat status{};
    if (::stat(file.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) {
        return {};
    }
    // The inode shows a replacement even where the clock is too coarse to.
    return std::to_string(status.st_ino) + ' ' + std::to_string(status.st_size) + ' ' +
           std::to_string(status.st_mtim.tv_sec) + ' ' + std::to_string(status.st_mtim.tv_nsec);
}

} // namespace forerun
