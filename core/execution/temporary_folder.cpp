#include "core/execution/temporary_folder.h"

#include "core/base/diagnostic.h"
#include "core/base/files.h"
#include "core/execution/file_descriptor.h"
#include <cstdlib>

namespace forerun {

namespace fs = std::filesystem;

TemporaryFolder::TemporaryFolder() {
    std::error_code error;
    const fs::path temporary = fs::temp_directory_path(error);
    std::string name = (temporary / "forerun-XXXXXX").string();
    if (error || ::mkdtemp(name.data()) == nullptr) {
        throw InputError({temporary.string()},
                         "cannot make a scratch folder: " +
                             systemMessage(error ? error.value() : errno),
                         "set TMPDIR to a folder that is writable and has space");
    }
    path = absolutePath(name);
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code error;
    fs::remove_all(path, error);
    if (!error) {
        return;
    }
    // A command may have left a folder that even its owner cannot write to.
    for (fs::recursive_directory_iterator entry(path, error), end; !error && entry != end;
         entry.increment(error)) {
        if (fs::is_directory(entry->symlink_status(error))) {
            fs::permissions(entry->path(), fs::perms::owner_all, fs::perm_options::add, error);
        }
    }
    fs::remove_all(path, error);
}

} // namespace forerun
