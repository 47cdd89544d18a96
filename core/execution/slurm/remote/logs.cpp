#include "core/execution/slurm/remote/logs.h"

#include "core/execution/file_descriptor.h"

#include <fcntl.h>

namespace forerun::slurm {

std::uintmax_t bytesHeld(const std::filesystem::path& copy) {
    std::error_code error;
    const std::uintmax_t bytes = file_size(copy, error);
    return error ? 0 : bytes;
}

void appendToLog(const RunContext& run, AttemptId attempt, std::string_view text) {
    appendToCopy(run.folder.logOf(run.plan, attempt), text);
}

void appendToCopy(const std::filesystem::path& path, std::string_view text) {
    std::error_code ignored;
    create_directories(path.parent_path(), ignored);
    openDescriptor(path, O_WRONLY | O_CREAT | O_APPEND).writeAll(text);
}

} // namespace forerun::slurm
