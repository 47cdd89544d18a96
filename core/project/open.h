// The one way in for every file that a user names: each opens as a project.
#pragma once

#include "core/base/cancellation.h"
#include "core/formats/text/table_hints.h"
#include "core/project/project.h"

namespace forerun {

enum class FileKind : std::uint8_t { Workflow, Pool, Model, Records, Project };

std::string_view nameOf(FileKind kind);

struct OpenedFile {
    FileKind kind = FileKind::Project;
    std::string format;
    Project project;
};

struct Run;

/// A run as records, with the workflow and the pool that were frozen into its folder.
OpenedFile openedRun(const Run& run, Warnings& warnings, const Progress& progress = {});

/// Throws `InputError`. A cycle, or a formula that cannot be evaluated, shows only once the
/// workflow is expanded.
OpenedFile openFile(const std::filesystem::path& path, Warnings& warnings,
                    const Progress& progress = {}, const TableHints& hints = {});

/// Expands every workflow, so that a faulty one is refused before it joins a project. The result
/// remembers the sizes that were read from the disk, and so plans the same once the files are gone.
Project checked(Project project, Warnings& warnings, const Progress& progress = {});

/// Merges the files into the project, and lets it learn from their records. A workflow that was
/// only pieced together from a log is added only where there is no other, and a run's pool only
/// where its clusters are new.
Project withFiles(Project project, const std::vector<OpenedFile>& files, Warnings& warnings,
                  const Progress& progress = {});

struct Import {
    std::vector<std::filesystem::path> files;
    TableHints hints;
    /// Corrected matches, from a kind of records to a kind of tasks or to none.
    std::map<std::string, std::string> matches;
};

/// The project in the file, or an empty one if there is none yet. Throws `InputError`.
Project projectToAddTo(const std::filesystem::path& file);

/// Saves what `change` makes of the project file, which need not exist, and returns that. Two
/// changes to one file take turns.
Project changeProjectFile(const std::filesystem::path& path,
                          const std::function<Project(Project)>& change);

/// Creates the project file or adds to it, unless a file is refused.
Project importFiles(const Import& what, const std::filesystem::path& projectPath,
                    Warnings& warnings);

} // namespace forerun
