// A stand-in for a workflow's working folder, so that a trial touches no real input or result.
#pragma once

#include "core/execution/temporary_folder.h"
#include "core/workflow/task_graph.h"

namespace forerun {

/// Throws `InputError` if a task would reach the real files from a scratch folder too: by an
/// output outside the working folder, or by that folder's absolute path in its command.
void requireRelocatable(const TaskGraph& graph);

/// A new, private folder among the temporary files, which is removed with this object.
class ScratchFolder {
public:
    /// Copies the inputs that no task makes, and the files that commands name. Throws `InputError`
    /// and `Cancelled`.
    ScratchFolder(const TaskGraph& graph, const Progress& progress);

    const std::filesystem::path& workdir() const { return workdir_; }
    /// A place outside `workdir`, which does not exist yet.
    std::filesystem::path runFolder() const { return root_.path / "run"; }

private:
    TemporaryFolder root_;
    std::filesystem::path workdir_;
};

} // namespace forerun
